"""What an exercise is made of. What is said to children is French in every language."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from games.counting.skills import SECTIONS, Section

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

ROUNDS = 3
LARGEST_IN_PS = 6
_TRIES = 19
_MOST_MOVED: dict[Section, int] = {"PS": 1, "MS": 2, "GS": 4}


class Prop(Struct, frozen=True, omit_defaults=True):
    """Something that the children are shown.

    die, fingers, digit  the number `n`
    tokens, plate, box   `n` tokens: bare, on a plate or in a box. They are scattered if there is a `seed`
    domino   its halves are `parts`; `hidden` covers only the second
    strip    the cells up to `n`, ten at most, of which `parts` are covered; a pawn stands on `mark`
    line     `n` pawns behind a flag, which is on the right if `seed` is 1; that of rank `mark` is red
    places   `n` places in two rows, of which `mark` hold a token
    rows     a row of tokens for each of `parts`; with a `seed`, the shorter is spread out
    arrow    from the prop before it to the one after
    """

    style: Literal[
        "die",
        "fingers",
        "digit",
        "tokens",
        "plate",
        "box",
        "domino",
        "strip",
        "line",
        "places",
        "rows",
        "arrow",
    ]
    n: int = 0
    parts: tuple[int, ...] = ()
    mark: int = 0
    seed: int = 0
    hidden: bool = False


class Moment(Struct, frozen=True):
    """What the adult says while the children see some props."""

    say: str
    show: tuple[Prop, ...]


def moment(say: str, *show: Prop) -> Moment:
    return Moment(say, show)


class Round(Struct, frozen=True):
    """One question, from what the adult prepares to the answer that is checked together."""

    do: str
    """What the adult does with real things, with the numbers that are kept secret. It may be empty."""
    moments: Sequence[Moment]
    answer: Moment
    expected: int
    short: str = ""
    """The answer in a word or two, where `expected` alone would not say it."""

    @property
    def say(self) -> str:
        """All that the adult says before the children answer."""
        return " ".join(each.say for each in self.moments)


@dataclass(frozen=True)
class Draw:
    """What a round is made from."""

    section: Section
    n: int
    """Its largest quantity."""
    turn: int
    """0, 1 or 2: which of the exercise's ways of asking, from the easiest."""
    topic: str
    """The one of the exercise's topics to keep to, if any."""
    rng: Random

    def few(self) -> int:
        """Return how many come or go: few enough for the section, and never all."""
        return self.rng.randint(1, min(_MOST_MOVED[self.section], max(1, self.n // 2)))

    def two_parts(self, most: int) -> tuple[int, int]:
        """Return two parts of `n`, each from 1 to `most`."""
        first = self.rng.randint(max(1, self.n - most), min(most, self.n - 1))
        return first, self.n - first

    def scatter(self) -> int:
        """Return a seed for a prop."""
        return self.rng.randint(1, 999)


@dataclass(frozen=True, eq=False, kw_only=True)
class Exercise:
    """One kind of short activity. It has a variant for every section, even those that it is not meant for."""

    key: str
    name: str
    goal: str
    """What the children learn, in their words."""
    topics: tuple[str, ...]
    """Skills, `recite` or `write`. The first sets the size of the class's numbers."""
    objectives: tuple[str, ...]
    """Keys of `games.counting.objectives.OBJECTIVES`."""
    numbers: range
    make: Callable[[Draw], Round]
    gather: "StrOrPromise"
    watch: "StrOrPromise"
    easier: "StrOrPromise"
    harder: "StrOrPromise"
    sections: tuple[Section, ...] = SECTIONS
    """Those that it is meant for."""
    together: tuple[Section, ...] = ()
    """Those whose daily five minutes come back to it."""
    is_problem: bool = False

    def size_for(self, section: Section, size: int) -> int:
        """Return the nearest size at which it can be done in a section."""
        return max(self.numbers[0], min(size, LARGEST_IN_PS if section == "PS" else size, self.numbers[-1]))

    def rounds(
        self, section: Section, size: int, seed: str, topic: str = "", count: int = ROUNDS
    ) -> list[Round]:
        """Return rounds whose numbers go up to `size`, a reach or a band. A seed always gives the same."""
        size = self.size_for(section, size)
        rng = Random(f"{self.key} {section} {seed}")
        near = [number for number in self.numbers if number <= size][-max(ROUNDS, size * 2 // 5) :]
        rng.shuffle(near)
        numbers = cycle(near)
        rounds: list[Round] = []
        for index in range(count):
            # Small sizes allow few questions, so one may have to come twice.
            tried = (self.make(Draw(section, n, index % ROUNDS, topic, rng)) for n in islice(numbers, _TRIES))
            asked = [(each.do, each.say) for each in rounds]
            for each in tried:
                if (each.do, each.say) not in asked:
                    break
            rounds.append(each)
        return rounds


def counted(number: int, noun: str = "jeton") -> str:
    """Return a number with its noun, which agrees."""
    return f"{number} {noun}{'s' * (number > 1)}"


def listed(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers))
