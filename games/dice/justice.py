"""La Justice: the highest total gives up a token, and the first with none wins."""

from django.utils.translation import gettext_lazy as _

from games.dice._purses import PurseGame
from games.dice._totals import TotalsGame, TotalsState
from games.engine.boards import Widget
from games.engine.facts import Announced, Shared
from games.engine.game import About
from games.engine.ladder import COVERED, SMALL_DIE, USUAL_DIE, step
from games.engine.options import Count, die_covered, die_faces
from games.engine.rulebook import Written
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play
from games.widgets.totals import Totals

INTO_THE_POT = line("Qui a le plus de points met un jeton dans le pot.")


class Justice(TotalsGame, PurseGame[TotalsState]):
    slug = "justice"
    about = About(
        name="La Justice",
        summary=_("Faire le plus de points, pour se débarrasser de ses jetons."),
        intro=line(
            "Qui fait le plus de points met un jeton dans le pot. Pour gagner, donne tous tes jetons !"
        ),
        story=_(
            "Celui qui fait le plus de points met un jeton dans le pot. "
            "Pour gagner, il faut donner tous ses jetons !"
        ),
        ask=_("Qui a fait le plus de points ? Qui met un jeton dans le pot ?"),
        debate=_("Comment savoir qui a fait le plus ? Et si deux enfants ont fait autant ?"),
    )
    scene = Scene("castle", "scales")
    skills = ("compare", "add", "give", "share", "problem")
    presets = {
        "PS": {"faces": 3, "rolls": 1, "tokens": 3},
        "MS": {"faces": 3, "rolls": 2, "tokens": 3},
        "GS": {"rolls": 2, "tokens": 3},
    }
    ladder = (
        step("PS", SMALL_DIE),
        step("PS", USUAL_DIE, faces=6),
        step("MS", _("total de deux lancers de 1 à 3")),
        step("GS", _("total de deux lancers de 1 à 6")),
        step("GS", COVERED, covered=True),
    )
    lowest_first = True

    faces = die_faces()
    tokens = Count(5, _("Jetons par joueur"))
    rolls = Count(3, _("Lancers par tour"))
    covered = die_covered()

    def own_rules(self) -> Written:
        if self.rolls == 1:
            yield _("À son tour, chacun lance le dé une fois.")
        else:
            yield _("À son tour, chacun lance le dé %(rolls)s fois et ajoute ses points.") % {
                "rolls": self.rolls
            }
        yield _("Quand tout le monde a joué, ceux qui ont le plus de points mettent un jeton dans le pot.")
        yield _("La partie s’arrête dès qu’un joueur n’a plus de jeton : il a gagné.")

    def most_rolls(self) -> int:
        return self.rolls

    def begin(self, go: Play[TotalsState]) -> None:
        """Share out the tokens, which is seen, and asked, only after an opening roll."""
        super().begin(go)
        go.tell(Shared(tuple(range(self.players)), sum(go.state.scores)))

    def rolled(self, go: Play[TotalsState], seat: int, faces: tuple[int, ...]) -> None:
        self.add(go, seat, self.shown_dice(go.state))
        if len(go.state.thrown[seat]) == self.rolls:
            self.end_turn(go)

    def end_round(self, go: Play[TotalsState]) -> None:
        highest = self.highest(go)
        go.tell(Announced(INTO_THE_POT, "purse", highest))
        for seat in highest:
            go.put(seat, 1)
        self.settle(go)

    def widget(self, state: TotalsState, seat: int | None) -> Widget:
        return Totals(self.rows(state), state.turn, places=self.rolls, pot=state.in_pot())
