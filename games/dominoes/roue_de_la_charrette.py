"""La roue de la charrette: the plainest dominoes, where drawing ends the turn."""

from django.utils.translation import gettext_lazy as _

from games.dominoes._chain import DominoState
from games.dominoes._small_sets import SmallSetGame
from games.engine.game import About
from games.engine.ladder import TILE_TOTALS, TILES_TO_3, TILES_TO_4, TILES_TO_6, step
from games.engine.options import Count, Switch
from games.engine.rulebook import Written
from games.engine.scenes import Scene
from games.engine.speech import line


class RoueDeLaCharrette(SmallSetGame):
    slug = "roue-de-la-charrette"
    about = About(
        name="La roue de la charrette",
        summary=_("Poser un domino qui convient, ou laisser jouer le suivant."),
        intro=line("Pose un domino qui va au bout de la chaîne. Si tu n’en as pas, tu ne poses rien."),
        rulings=(
            _("La chaîne a deux bouts, comme aux dominos ordinaires : le livret n’en décrit pas d’autre."),
        ),
        story=_(
            "On pose un domino qui va au bout de la chaîne. Si on n’en a pas, on ne pose rien à ce tour."
        ),
        ask=_("Quels nombres sont aux deux bouts ? En as-tu un sur tes dominos ?"),
        debate=_("Comment être sûr qu’aucun de nos dominos ne va ?"),
    )
    scene = Scene("farm", "donkey")
    skills = ("match", "compare")
    presets = {
        "PS": {"highest": 4, "blanks": False, "hand": 3, "wins": 2},
        "MS": {"highest": 5, "hand": 5},
        "GS": {"hand": 5},
    }
    ladder = (
        step("PS", TILES_TO_3, highest=3, blanks=True),
        step("PS", TILES_TO_4),
        step("GS", TILES_TO_6),
        step("GS", TILE_TOTALS, totals=True),
    )
    seats = range(2, 5)
    drawing = "one-and-stop"

    hand = Count(7, _("Dominos par joueur"))
    blocked_wins = Switch(
        True, _("Une partie bloquée a un gagnant"), off=_("Une partie bloquée n’a pas de gagnant")
    )

    def ending_rules(self) -> Written:
        if self.blocked_wins:
            yield from super().ending_rules()
        else:
            yield _(
                "Le premier qui a tout posé gagne. Si plus personne ne peut jouer, il n’y a pas de gagnant."
            )

    def hand_size(self) -> int:
        return self.hand

    def blocked_winners(self, state: DominoState) -> tuple[int, ...]:
        return super().blocked_winners(state) if self.blocked_wins else ()
