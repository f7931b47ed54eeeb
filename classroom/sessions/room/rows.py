"""The few statements that every move runs, in plain SQL, which costs a fraction of the ORM."""

from datetime import datetime
from operator import attrgetter
from typing import Any, NamedTuple

from django.db import connections, models

from classroom.classes.models import Tablet
from classroom.sessions.models import Answer, Event, Session, Table
from classroom.sessions.room.state import Stamp, TableState


def _insertion(model: type[models.Model], *columns: str) -> str:
    names, blanks = ", ".join(f'"{column}"' for column in columns), ", ".join(["%s"] * len(columns))
    return f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({blanks})"


_ANSWERED = [field.attname for field in Answer._meta.concrete_fields if field.name not in {"id", "time"}]
_values_of = attrgetter(*_ANSWERED)
_SESSIONS, _TABLES, _TABLETS = (model._meta.db_table for model in (Session, Table, Tablet))

_ADD_ANSWER = _insertion(Answer, "time", *_ANSWERED)
_ADD_EVENT = _insertion(Event, "time", "table_id", "key", "seat", "setup", "moves")
_STAMP = f"SELECT revision, mark, layout_mark FROM {_SESSIONS} WHERE id = %s"
_MOVE_ON = (
    f"UPDATE {_SESSIONS} SET revision = %s, mark = %s, layout_mark = %s "
    "WHERE id = %s AND mark = %s AND layout_mark = %s"
)
_SAVE_GAME = (
    f"UPDATE {_TABLES} SET revision = %s, changed_at = %s, seconds_played = %s, play = %s WHERE id = %s"
)
_GAMES = (
    "SELECT s.revision, s.mark, s.layout_mark, t.id, t.revision, t.changed_at, t.seconds_played, t.play "
    f"FROM {_SESSIONS} s JOIN {_TABLES} t ON t.session_id = s.id WHERE s.id = %s"
)
_SEEN = f"UPDATE {_TABLETS} SET seen_at = %s, socket = %s WHERE id = %s"
_CONNECTED = (
    f"SELECT id, paired FROM {_TABLETS} "
    "WHERE seen_at > %s AND school_class_id = %s AND socket <> '' AND NOT trial"
)


class GameRow(NamedTuple):
    table_id: int
    revision: int
    changed_at: float
    seconds_played: float
    play: str


def stamp_of(session_id: int) -> Stamp | None:
    return next((Stamp(*row) for row in read(_STAMP, session_id)), None)


def games_of(session_id: int) -> tuple[Stamp | None, list[GameRow]]:
    """In one statement, so that the stamp is that of the games."""
    found = read(_GAMES, session_id)
    return Stamp(*found[0][:3]) if found else None, [GameRow(*row[3:]) for row in found]


def move_on(session_id: int, before: Stamp, after: Stamp) -> bool:
    """False, with nothing written, unless the session is still at `before`."""
    return bool(
        _write(
            _MOVE_ON,
            after.revision,
            after.mark,
            after.layout_mark,
            session_id,
            before.mark,
            before.layout_mark,
        )
    )


def save_game(table: TableState, play: str) -> None:
    _write(_SAVE_GAME, table.revision, table.changed_at, table.seconds_played, play, table.id)


def add_event(table_id: int, key: str, time: datetime, seat: int | None, setup: str, moves: str) -> None:
    _write(_ADD_EVENT, _stored(time), table_id, key, seat, setup, moves)


def add_answer(answer: Answer) -> None:
    """Unlike `save`, it does not give the answer its id."""
    _write(_ADD_ANSWER, _stored(answer.time), *_values_of(answer))


def mark_seen(tablet_id: int, socket: str, time: datetime) -> None:
    _write(_SEEN, _stored(time), socket, tablet_id)


def tablets_seen(class_id: int, since: datetime) -> list[tuple[int, bool]]:
    """Each with whether it is paired."""
    return read(_CONNECTED, _stored(since), class_id)


def read(statement: str, *values: str | float | None) -> list[Any]:
    with connections["default"].cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall())


def _write(statement: str, *values: str | float | None) -> int:
    with connections["default"].cursor() as cursor:
        cursor.execute(statement, values)
        return int(cursor.rowcount)


def _stored(time: datetime) -> str | None:
    """Of all values, only a time is written differently for each database."""
    return connections["default"].ops.adapt_datetimefield_value(time)
