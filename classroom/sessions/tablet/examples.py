"""What a tablet is given to play when it asks for an example. Nothing in it is the table's real game."""

from functools import lru_cache

import msgspec

from classroom.sessions.room import store
from classroom.sessions.room.state import Room, Setup
from classroom.sessions.tablet.messages import Film, Show
from games.counting.asking import Faces
from games.counting.skills import Section
from games.table.example import Example, example_of
from games.table.gesture_example import gesture_example
from games.table.referee import Refused


def of_game(room: Room, table_id: int) -> Film:
    """Return the example of a table's game."""
    table = room.tables[table_id]
    if table.game is None:
        raise Refused
    section = table.kind.version.section
    example = _example(msgspec.json.encode(table.game.setup), section, room.session.faces)
    return Film(table_id, 0, example.frames, example.hero)


def of_gesture(tablet_id: int, show: Show) -> Film:
    """Return a hand answering another question like the one that a tablet is offered."""
    room = store.current(store.session_of_table(show.table) or 0)
    table = room.table_of(tablet_id) if room else None
    if not (room and table and table.game):
        raise Refused
    match, own = table.game.match, table.positions_of(tablet_id)
    for asked in (*match.owed, *match.asides):
        if asked.id == show.task and asked.seat in own and asked.question:
            conditions = room.conditions_in_play(table)
            found = gesture_example(table.game.setup.rules, conditions, asked.question)
            return Film(show.table, show.task, (found,) if found else ())
    raise Refused


@lru_cache(maxsize=200)
def _example(setup: bytes, section: Section, faces: Faces) -> Example:
    return example_of(msgspec.json.decode(setup, type=Setup).rules, section, faces)
