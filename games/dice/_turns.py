"""What the dice games share: the opening roll, turns and rounds."""

from typing import ClassVar, TypeVar

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine.boards import Badge, Board, Die, Widget
from games.engine.facts import Announced, Compared, Rolled
from games.engine.game import Game, Options, Preset, best
from games.engine.moves import Move, Offer, Roll
from games.engine.options import IN_TURN, Option, SetupError, Starter, Switch
from games.engine.prompts import Prompt, plain_prompt
from games.engine.rulebook import Written
from games.engine.speech import line
from games.engine.state import Play, State

USUAL_FACES = 6

WHO_STARTS = line("Qui commence ? Lance le dé.")
TIED = line("Égalité ! On relance.")
STARTS = line("Le plus grand dé commence.")


class DiceState(State, frozen=True, kw_only=True):
    first: int = 0
    dice: tuple[int, ...] = ()
    """The faces on the table."""
    opening: tuple[int, ...] = ()
    """The seats still rolling to know who starts; empty once that is settled."""
    opening_faces: tuple[int, ...] = ()


D = TypeVar("D", bound=DiceState)


class DiceGame(Game[D]):
    """A game of dice, played in turns and rounds.

    A subclass writes `rolled`, `widget` and, where there is a choice, `choices`, `chose` and `ask`.
    """

    first = Starter(gettext_lazy("Qui commence"), gettext_lazy("Le dé décide"))
    faces: Option[int] = Option(6)
    numerals = Switch(False, gettext_lazy("Dés à chiffres"), off=gettext_lazy("Dés à points"))
    dice: ClassVar[int] = 1
    opening_roll: ClassVar[bool] = True

    def __init__(self, players: object, options: Options) -> None:
        # One game alone knows nothing of the one before: see `following`.
        self._in_turn = options.get("first") == IN_TURN
        super().__init__(players, {**options, "first": 0} if self._in_turn else options)

    @classmethod
    def preset(cls, name: Preset, players: int) -> Options:
        """Return a preset's options.

        The youngest skip the opening roll, so that their first roll is a real one.
        """
        options = super().preset(name, players)
        return {"first": IN_TURN, **options} if name in {"PS", "MS"} and "first" in cls.options() else options

    def check(self) -> None:
        if self.first is not None and self.first >= self.players:
            message = _("La place qui commence (first) doit aller de 0 à %(last)d.")
            raise SetupError(message % {"last": self.players - 1}, "first")

    def common_rules(self) -> Written:
        if self.faces != USUAL_FACES:
            yield _(
                "On joue avec des faces de 1 à %(faces)s : un dé spécial, ou un dé ordinaire qu’on "
                "relance quand il fait plus de %(faces)s."
            ) % {"faces": self.faces}
        if self.numerals:
            yield _("On joue avec des dés à chiffres : il faut lire le nombre.")
        if self.covered:
            yield _(
                "Aussitôt lu, un dé est caché sous un gobelet. On dit de mémoire ce que donne le lancer, "
                "puis on découvre le dé pour vérifier."
            )
        if self.players == 1:
            return
        if self._in_turn:
            yield _(
                "Un joueur commence, sans tirage au dé. À la partie suivante, c’est son voisin de gauche."
            )
        elif self.first is not None:
            yield _("Le joueur n° %(seat)s commence, puis on tourne vers la gauche.") % {
                "seat": self.first + 1
            }
        elif self.opening_roll:
            yield _(
                "Chacun lance un dé : le plus grand commence, et on relance en cas d’égalité. On "
                "tourne ensuite vers la gauche."
            )

    def starting_score(self) -> int:
        return 0

    def begin(self, go: Play[D]) -> None:
        """Do what is due once the first player is known."""

    def choices(self, state: D) -> list[Offer]:
        return [Roll(state.turn, self.dice, self.faces)]

    def rolled(self, go: Play[D], seat: int, faces: tuple[int, ...]) -> None:
        raise NotImplementedError

    def chose(self, go: Play[D], move: Move) -> None:
        """Work out a move other than a roll."""
        raise NotImplementedError

    def end_round(self, go: Play[D]) -> None:
        """Do what is due when everyone has had a turn. `round` already counts it."""

    def ask(self, state: D, offers: list[Offer]) -> Prompt:
        return plain_prompt(offers)

    def widget(self, state: D, seat: int | None) -> Widget | None:
        raise NotImplementedError

    def badge(self, state: D, seat: int) -> Badge:
        score, out = self.scores(state)[seat], seat in state.out
        return Badge("tokens" if self.scored_in == "tokens" else "number", score, out=out)

    def shown_dice(self, state: D) -> tuple[Die, ...]:
        return tuple(Die(face) for face in state.dice)

    def start(self) -> D:
        go = Play(self.state_type(scores=(self.starting_score(),) * self.players))
        self.lay_out(go)
        if self.first is None and self.opening_roll and self.players > 1:
            go.set(opening=tuple(range(self.players)))
        else:
            self._open(go, self.first or 0)
        return go.state

    def lay_out(self, go: Play[D]) -> None:
        """Set what the table holds before anyone rolls."""

    def offers(self, state: D) -> list[Offer]:
        return [Roll(state.turn, 1, self.faces)] if state.opening else self.choices(state)

    def play(self, go: Play[D], move: Move) -> None:
        seat = go.state.turn
        if go.state.opening:
            self._opening_roll(go, seat, move.numbers[0])
        elif move.verb == "roll":
            go.tell(Rolled(seat, move.numbers), dice=move.numbers)
            self.rolled(go, seat, move.numbers)
        else:
            self.chose(go, move)

    def prompt(self, state: D, offers: list[Offer]) -> Prompt:
        return plain_prompt(offers, WHO_STARTS) if state.opening else self.ask(state, offers)

    def board(self, state: D, seat: int | None) -> Board:
        seats = range(self.players)
        if state.opening:
            faces = dict(zip(state.opening, state.opening_faces, strict=False))
            badges = tuple(Badge("die", faces[each]) if each in faces else Badge("none") for each in seats)
            return Board(self.widget(state, seat), badges, tuple(map(Die, state.dice)))
        badges = tuple(self.badge(state, each) for each in seats)
        return Board(self.widget(state, seat), badges, self.shown_dice(state))

    def in_view(self, state: D, seat: int | None) -> int:
        """Return the seat whose part of the board is shown large: this one, or else the one in turn."""
        return state.turn if seat is None else seat

    def in_order(self, start: int) -> list[int]:
        """Every seat, going left from this one."""
        return [(start + step) % self.players for step in range(self.players)]

    def end_turn(self, go: Play[D]) -> None:
        """Pass the dice to the next seat that is not out, ending the round on the way if it is complete."""
        for seat in self.in_order(go.state.turn + 1) * 2:
            if seat == go.state.first:
                go.set(round=go.state.round + 1)
                self.end_round(go)
            if go.state.over:
                return
            if seat not in go.state.out:
                go.set(turn=seat)
                return

    def _opening_roll(self, go: Play[D], seat: int, face: int) -> None:
        rollers, faces = go.state.opening, (*go.state.opening_faces, face)
        go.tell(Rolled(seat, (face,), opening=True), dice=(face,), opening_faces=faces)
        if len(faces) < len(rollers):
            go.set(turn=rollers[len(faces)])
            return
        results = dict(zip(rollers, faces, strict=True))
        highest = best(results)
        go.tell(Compared(tuple(results.items()), "dice"))
        go.tell(
            Announced(TIED if len(highest) > 1 else STARTS, "scales" if len(highest) > 1 else "flag", highest)
        )
        go.set(dice=(), opening_faces=(), opening=highest, turn=highest[0])
        if len(highest) == 1:
            self._open(go, highest[0])

    def _open(self, go: Play[D], first: int) -> None:
        go.set(opening=(), first=first, turn=first)
        self.begin(go)
