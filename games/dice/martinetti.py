"""Le martinetti: make the numbers in order from three dice, alone or added."""

from functools import cached_property
from itertools import combinations

from django.utils.translation import gettext_lazy as _

from games.dice._stairs import HIGHEST_STEP, stays
from games.dice._turns import DiceGame, DiceState
from games.engine.boards import Widget
from games.engine.facts import Added, Announced, Sought
from games.engine.game import About
from games.engine.ladder import NUMERALS, step
from games.engine.moves import Move, Offer
from games.engine.options import Count, Switch
from games.engine.prompts import CONFIRM, PASS, Gesture, Make, Prompt, plain_prompt
from games.engine.rulebook import Ruling, Written
from games.engine.scenes import Scene
from games.engine.speech import line, lines, words
from games.engine.state import Play, plus
from games.widgets.stairs import Stairs

HANDFULS = tuple(dice for size in (1, 2, 3) for dice in combinations(range(3), size))

MISSED = line("Un nombre a été oublié ! Qui le prend ?")


@lines(range(1, HIGHEST_STEP + 1))
def _make(number: int) -> str:
    return f"Cherche à faire {words(number)} avec tes dés. Si tu ne peux pas, passe."


class MartinettiState(DiceState, frozen=True, kw_only=True):
    roller: int | None = None
    """Whose roll is on offer, if any. While others may steal from it, `turn` is the one being asked."""
    thieves: tuple[int, ...] = ()
    """Those to ask after `turn`."""
    claimed: bool = False


class Martinetti(DiceGame[MartinettiState]):
    slug = "martinetti"
    about = About(
        name="Le martinetti",
        summary=_("Fabriquer les nombres dans l’ordre avec un, deux ou trois dés."),
        intro=line("Avance sur l’escalier, un nombre après l’autre. Tu peux mettre plusieurs dés ensemble !"),
        advice=_("À proposer après Progression."),
        story=_(
            "Pour monter l’escalier, on fabrique les nombres dans l’ordre. "
            "On a le droit de mettre plusieurs dés ensemble !"
        ),
        ask=_("Quel nombre te faut-il ? Peux-tu le faire avec un dé, ou avec plusieurs ?"),
        debate=_("Le nombre qu’il nous faut n’est sur aucun dé. Comment chercher, avant de passer ?"),
    )
    scene = Scene("mountain", "goat")
    skills = ("add", "sequence")
    presets = {"MS": {"top": 6, "back": False}, "GS": {"top": 8, "back": False}}
    ladder = (
        step("MS", _("faire les nombres jusqu’à 4"), top=4),
        step("MS", _("faire les nombres jusqu’à 6")),
        step("GS", _("faire les nombres jusqu’à 8")),
        step("GS", NUMERALS, numerals=True),
    )
    follows = "progression"
    state_type = MartinettiState
    dice = 3

    top = Count(HIGHEST_STEP, _("Plus grand nombre"), 1, HIGHEST_STEP)
    back = Switch(True, _("On redescend jusqu’à 1"), off=_("Sans redescendre"))
    steal = Switch(
        False,
        _("On peut prendre un nombre oublié par un autre"),
        off=_("On ne prend pas le nombre oublié par un autre"),
    )

    @cached_property
    def steps(self) -> tuple[int, ...]:
        up = tuple(range(1, self.top + 1))
        return up + up[-2::-1] if self.back else up

    def own_rules(self) -> Written:
        if self.back:
            yield _(
                "Chacun doit obtenir dans l’ordre les nombres de 1 à %(top)s, puis redescendre jusqu’à 1."
            ) % {"top": self.top}
            yield Ruling(_("Le plus grand nombre ne se fait qu’une fois."))
        else:
            yield _("Chacun doit obtenir dans l’ordre les nombres de 1 à %(top)s.") % {"top": self.top}
        yield _("À son tour, il lance trois dés. Il peut prendre un dé seul, ou en ajouter deux ou trois.")
        yield _("Les dés resservent : 1, 1 et 3 donnent 1, 2, 3, 4 et 5. S’il ne voit plus rien, il passe.")
        if self.steal:
            yield _("S’il oublie un nombre, un autre joueur qui attend ce même nombre peut le prendre.")
            yield Ruling(
                _(
                    "On le propose à chacun en partant de la gauche, au lieu de le laisser au "
                    "premier qui crie."
                )
            )
        yield _("Le premier qui a fini gagne.")

    def choices(self, state: MartinettiState) -> list[Offer]:
        if state.roller is None:
            return super().choices(state)
        return [Move(state.turn, verb) for verb in (("claim", "pass") if self._ways(state) else ("pass",))]

    def rolled(self, go: Play[MartinettiState], seat: int, faces: tuple[int, ...]) -> None:
        go.set(roller=seat)

    def chose(self, go: Play[MartinettiState], move: Move) -> None:
        if move.verb == "claim":
            self._claim(go, go.state.turn)
        elif thieves := self._thieves(go.state):
            if go.state.turn == go.state.roller:
                self._show_what_was_missed(go, thieves)
            go.set(turn=thieves[0], thieves=thieves[1:])
        else:
            if go.state.turn == go.state.roller and not go.state.claimed:
                go.tell(stays(go.state.turn, self._wanted(go.state, go.state.turn)))
            self._close(go)

    def _show_what_was_missed(self, go: Play[MartinettiState], thieves: tuple[int, ...]) -> None:
        faces = tuple(go.state.dice[die] for die in self._ways(go.state)[0])
        go.tell(Added(go.state.turn, faces))
        go.tell(Announced(MISSED, "eyes", thieves))

    def _claim(self, go: Play[MartinettiState], seat: int) -> None:
        done, scores = go.state.scores[seat] + 1, plus(go.state.scores, seat, 1)
        if done == len(self.steps):
            go.set(scores=scores)
            go.finish([seat])
            return
        # Asking what comes next after every claim of a lucky roll would stall the game.
        if go.state.claimed:
            go.set(scores=scores)
        else:
            go.tell(Sought(seat, *self.steps[done - 1 : done + 1]), scores=scores, claimed=True)
        if seat != go.state.roller:
            self._close(go)

    def _close(self, go: Play[MartinettiState]) -> None:
        go.set(turn=go.state.roller, roller=None, thieves=(), claimed=False, dice=())
        self.end_turn(go)

    def _wanted(self, state: MartinettiState, seat: int) -> int:
        return self.steps[state.scores[seat]]

    def _ways(self, state: MartinettiState) -> list[tuple[int, ...]]:
        """The handfuls of dice that make the number wanted by the seat in turn."""
        wanted = self._wanted(state, state.turn)
        return [dice for dice in HANDFULS if sum(state.dice[die] for die in dice) == wanted]

    def _thieves(self, state: MartinettiState) -> tuple[int, ...]:
        """Who would be asked, in order, if the seat in turn passed."""
        if state.turn != state.roller or not (self.steal and self._ways(state)):
            return state.thieves
        wanted = self._wanted(state, state.turn)
        return tuple(seat for seat in self.in_order(state.turn)[1:] if self._wanted(state, seat) == wanted)

    def ask(self, state: MartinettiState, offers: list[Offer]) -> Prompt:
        if state.roller is None:
            return plain_prompt(offers)
        wanted, buttons = self._wanted(state, state.turn), (CONFIRM, PASS)
        picking = {dice: Gesture.of(CONFIRM.key, *(f"die:{die}" for die in dice)) for dice in HANDFULS}
        rights = [picking[dice] for dice in self._ways(state)] or [Gesture(PASS.key)]
        wrongs = tuple(each for each in (*picking.values(), Gesture(PASS.key)) if each not in rights)
        gestures = dict.fromkeys(rights, offers[0])
        if state.turn == state.roller and self._thieves(state):
            # Help would lead the child to the number, and nothing could ever be stolen.
            return Prompt(_make(wanted), gestures | dict.fromkeys(wrongs, offers[-1]), buttons)
        return Prompt(_make(wanted), gestures, buttons, Make(wanted, state.dice), wrongs)

    def widget(self, state: MartinettiState, seat: int | None) -> Widget:
        return Stairs(self.steps, state.scores, self.in_view(state, seat))
