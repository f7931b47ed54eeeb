"""Planning tables: which children, which game, and which version of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from math import ceil
from typing import Any, Protocol, TypeVar, cast

from classroom.classes.models import Pupil
from classroom.sessions.models import DEFAULT_MINUTES
from classroom.sessions.room.state import TableKind
from games.catalogue import preset_for
from games.counting.learner import Need
from games.counting.skills import SECTIONS, Section
from games.engine.game import AnyGame, Preset

# More children than this at a table mostly wait.
BEST_TABLE = 4
# A workshop sits round one real table, so up to this many play one game.
LARGEST_WORKSHOP = 6

T = TypeVar("T")


class _InSection(Protocol):
    @property
    def section(self) -> str: ...


@dataclass(frozen=True)
class TablePlan:
    game: type[AnyGame]
    pupils: Sequence[Pupil]
    preset: Preset | None = None
    """By default, the preset of the table's youngest."""
    options: dict[str, Any] = field(default_factory=dict)
    wave: int = 0
    """Its group's place in the order of turns."""
    name: str = ""
    minutes: int = DEFAULT_MINUTES
    need: Need | None = None

    @property
    def kind(self) -> TableKind:
        preset = self.preset or preset_of(self.game, "", self.pupils)
        return TableKind(self.wave, self.name, self.game, preset, self.options, self.minutes, self.need)


def split(children: Sequence[T], game: type[AnyGame], most: int = BEST_TABLE) -> list[Sequence[T]]:
    """Tables of even sizes, the larger first. The robot fills any that is too small for the game."""
    tables = ceil(len(children) / min(most, game.seats[-1]))
    size, larger = divmod(len(children), tables or 1)
    starts = (number * size + min(number, larger) for number in range(tables + 1))
    return [children[start:end] for start, end in pairwise(starts)]


def group_tables(children: Sequence[T], game: type[AnyGame]) -> list[Sequence[T]]:
    together = len(children) <= min(LARGEST_WORKSHOP, game.seats[-1])
    return split(children, game, LARGEST_WORKSHOP if together else BEST_TABLE)


def tables_of_kind(children: Sequence[T], kind: TableKind) -> list[Sequence[T]]:
    """Children who play for a need sit four at most, so that their turn comes often."""
    return (group_tables if kind.name and not kind.need else split)(children, kind.rules)


def form_tables(game: type[AnyGame], pupils: Sequence[Pupil]) -> list[TablePlan]:
    """Children of one section together, unless that would leave more of them alone."""
    by_age = sorted(pupils, key=_age)
    apart = [table for _section, same in groupby(by_age, _age) for table in split(list(same), game)]
    tables = min(apart, split(by_age, game), key=lambda tables: sum(len(table) == 1 for table in tables))
    return [TablePlan(game, table) for table in tables]


def preset_of(game: type[AnyGame], asked: str, pupils: Sequence[_InSection] = ()) -> Preset:
    """The nearest that the game has to the preset asked for or, if none was, to that of the youngest."""
    if asked == "classic":
        return "classic"
    return preset_for(
        game, SECTIONS[SECTIONS.index(cast("Section", asked)) if asked else min(map(_age, pupils), default=0)]
    )


def _age(pupil: _InSection) -> int:
    return SECTIONS.index(cast("Section", pupil.section))
