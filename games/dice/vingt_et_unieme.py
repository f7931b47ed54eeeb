"""Le 21ème: the first to roll so many ones."""

from django.utils.translation import gettext_lazy as _

from games.dice._ones import OnesGame
from games.dice._turns import DiceState
from games.engine.game import About
from games.engine.ladder import step
from games.engine.scenes import Scene
from games.engine.speech import line


class VingtEtUnieme(OnesGame[DiceState]):
    slug = "vingt-et-unieme"
    scene = Scene("forest", "squirrel")
    about = About(
        name="Le 21ème",
        summary=_("Reconnaître le 1, et compter combien de fois il est sorti."),
        intro=line("Chaque fois que tu fais un, tu gagnes un petit dé. Remplis toute ta rangée !"),
        story=_("Chaque fois qu’on fait 1, on coche une case. Qui remplira toute sa rangée ?"),
        ask=_("Est-ce un 1 ? Combien de cases as-tu cochées ?"),
        debate=_("Comment savoir combien de cases on a cochées, sans en oublier ?"),
    )
    presets = {
        "PS": {"faces": 3, "target": 3},
        "MS": {"faces": 3, "target": 5},
        "GS": {"faces": 3, "target": 7},
    }
    ladder = (
        step("PS", _("compter jusqu’à 3")),
        step("MS", _("compter jusqu’à 5")),
        step("GS", _("compter jusqu’à 7")),
    )
    state_type = DiceState
