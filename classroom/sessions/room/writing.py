"""Writing what a command changed: the only code that writes tables, seats and their log."""

from typing import Any

import msgspec
from django.db import transaction
from django.utils import timezone
from msgspec.structs import asdict, replace

from classroom.classes.models import Absence
from classroom.sessions.models import GameMet, Seat, Session, Table, new_mark
from classroom.sessions.room import rows
from classroom.sessions.room.draft import Draft
from classroom.sessions.room.state import Room, SeatState, Stamp, TableState
from classroom.sessions.transport.database import own_connection


def write(before: Room, draft: Draft, *, reread: bool) -> Room | None:
    """Write a room and return it, or None, with nothing written, if it has changed since `before` was read.

    With `reread`, `before` holds pupils or tablets that no tablet has been shown yet.
    """
    database = own_connection()
    if not database.in_atomic_block:
        with transaction.atomic():
            return write(before, draft, reread=reread)
    database.validate_no_broken_transaction()
    after, writer = draft.room, rows.Writer(database)
    for_all = reread or after.session is not before.session
    changed = [
        table
        for table in after.tables.values()
        if table is not before.tables.get(table.id) or (for_all and table.tablets)
    ]
    games_only = not for_all and after.pupils is before.pupils and before.tables.keys() == after.tables.keys()
    games_only = games_only and all(_only_played(before.tables[table.id], table) for table in changed)
    revision, mark = before.stamp.revision + 1, new_mark()
    stamp = Stamp(revision, mark, before.stamp.layout_mark if games_only else mark)
    stamped = {table.id: _stamped(before, table, revision, draft.now) for table in changed}
    after = replace(after, stamp=stamp, tables=after.tables | stamped)
    with database.wrap_database_errors:
        if not writer.move_on(before.session.id, before.stamp, stamp):
            return None
        if games_only:
            for table in stamped.values():
                writer.save_game(table, _json(table.game))
        else:
            timed = {table.id: _timed(before, after, table) for table in stamped.values()}
            after = _write_layout(before, replace(after, tables=after.tables | timed), draft)
        _write_log(writer, draft, revision)
    return after


def _only_played(before: TableState, after: TableState) -> bool:
    return after.game is not None and replace(after, game=before.game) == before


def _stamped(before: Room, table: TableState, revision: int, now: float) -> TableState:
    was = before.tables.get(table.id)
    played = table.seconds_played + (before.clock(was, now) - was.seconds_played if was else 0)
    return replace(table, revision=revision, changed_at=now, seconds_played=played)


def _timed(before: Room, after: Room, table: TableState) -> TableState:
    """Return the table with its seats' screen time, which is written only as a pupil comes, goes or moves."""
    origins = {seat.id: origin.id for origin, seat in before.seats()}
    seats = []
    for seat in table.seats:
        seconds, since = seat.screen_seconds, seat.screen_since
        if since is not None and not (seat.tablet and origins[seat.id] == table.id):
            seconds, since = seconds + after.tables[origins[seat.id]].seconds_played - since, None
        if seat.tablet and since is None:
            since = table.seconds_played
        seats.append(replace(seat, screen_seconds=seconds, screen_since=since))
    return replace(table, seats=tuple(seats))


def _write_layout(before: Room, after: Room, draft: Draft) -> Room:
    """Write the tables and seats. The room and the draft's log get the ids of the rows that are new."""
    session_id = before.session.id
    if changes := _differences(asdict(before.session), asdict(after.session)):
        Session.objects.filter(pk=session_id).update(**changes)
    met = [
        GameMet(pupil_id=pupil.id, game=game)
        for pupil in after.pupils.values()
        for game in pupil.games_met - before.pupils[pupil.id].games_met
    ]
    GameMet.objects.bulk_create(met, ignore_conflicts=True)
    if arrived := [each.id for each in after.pupils.values() if before.pupils[each.id].absent > each.absent]:
        Absence.objects.filter(pupil__in=arrived, day=timezone.localdate()).delete()
    tables, table_ids = {}, {}
    for table in after.tables.values():
        old = before.tables.get(table.id)
        if table is old:
            tables[table.id] = table
            continue
        table_id = table_ids[table.id] = _write_table(session_id, old, table)
        seats = _write_seats(table_id, old.seats if old else (), table.seats)
        tables[table_id] = replace(table, id=table_id, seats=seats)
    if gone := _seat_ids(before) - _seat_ids(after):
        Seat.objects.filter(pk__in=gone).delete()
    if gone := before.tables.keys() - after.tables.keys():
        Table.objects.filter(pk__in=gone).delete()
    draft.log = [entry._replace(table_id=table_ids[entry.table_id]) for entry in draft.log]
    return replace(after, tables=dict(sorted(tables.items(), key=lambda each: each[1].number)))


def _write_table(session_id: int, old: TableState | None, table: TableState) -> int:
    """Write what has changed of a table. An untouched game is not written: it may not have been read."""
    columns = _table_columns(table)
    if table.game is not (old and old.game):
        columns["play"] = _json(table.game)
    if old is None:
        return Table.objects.create(session_id=session_id, **columns).pk
    Table.objects.filter(pk=table.id).update(**_differences(_table_columns(old), columns))
    return table.id


def _table_columns(table: TableState) -> dict[str, Any]:
    columns = asdict(table) | asdict(table.kind) | table.kind.version.columns
    need = table.kind.need
    columns["need_skill"], columns["need_band"] = (need.skill, need.band) if need else ("", 0)
    return {
        name: value
        for name, value in columns.items()
        if name not in {"id", "kind", "seats", "version", "need"}
    }


def _write_seats(
    table_id: int, old: tuple[SeatState, ...], new: tuple[SeatState, ...]
) -> tuple[SeatState, ...]:
    """Write a table's seats.

    Stored positions may have gaps, so they are written all together or not at all.
    """
    if [seat.id for seat in old] == [seat.id for seat in new]:
        return tuple(seat if seat == was else _write_seat(seat) for was, seat in zip(old, new, strict=True))
    return tuple(_write_seat(seat, table_id=table_id, position=position) for position, seat in enumerate(new))


def _write_seat(seat: SeatState, **place: int) -> SeatState:
    columns = asdict(seat) | place
    columns["pupil_id"], columns["tablet_id"] = columns.pop("pupil"), columns.pop("tablet")
    # With its defaults spelt out, since an empty value stands for no learner.
    columns["learner"] = msgspec.to_builtins(asdict(seat.learner), str_keys=True) if seat.learner else {}
    if columns.pop("id") < 0:
        return replace(seat, id=Seat.objects.create(**columns).pk)
    Seat.objects.filter(pk=seat.id).update(**columns)
    return seat


def _seat_ids(room: Room) -> set[int]:
    return {seat.id for _table, seat in room.seats()}


def _write_log(writer: rows.Writer, draft: Draft, revision: int) -> None:
    for index, (table_id, position, moves, setup) in enumerate(draft.log):
        key = f"revision {revision}.{index}"
        writer.add_event(table_id, key, draft.moment, position, _json(setup), "\n".join(map(str, moves)))
    for answer in draft.answers:
        writer.add_answer(answer)


def _differences(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in new.items() if name not in old or value != old[name]}


def _json(value: object) -> str:
    return "" if value is None else msgspec.json.encode(value).decode()
