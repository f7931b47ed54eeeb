"""Planning tables: which children, which game, and which version of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import ceil
from typing import Protocol, TypeVar, cast

from classroom.classes.models import Pupil
from classroom.sessions.models import DEFAULT_MINUTES
from classroom.sessions.room.state import TableKind
from games.advice.advised import largest_table
from games.counting.learner import Need
from games.counting.skills import SECTIONS, Section
from games.engine.game import AnyGame
from games.version import Version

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
    version: Version
    pupils: Sequence[Pupil]
    wave: int = 0
    """Its group's place in the order of turns."""
    name: str = ""
    minutes: int = DEFAULT_MINUTES
    need: Need | None = None

    @property
    def kind(self) -> TableKind:
        return TableKind(self.wave, self.name, self.version, self.minutes, self.need)


def split(children: Sequence[T], version: Version, most: int = BEST_TABLE) -> list[Sequence[T]]:
    """Return tables of even sizes that suit the version, the larger first. The robot fills a small one."""
    tables = ceil(len(children) / min(most, version.capacity))
    size, larger = divmod(len(children), tables or 1)
    starts = (number * size + min(number, larger) for number in range(tables + 1))
    return [children[start:end] for start, end in pairwise(starts)]


def group_tables(children: Sequence[T], version: Version) -> list[Sequence[T]]:
    """Return a group's tables: one if the group fits round a real table, else tables of four."""
    together = len(children) <= min(LARGEST_WORKSHOP, version.capacity)
    together = together and not version.game(version.players_for(len(children))).is_crowded()
    return split(children, version, LARGEST_WORKSHOP if together else BEST_TABLE)


def tables_of_kind(children: Sequence[T], kind: TableKind) -> list[Sequence[T]]:
    """Return the tables of children who play one kind of game. Small ones give each more turns at a need."""
    if kind.need:
        return split(children, kind.version, largest_table(kind.version, kind.need) or BEST_TABLE)
    return (group_tables if kind.name else split)(children, kind.version)


def form_tables(
    game: type[AnyGame], pupils: Sequence[Pupil], version: Version | None = None
) -> list[TablePlan]:
    """Seat the children of one section together, unless that would leave more of them alone.

    With no `version` of the game, each table plays the preset of its youngest.
    """
    by_age, sizing = sorted(pupils, key=_age), version or usual_version(game, pupils)
    apart = [table for _section, same in groupby(by_age, _age) for table in split(list(same), sizing)]
    tables = min(apart, split(by_age, sizing), key=lambda tables: sum(len(table) == 1 for table in tables))
    return [TablePlan(version or usual_version(game, table), table) for table in tables]


def usual_version(game: type[AnyGame], pupils: Sequence[_InSection]) -> Version:
    """Return the preset of the youngest of these pupils, or the nearest that the game has."""
    return Version.for_section(game, SECTIONS[min(map(_age, pupils), default=0)])


def _age(pupil: _InSection) -> int:
    return SECTIONS.index(cast("Section", pupil.section))
