"""The games with which to teach each need over some weeks, on paper too, as `measuring` found them."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from games.advice.picks import Pick, key_of
from games.counting.learner import Need
from games.counting.skills import Section

FILE = Path(__file__).with_name("lessons.json")


class Lesson(Struct, frozen=True, omit_defaults=True):
    first: Pick
    own: bool = False
    """Its own moves ask the need. Otherwise it takes the robot's questions, or an adult's."""
    harder: Pick | None = None
    """One step on, if the game has one that still asks enough."""
    harder_band: int = 0


def lessons_for(section: Section, need: Need) -> list[Lesson]:
    """The best first."""
    return _lessons()[key_of(section, need)]


@cache
def _lessons() -> dict[str, list[Lesson]]:
    return msgspec.json.decode(FILE.read_bytes(), type=dict[str, list[Lesson]])
