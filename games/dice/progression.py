"""Progression: roll the numbers in order, up and then down."""

from collections.abc import Iterable
from functools import cached_property

from django.utils.translation import gettext_lazy as _

from games.dice._stairs import stays
from games.dice._turns import DiceGame, DiceState
from games.engine.boards import Badge, Widget
from games.engine.facts import Announced, Sought
from games.engine.game import About
from games.engine.ladder import NUMERALS, step
from games.engine.moves import Offer, Roll
from games.engine.options import Count, Switch, die_faces
from games.engine.rulebook import Ruling, Written, many
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play, plus
from games.widgets.stairs import Stairs

RIGHT_NUMBER = line("C’est le bon nombre !")
ARRIVED = line("Bravo, l’escalier est fini !")


class Progression(DiceGame[DiceState]):
    """A race to roll the numbers in order. `out` holds those who have finished, in order."""

    slug = "progression"
    about = About(
        name="Progression",
        summary=_("Obtenir les nombres dans l’ordre, marche après marche."),
        intro=line(
            "Pour avancer sur l’escalier, il faut faire les nombres dans l’ordre. On commence par un !"
        ),
        story=_("Pour avancer sur l’escalier, il faut faire les nombres dans l’ordre. On commence par 1 !"),
        ask=_("Sur quelle marche es-tu ? Quel nombre te faut-il maintenant ?"),
        debate=_("Comment savoir quel nombre il nous faut, sans regarder l’escalier ?"),
    )
    scene = Scene("mountain", "llama")
    skills = ("sequence", "recognise", "digit")
    presets = {"PS": {"faces": 3, "back": False}, "MS": {"faces": 3}, "GS": {"back": False, "handful": 2}}
    ladder = (
        step("PS", _("monter jusqu’à 3")),
        step("MS", _("monter, puis redescendre")),
        step("GS", _("monter jusqu’à 6")),
        step("GS", NUMERALS, numerals=True),
    )
    state_type = DiceState

    faces = die_faces()
    back = Switch(True, _("On redescend jusqu’à 1"), off=_("Sans redescendre"))
    play_on = Switch(
        False, _("Les autres continuent après le premier arrivé"), off=_("On s’arrête au premier arrivé")
    )
    handful = Count(1, _("Dés lancés à la fois (il suffit que l’un soit le bon)"), 1, 3)

    @cached_property
    def steps(self) -> tuple[int, ...]:
        up = tuple(range(1, self.faces + 1))
        return up + up[::-1] if self.back else up

    def own_rules(self) -> Written:
        if self.handful == 1:
            yield _("À son tour, chacun lance le dé une fois.")
        else:
            yield _(
                "À son tour, chacun lance %(dice)s : il suffit que l’un d’eux soit le bon. On "
                "n’avance que d’une marche par tour."
            ) % {"dice": many(self.handful, "dice")}
        yield _("Pour monter l’escalier, il faut un 1, puis un 2, et ainsi jusqu’à %(faces)s.") % {
            "faces": self.faces
        }
        if self.back:
            yield _("On redescend ensuite de %(faces)s à 1.") % {"faces": self.faces}
            yield Ruling(
                _("Il faut faire deux fois le plus grand nombre : en montant, puis pour redescendre.")
            )
        yield _("Le premier qui a fini gagne.")
        if self.play_on:
            yield _("Les autres continuent, pour connaître l’ordre d’arrivée.")

    def choices(self, state: DiceState) -> list[Offer]:
        return [Roll(state.turn, self.handful, self.faces)]

    def rolled(self, go: Play[DiceState], seat: int, faces: tuple[int, ...]) -> None:
        done = go.state.scores[seat]
        if self.steps[done] in faces:
            if done + 1 == len(self.steps):
                scores, out = plus(go.state.scores, seat, 1), (*go.state.out, seat)
                go.tell(Announced(ARRIVED, "flag", (seat,)), scores=scores, out=out)
            else:
                go.tell(Announced(RIGHT_NUMBER, "thumb", (seat,)))
                go.score(seat, 1, Sought(seat, *self.steps[done : done + 2]))
        else:
            go.tell(stays(seat, self.steps[done]))
        if len(go.state.out) == (self.players - 1 if self.play_on else 1):
            go.finish(self.leaders(go.state))
        else:
            self.end_turn(go)

    def leaders(self, state: DiceState) -> Iterable[int]:
        return state.out[:1] or super().leaders(state)

    def badge(self, state: DiceState, seat: int) -> Badge:
        return Badge("number", state.scores[seat], "flag" if seat in state.out else "")

    def widget(self, state: DiceState, seat: int | None) -> Widget:
        return Stairs(self.steps, state.scores, self.in_view(state, seat), state.out)
