"""Le 21: three dice, then two, then one, without passing twenty-one."""

from django.utils.translation import gettext_lazy as _

from games.dice._totals import LimitGame, TotalsState
from games.engine.boards import Widget
from games.engine.game import About
from games.engine.ladder import NUMERALS, step
from games.engine.moves import Move, Offer, Roll
from games.engine.options import Switch
from games.engine.rulebook import Written
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play
from games.widgets.totals import Totals

LIMIT = 21
WHOLE_TURN = 6
NEXT_ROLL = {0: 3, 3: 2, 5: 1}
"""How many dice to throw, by how many were thrown."""


class VingtEtUn(LimitGame):
    slug = "vingt-et-un"
    about = About(
        name="Le 21",
        summary=_("Lancer trois dés, puis deux, puis un, sans dépasser 21."),
        intro=line("Lance trois dés, puis deux, puis un. Approche-toi de vingt et un sans le dépasser !"),
        rulings=(
            _("Le livret fait toujours lancer trois fois ; ici, le tour s’arrête dès qu’on atteint 21."),
        ),
        story=_("On lance trois dés, puis deux, puis un. Qui s’approchera le plus de 21, sans le dépasser ?"),
        ask=_("À combien en es-tu ? Es-tu encore loin de 21 ?"),
        debate=_("Par quel dé vaut-il mieux commencer, pour ajouter sans se tromper ?"),
    )
    scene = Scene("sea", "crab")
    skills = ("add", "compare")
    presets = {"GS": {}}
    ladder = (
        step("GS", _("total de plusieurs dés"), may_stop=False),
        step("GS", _("prévoir s’il faut s’arrêter")),
        step("GS", NUMERALS, numerals=True),
    )

    may_stop = Switch(True, _("On peut s’arrêter avant le dernier lancer"), off=_("On ne peut pas s’arrêter"))

    @property
    def limit(self) -> int:
        return LIMIT

    def own_rules(self) -> Written:
        yield _("À son tour, chacun lance trois dés, puis deux, puis un, et ajoute tous ses points.")
        if self.may_stop:
            yield _("Il peut s’arrêter avant le deuxième ou le troisième lancer.")
        else:
            yield _("Il ne peut pas s’arrêter tant qu’il a moins de 21.")
        yield _("Quand tout le monde a joué, le plus grand total qui ne dépasse pas 21 gagne.")
        yield _("Si tout le monde a dépassé 21, personne ne gagne.")

    def most_rolls(self) -> int:
        return len(NEXT_ROLL)

    def choices(self, state: TotalsState) -> list[Offer]:
        thrown = len(state.thrown[state.turn])
        roll = Roll(state.turn, NEXT_ROLL[thrown], self.faces)
        return [roll, Move(state.turn, "stop")] if thrown and self.may_stop else [roll]

    def turn_is_spent(self, state: TotalsState) -> bool:
        return len(state.thrown[state.turn]) == WHOLE_TURN

    def end_round(self, go: Play[TotalsState]) -> None:
        self.conclude(go)

    def widget(self, state: TotalsState, seat: int | None) -> Widget:
        return Totals(self.rows(state), state.turn, goal=LIMIT, places=WHOLE_TURN)
