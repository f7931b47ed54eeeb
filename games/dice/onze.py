"""Le onze: pay what the dice lack to make eleven, or make it and take the pot."""

from django.utils.translation import gettext_lazy as _

from games.dice._purses import PurseGame
from games.dice._small_dice import SmallDiceGame
from games.dice._turns import DiceState
from games.engine.boards import Widget
from games.engine.facts import Added, Announced, Completed
from games.engine.game import About
from games.engine.ladder import COVERED, step
from games.engine.moves import Move
from games.engine.options import Count, MaybeCount, Switch, die_covered
from games.engine.rulebook import Ruling, Written, many
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play
from games.widgets.gauge import Gauge

PAY_THE_GAP = line("Les jetons qui manquent vont dans le pot.")
JUST_RIGHT = line("Juste ce qu’il faut : tu gagnes le pot !")
TOO_MUCH = line("C’est trop ! Paie autant qu’il y a dans le pot.")
ONE_EACH = line("Chacun remet un jeton dans le pot.")


class OnzeState(DiceState, frozen=True, kw_only=True):
    made: int = 0
    """The last total, once it has been set against the goal."""


class Onze(SmallDiceGame[OnzeState], PurseGame[OnzeState]):
    slug = "onze"
    about = About(
        name="Le onze",
        summary=_("Trouver ce qui manque aux dés pour faire le bon nombre, et le payer au pot."),
        intro=line(
            "Lance les dés, et paie ce qui manque pour remplir la ligne. Si c’est juste, tu gagnes le pot !"
        ),
        advice=_("Pour la moyenne et la grande section."),
        story=_(
            "On paie au pot ce qui manque à ses dés pour faire le bon nombre. "
            "Celui qui tombe juste gagne le pot !"
        ),
        ask=_("Combien font tes dés ? Combien dois-tu payer au pot ?"),
        debate=_("Comment trouvez-vous ce qui manque ? Quand paie-t-on beaucoup, et quand paie-t-on peu ?"),
    )
    scene = Scene("station", "badger")
    skills = ("decompose", "add", "give", "count", "compare", "groups")
    presets = {"MS": {"small": True, "tokens": 15, "rounds": 6}, "GS": {"tokens": 25, "rounds": 5}}
    ladder = (
        step("MS", _("compléter à 5")),
        step("MS", COVERED, covered=True),
        step("GS", _("compléter à 11")),
        step("GS", COVERED, covered=True),
    )
    state_type = OnzeState

    tokens = Count(20, _("Jetons au départ"), least=2)
    rounds = MaybeCount(None, _("Nombre de tours, au plus"), unset=_("Sans limite de tours"))
    small = Switch(
        False, _("Faire 5 au lieu de 11, avec des dés de 1 à 3"), off=_("Faire 11, avec des dés de 1 à 6")
    )
    covered = die_covered()

    @property
    def goal(self) -> int:
        return 2 * self.faces - 1

    def own_rules(self) -> Written:
        yield _("Chacun met un jeton dans le pot, puis lance deux dés à son tour.")
        yield _("Avec moins de %(goal)s, il paie au pot ce qui manque pour faire %(goal)s.") % {
            "goal": self.goal
        }
        yield _(
            "Avec %(goal)s, il prend le pot, et chacun y remet un jeton. Avec %(over)s, il paie "
            "autant de jetons que le pot en contient."
        ) % {"goal": self.goal, "over": self.goal + 1}
        yield _("La partie s’arrête dès qu’un joueur n’a plus de jeton. Celui qui en a le plus gagne.")
        if self.rounds:
            yield _("On joue %(rounds)s au plus : celui qui a le plus de jetons gagne alors.") % {
                "rounds": many(self.rounds, "rounds")
            }
        yield Ruling(
            _(
                "Quand le pot est gagné, chacun remet un jeton ; on regarde seulement ensuite si la "
                "partie est finie."
            )
        )

    def blank_widget(self) -> Widget:
        return Gauge(self.goal, 0, 0)

    def lay_out(self, go: Play[OnzeState]) -> None:
        self._ante(go)

    def play(self, go: Play[OnzeState], move: Move) -> None:
        go.set(made=0)
        super().play(go, move)

    def rolled(self, go: Play[OnzeState], seat: int, faces: tuple[int, ...]) -> None:
        total = sum(faces)
        go.tell(Added(seat, faces))
        if total < self.goal:
            go.tell(Completed(seat, total, self.goal), made=total)
            go.tell(Announced(PAY_THE_GAP, "purse", (seat,)))
            go.put(seat, self.goal - total, by_hand=True)
        elif total > self.goal:
            go.tell(Announced(TOO_MUCH, "purse", (seat,)), made=total)
            go.put(seat, go.state.in_pot())
        else:
            go.tell(Announced(JUST_RIGHT, "party", (seat,)), made=total)
            go.collect(seat, 0)
            self._ante(go)
        if all(go.state.scores):
            self.end_turn(go)
        else:
            self.conclude(go)

    def end_round(self, go: Play[OnzeState]) -> None:
        if go.state.round == self.rounds:
            self.conclude(go)

    def widget(self, state: OnzeState, seat: int | None) -> Widget:
        return Gauge(self.goal, state.made, state.in_pot())

    def _ante(self, go: Play[OnzeState]) -> None:
        scores = tuple(tokens - 1 for tokens in go.state.scores)
        go.tell(Announced(ONE_EACH, "purse"), scores=scores, pots=(self.players,))
