"""A session in which saved groups take turns on the tablets."""

from collections.abc import Mapping, Sequence
from typing import Any

from classroom.classes.models import Pupil, SchoolClass
from classroom.sessions.models import Group, Session
from classroom.sessions.seating.opening import prepare_session
from classroom.sessions.seating.plans import BEST_TABLE, TablePlan, preset_of, split
from games.catalogue import game_named
from games.engine.game import AnyGame

# A workshop sits round one real table, so up to this many play one game.
LARGEST_WORKSHOP = 6


def group_tables(pupils: Sequence[Pupil], game: type[AnyGame]) -> list[Sequence[Pupil]]:
    together = len(pupils) <= min(LARGEST_WORKSHOP, game.seats[-1])
    return split(pupils, game, LARGEST_WORKSHOP if together else BEST_TABLE)


def prepare_rotation(
    school_class: SchoolClass, present: Mapping[Group, Sequence[Pupil]], **settings: Any
) -> Session:
    """The groups play in the order given. One with nobody present is passed over."""
    plans = []
    for wave, group in enumerate(filter(present.get, present)):
        game = game_named(group.game)
        preset = preset_of(game, group.preset, present[group])
        plans += [
            TablePlan(game, table, preset, wave=wave, name=group.name, minutes=group.minutes)
            for table in group_tables(present[group], game)
        ]
    return prepare_session(school_class, plans, by_arrival=True, **settings)
