"""The few statements that every move runs, in plain SQL, which costs a fraction of the ORM."""

from datetime import datetime
from operator import attrgetter

from django.db import connections, models

from classroom.classes.models import Tablet
from classroom.sessions.models import Answer, Event, Table


def _insertion(model: type[models.Model], *columns: str) -> str:
    names, blanks = ", ".join(f'"{column}"' for column in columns), ", ".join(["%s"] * len(columns))
    return f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({blanks})"


_ANSWERED = [field.attname for field in Answer._meta.concrete_fields if field.name not in {"id", "time"}]
_values_of = attrgetter(*_ANSWERED)

_ADD_ANSWER = _insertion(Answer, "time", *_ANSWERED)
_ADD_EVENT = _insertion(Event, "time", "table_id", "key", "seat", "setup", "moves")
_STAMP = f"SELECT revision, changed_at FROM {Table._meta.db_table} WHERE id = %s"
_MOVE_ON = (
    f"UPDATE {Table._meta.db_table} SET revision = %s, changed_at = %s, seconds_played = %s, play = %s "
    "WHERE id = %s AND revision = %s AND changed_at = %s"
)
_SEEN = f"UPDATE {Tablet._meta.db_table} SET seen_at = %s, socket = %s WHERE id = %s"

Stamp = tuple[int, float]
"""A table's revision, and when it last played."""


def stamp_of(table_id: int) -> Stamp | None:
    with connections["default"].cursor() as cursor:
        cursor.execute(_STAMP, [table_id])
        stamp: Stamp | None = cursor.fetchone()
    return stamp


def move_on(table_id: int, before: Stamp, after: Stamp, seconds_played: float, play: str) -> bool:
    """False, with nothing written, unless the table is still at `before`."""
    with connections["default"].cursor() as cursor:
        cursor.execute(_MOVE_ON, [*after, seconds_played, play, table_id, *before])
        return bool(cursor.rowcount)


def add_event(table_id: int, key: str, time: datetime, seat: int | None, setup: str, moves: str) -> None:
    _write(_ADD_EVENT, time, table_id, key, seat, setup, moves)


def add_answer(answer: Answer) -> None:
    """Unlike `save`, it does not give the answer its id."""
    _write(_ADD_ANSWER, answer.time, *_values_of(answer))


def mark_seen(tablet_id: int, socket: str, time: datetime) -> None:
    _write(_SEEN, time, socket, tablet_id)


def _write(statement: str, time: datetime, *plain: str | float | None) -> None:
    """Of all these values, only a time is written differently for each database."""
    database = connections["default"]
    with database.cursor() as cursor:
        cursor.execute(statement, [database.ops.adapt_datetimefield_value(time), *plain])
