"""The frozen state of a game, and the running account of one move's effects on it."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from games.engine.facts import Collected, Fact, Gained, Paid, Won


class State(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What all games keep. A game that keeps more subclasses it, with a default for each field."""

    scores: tuple[int, ...]
    """By seat. In a game played for tokens, these are the tokens."""
    pots: tuple[int, ...] = ()
    """Tokens that are nobody's: a pot, boxes, bets. Those past its end are empty."""
    turn: int = 0
    round: int = 0
    """Rounds completed."""
    out: tuple[int, ...] = ()
    """Seats that no longer take turns."""
    winners: tuple[int, ...] | None = None
    """None until the game is over."""

    @property
    def over(self) -> bool:
        return self.winners is not None

    def in_pot(self, pot: int = 0) -> int:
        return self.pots[pot] if pot < len(self.pots) else 0


S = TypeVar("S", bound=State)
T = TypeVar("T")


class Effect(Struct, Generic[S], frozen=True):
    """A fact between the states on either side of it, so that a board can be shown at each."""

    fact: Fact
    before: S
    after: S


class Play(Generic[S]):
    """One move being worked out: `state` is the latest state, and `effects` what led to it."""

    def __init__(self, state: S) -> None:
        self.state = state
        self.effects: list[Effect[S]] = []

    def set(self, **changes: object) -> None:
        self.state = replace(self.state, **changes)

    def tell(self, fact: Fact, **changes: object) -> None:
        """State a fact with its outcome. No screen shows `changes` until the fact's question is answered."""
        before = self.state
        self.set(**changes)
        self.effects.append(Effect(fact, before, self.state))

    def score(self, seat: int, points: int, fact: Fact) -> None:
        self.tell(fact, scores=plus(self.state.scores, seat, points))

    def gain(self, seat: int, amount: int) -> None:
        """Take tokens from an endless supply."""
        self.score(seat, amount, Gained(seat, amount))

    def pay(self, seat: int, amount: int, *, to: int, as_die: bool = False) -> None:
        """Pay another seat, or give it all that is left."""
        had = self.state.scores[seat]
        if paid := min(amount, had):
            scores = plus(plus(self.state.scores, seat, -paid), to, paid)
            self.tell(Paid(seat, paid, had, to, as_die=as_die), scores=scores)

    def put(
        self, seat: int, amount: int, *, pot: int = 0, by_hand: bool = False, as_die: bool = False
    ) -> None:
        """Pay into a pot, or put in all that is left."""
        had = self.state.scores[seat]
        if paid := min(amount, had):
            pots = self.state.pots + (0,) * (pot + 1 - len(self.state.pots))
            scores, pots = plus(self.state.scores, seat, -paid), plus(pots, pot, paid)
            fact = Paid(seat, paid, had, by_hand=by_hand, pot=self.state.in_pot(pot), as_die=as_die)
            self.tell(fact, scores=scores, pots=pots)

    def collect(self, seat: int, *pots: int) -> None:
        """Take everything that these pots hold."""
        if amount := sum(map(self.state.in_pot, pots)):
            left = tuple(0 if pot in pots else held for pot, held in enumerate(self.state.pots))
            self.tell(Collected(seat, amount), scores=plus(self.state.scores, seat, amount), pots=left)

    def finish(self, winners: Iterable[int]) -> None:
        ascending = tuple(sorted(winners))
        self.tell(Won(ascending), winners=ascending)


def changed(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def plus(values: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    return changed(values, index, values[index] + amount)
