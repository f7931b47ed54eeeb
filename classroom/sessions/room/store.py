"""The one way to change a table: work out the change on its last known state, and commit it if that held."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import F, QuerySet
from msgspec import Struct
from msgspec.structs import replace

from classroom.sessions.models import Answer, Seat, Table
from classroom.sessions.room import rows
from classroom.sessions.room.state import Play, Room, read_room
from classroom.sessions.transport.publishing import announce_seats
from games.engine.moves import Move
from games.table.referee import Refused

ROOMS_KEPT = 2000
# A longer silence is a break or a sleeping laptop, not play.
LONGEST_WAIT_PLAYED = 90

_rooms: dict[int, Room] = {}


class Change(Struct, frozen=True):
    play: Play[Any]
    key: str = ""
    """What makes it happen only once. By default, the revision that it follows."""
    seat: int | None = None
    moves: tuple[Move, ...] = ()
    answer: Answer | None = None
    starts: bool = False
    private: bool = False
    """Whether only the tablet of `seat` has anything new to see."""


Command = Callable[[Room, float], Change]
"""Given a room and the time, what changes. It raises Refused if nothing does."""


def current(table_id: int) -> Room | None:
    """The table as the database has it now."""
    room = _rooms.get(table_id)
    return room if room and rows.stamp_of(table_id) == _stamp(room) else _reload(table_id)


def apply(table_id: int, command: Command) -> tuple[Room, Change]:
    """Commit a command's change. Raises Refused, or a DatabaseError, with nothing changed."""
    room = _rooms.get(table_id) or _reload(table_id)
    while room:
        now = time.time()
        try:
            change = command(room, now)
        except Refused:
            latest = current(table_id)
            if latest is room:
                raise
            room = latest
            continue
        if after := _commit(room, change, now):
            return _keep(after), change
        room = _reload(table_id)
    raise Refused


@contextmanager
def editing(tables: QuerySet[Table]) -> Iterator[list[int]]:
    """Hold these tables while their seats, pupils or session are changed, then tell their tablets.

    Gives the tables' ids. Tablets that lose a seat inside the block are told as well.
    """
    with transaction.atomic():
        ids = list(tables.order_by("pk").values_list("pk", flat=True).distinct())
        held = Table.objects.filter(pk__in=ids)
        class_ids = set(
            held.select_for_update(of=["self"]).order_by("pk").values_list("session__school_class", flat=True)
        )
        held.update(revision=F("revision") + 1)
        tablet_ids = _tablets_at(ids)
        try:
            yield ids
        finally:
            for table_id in ids:
                _rooms.pop(table_id, None)
        # Again, in case another thread has picked up a room from halfway through the block.
        held.update(revision=F("revision") + 1)
        announce_seats(class_ids, tablet_ids | _tablets_at(ids))


def forget_rooms() -> None:
    """After a transaction is undone, since a room may come from inside it."""
    _rooms.clear()


def _tablets_at(table_ids: list[int]) -> set[int]:
    return set(
        Seat.objects.filter(table__in=table_ids, tablet__isnull=False).values_list("tablet", flat=True)
    )


def _stamp(room: Room) -> rows.Stamp:
    return room.revision, room.changed_at


def _commit(room: Room, change: Change, now: float) -> Room | None:
    """None if the table has changed since `room` was read, by this process or another."""
    playing = room.play is not None and not (room.paused or room.finished)
    played = room.seconds_played + (min(max(now - room.changed_at, 0), LONGEST_WAIT_PLAYED) if playing else 0)
    after = replace(room, revision=room.revision + 1, changed_at=now, seconds_played=played, play=change.play)
    play = msgspec.json.encode(change.play).decode()
    with transaction.atomic(savepoint=False):
        if not rows.move_on(room.id, _stamp(room), _stamp(after), played, play):
            return None
        rows.add_event(
            table_id=room.id,
            key=change.key or f"revision {room.revision}",
            time=datetime.fromtimestamp(now, UTC),
            seat=change.seat,
            setup=msgspec.json.encode(change.play.setup).decode() if change.starts else "",
            moves="\n".join(map(str, change.moves)),
        )
        if change.answer:
            rows.add_answer(change.answer)
    return read_room(room.id) if change.starts else after


def _reload(table_id: int) -> Room | None:
    _rooms.pop(table_id, None)
    room = read_room(table_id)
    return room and _keep(room)


def _keep(room: Room) -> Room:
    if len(_rooms) >= ROOMS_KEPT and room.id not in _rooms:
        forget_rooms()
    _rooms[room.id] = room
    return room
