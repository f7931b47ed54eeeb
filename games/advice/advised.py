"""The versions that really serve each need, as `measuring` found them. See docs/teaching/games.md."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from games.counting.learner import Need
from games.counting.robot_questions import bands_of
from games.counting.skills import SECTIONS, SKILLS, Section, Skill
from games.demands import is_within_reach, takes_for_granted
from games.version import Version

FILE = Path(__file__).with_name("measured.json")


class Measure(Struct, frozen=True):
    """A line of the file: a version's columns, and its figures in `Advice`."""

    game: str
    preset: str
    options: dict[str, Any]
    children: int
    questions: int
    sharing: int


@dataclass(frozen=True)
class Advice:
    """A step of a game that serves a need. `version.steps` is its ladder."""

    version: Version
    need: Need
    children: int
    """The most that may sit at a table, from 2 to 4. With more, each has too few turns."""
    questions: int
    """How many the game asks each child on the need in 15 minutes, at such tables, with a tablet each."""
    sharing: int
    """The same, for four children at one tablet. It may be too few."""

    @property
    def takes_for_granted(self) -> Mapping[Skill, int]:
        return takes_for_granted(self.version)


def games_for(
    section: Section,
    need: Need,
    *,
    reaches: Iterable[Mapping[Skill, int | None]] = (),
    met: Collection[str] = (),
) -> list[Advice]:
    """Return the steps that serve a need in one band, the best first. A need may have none.

    `reaches` has each pupil's numbers: a step that takes more for granted of any of them is left out.
    So is a game that follows another, unless the slug of that one is in `met`.
    """
    pupils = list(reaches)
    return [
        Advice(version, need, measure.children, measure.questions, measure.sharing)
        for version, measure in _measured().get(key_of(section, need), ())
        if version.rules.follows in {"", *met} and all(is_within_reach(version, each) for each in pupils)
    ]


def largest_table(version: Version, need: Need | None) -> int | None:
    """Return how many children may play a version together for a need, or None if it does not serve it."""
    if need is None:
        return None
    keys = (
        key_of(section, Need(need.skill, band))
        for section in SECTIONS
        for band in bands_of(need.skill)
        if need.band in {0, band}
    )
    measures = (measure for key in keys for each, measure in _measured().get(key, ()) if each == version)
    return min((measure.children for measure in measures), default=None)


def every_need() -> Iterator[tuple[Section, Need]]:
    """A teacher may aim at any skill, and a child of any age may be in any band."""
    for section in SECTIONS:
        for skill in SKILLS:
            yield from ((section, Need(skill, band)) for band in bands_of(skill))


def key_of(section: Section, need: Need) -> str:
    return f"{section} {need.skill} {need.band}"


@cache
def _measured() -> dict[str, list[tuple[Version, Measure]]]:
    """A game that was removed since it was measured is passed over."""
    lines = msgspec.json.decode(FILE.read_bytes(), type=dict[str, list[Measure]])
    return {
        key: [(version, each) for each in measures if (version := Version.stored_in(each))]
        for key, measures in lines.items()
    }
