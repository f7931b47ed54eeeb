"""The few statements that every move runs, in plain SQL, which costs a fraction of the ORM."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper
from msgspec.structs import astuple

from classroom.classes.models import Tablet
from classroom.classes.models.records import new_uid
from classroom.evidence.models import Answer
from classroom.sessions.models import Event, Session, Table
from classroom.sessions.room.state import Stamp, TableState
from classroom.sessions.transport.database import own_connection


def _insertion(model: type[models.Model], *columns: str) -> str:
    names, blanks = ", ".join(f'"{column}"' for column in columns), ", ".join(["%s"] * len(columns))
    return f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({blanks})"


_DRAWN = ("uid", "time", "entered_at")
_ANSWER_DEFAULTS = {
    each.attname: each.get_default()
    for each in Answer._meta.concrete_fields
    if each.name not in {"id", *_DRAWN}
}
_SESSIONS, _TABLES, _TABLETS = (model._meta.db_table for model in (Session, Table, Tablet))

_ADD_ANSWER = _insertion(Answer, *_DRAWN, *_ANSWER_DEFAULTS)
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
    """Return a session's games and its stamp, read in one statement so that the two agree."""
    found = read(_GAMES, session_id)
    return Stamp(*found[0][:3]) if found else None, [GameRow(*row[3:]) for row in found]


class Writer:
    """The statements of one change. They go straight to the driver: Django's cursor doubles their cost."""

    def __init__(self, database: BaseDatabaseWrapper) -> None:
        self._database = database

    def move_on(self, session_id: int, before: Stamp, after: Stamp) -> bool:
        """Give a session its next stamp. Return False, with nothing written, unless it is at `before`."""
        return bool(self._run(_MOVE_ON, *astuple(after), session_id, before.mark, before.layout_mark))

    def save_game(self, table: TableState, play: str) -> None:
        self._run(_SAVE_GAME, table.revision, table.changed_at, table.seconds_played, play, table.id)

    def add_event(
        self, table_id: int, key: str, time: datetime, seat: int | None, setup: str, moves: str
    ) -> None:
        self._run(_ADD_EVENT, self._stored(time), table_id, key, seat, setup, moves)

    def add_answer(self, given: Mapping[str, Any]) -> None:
        """Insert an answer. The fields that are not given take their defaults."""
        time = self._stored(given["time"])
        values = map(given.get, _ANSWER_DEFAULTS, _ANSWER_DEFAULTS.values())
        self._run(_ADD_ANSWER, new_uid(), time, time, *values)

    def _run(self, statement: str, *values: object) -> int:
        """Run a statement, and return how many rows it changed."""
        database = self._database
        changed: int = database.connection.execute(_worded_for(database.vendor, statement), values).rowcount
        return changed

    def _stored(self, time: datetime) -> str | datetime:
        """Return a UTC time as Django stores it. No other value differs between the databases."""
        return str(time).removesuffix("+00:00") if self._database.vendor == "sqlite" else time


@cache
def _worded_for(vendor: str, statement: str) -> str:
    return statement.replace("%s", "?") if vendor == "sqlite" else statement


def mark_seen(sockets: Iterable[tuple[int, str]], time: datetime) -> None:
    with own_connection().cursor() as cursor:
        stored = cursor.db.ops.adapt_datetimefield_value(time)
        cursor.executemany(_SEEN, [(stored, socket, tablet_id) for tablet_id, socket in sockets])


def tablets_seen(class_id: int, since: datetime) -> list[tuple[int, bool]]:
    """Return the tablets of a class that were seen lately, each with whether it is paired."""
    return read(_CONNECTED, own_connection().ops.adapt_datetimefield_value(since), class_id)


def read(statement: str, *values: str | float | None) -> list[Any]:
    with own_connection().cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall())
