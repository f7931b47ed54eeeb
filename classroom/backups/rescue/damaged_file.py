"""Reading the rows that a damaged SQLite file can still give, and knowing when some are missing."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec
from django.core.exceptions import ValidationError
from django.db.models import BinaryField, DateTimeField, Field, JSONField, Model

from classroom.backups.copies.summary import account_mark
from classroom.classes.models import Values
from classroom.machine.data_folder import read_only_uri
from classroom.teachers.models import Teacher

# So many unreadable ids in a row are taken for the end of a table.
LONGEST_GAP = 50_000

_UNREADABLE = (sqlite3.Error, UnicodeDecodeError, MemoryError)
_GARBLED = (ValidationError, ValueError, TypeError, OverflowError, msgspec.DecodeError)


class DamagedFile:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.incomplete: set[type[Model]] = set()
        """The models of which `rows` has had to skip something."""
        sequences = self._select("SELECT name, seq FROM sqlite_sequence")
        self.last_ids = {name: last for name, last in sequences if isinstance(last, int) and last < 2**40}
        """By table, the last id that it gave out."""

    def accounts(self) -> set[str]:
        """Return the mark of each account that can be read."""
        marks = set()
        for (joined,) in self._select(f"SELECT date_joined FROM {Teacher._meta.db_table}"):
            with suppress(*_GARBLED):
                marks.add(account_mark(datetime.fromisoformat(joined).replace(tzinfo=UTC)))
        return marks

    def migrations(self) -> set[tuple[str, str]]:
        """Return the app and name of each migration that the file is known to have had."""
        return set(self._select("SELECT app, name FROM django_migrations"))

    def has_columns_of(self, model: type[Model]) -> bool:
        """Tell whether the model's table is there, as this release has it."""
        found = self._select(f"SELECT name FROM pragma_table_info('{model._meta.db_table}')")
        return {name for (name,) in found} == {field.column for field in model._meta.local_concrete_fields}

    def rows(self, model: type[Model]) -> Iterator[Values]:
        """Yield the model's sound rows in order of id, as `QuerySet.values` would."""
        fields = model._meta.local_concrete_fields
        for stored in self._stored_rows(model):
            try:
                row = {it.attname: _value(it, value) for it, value in zip(fields, stored, strict=True)}
            except _GARBLED:
                self.incomplete.add(model)
            else:
                yield row

    def _stored_rows(self, model: type[Model]) -> Iterator[list[Any]]:
        """Yield the rows that can be read. A scan stops at a bad page, so it starts again one id further."""
        table = model._meta.db_table
        columns = ", ".join(f'"{field.column}"' for field in model._meta.local_concrete_fields)
        select, rowid, found = f"SELECT rowid, {columns} FROM {table} WHERE rowid", 0, 0
        while rowid <= min(found + LONGEST_GAP, self.last_ids.get(table, rowid)):
            try:
                for found, *values in self._database.execute(f"{select} > {rowid} ORDER BY rowid"):
                    rowid = max(rowid, found)
                    yield values
            except _UNREADABLE:
                self.incomplete.add(model)
            else:
                return
            rowid += 1
            # Python reads one row ahead, and so drops the last good one before a bad page.
            for _rowid, *values in self._select(f"{select} = {rowid}"):
                found = rowid
                yield values

    def _select(self, sql: str) -> Iterator[Any]:
        with suppress(*_UNREADABLE):
            yield from self._database.execute(sql)


@contextmanager
def opened(file: Path) -> Iterator[DamagedFile]:
    """Open the file read-only. One that does not open at all reads as empty."""
    try:
        # SQLite would delete the log of an empty file.
        uri = read_only_uri(file.absolute()) if file.stat().st_size else ":memory:"
        database = sqlite3.connect(uri, uri=True)
    except (OSError, sqlite3.Error):
        database = sqlite3.connect(":memory:")
    with closing(database):
        with suppress(*_UNREADABLE):
            # With this, SQLite reads a file that is shorter than its header says.
            database.execute("PRAGMA writable_schema = ON")
        yield DamagedFile(database)


def _value(field: "Field[Any, Any]", stored: Any) -> Any:
    """Return a stored value as the model has it, or raise one of `_GARBLED`."""
    if stored is None and field.null:
        return None
    if stored is None or (
        not isinstance(field, BinaryField) and (isinstance(stored, bytes) or "\0" in str(stored))
    ):
        raise ValueError(field)
    if isinstance(field, JSONField):
        return msgspec.json.decode(stored)
    if isinstance(field, DateTimeField):
        return datetime.fromisoformat(stored).replace(tzinfo=UTC)
    return field.to_python(stored)
