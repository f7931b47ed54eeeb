"""The few statements that every move runs, in plain SQL, which costs a fraction of the ORM."""

from datetime import datetime
from functools import cache
from typing import Any

from django.db import connections, models

from classroom.classes.models import Tablet
from classroom.sessions.models import Table

_STAMP = f"SELECT revision, changed_at FROM {Table._meta.db_table} WHERE id = %s"
_MOVE_ON = (
    f"UPDATE {Table._meta.db_table} SET revision = %s, changed_at = %s, seconds_played = %s, play = %s "
    "WHERE id = %s AND revision = %s AND changed_at = %s"
)
_SEEN = f"UPDATE {Tablet._meta.db_table} SET socket = %s, seen_at = %s WHERE id = %s"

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


def insert(row: models.Model) -> None:
    """As `save` would, but with no signal, and `row` does not learn its id."""
    database = connections["default"]
    statement, fields = _insertion(type(row))
    values = [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]
    with database.cursor() as cursor:
        cursor.execute(statement, values)


def mark_seen(tablet_id: int, socket: str, time: datetime) -> None:
    database = connections["default"]
    with database.cursor() as cursor:
        cursor.execute(_SEEN, [socket, database.ops.adapt_datetimefield_value(time), tablet_id])


@cache
def _insertion(model: type[models.Model]) -> tuple[str, list[Any]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    return (
        f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})",
        fields,
    )
