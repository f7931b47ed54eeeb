"""Making a backup of the database as it is at one instant, while others go on writing."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import IO, Any

from django.db import connection
from django.db.models import Model
from django.utils import timezone

from classroom.backups.copies import archive, schema
from classroom.backups.copies.archive import BackupError, Contents, Header
from classroom.machine.data_folder import whole_file


def write(file: IO[bytes]) -> Header:
    """Write a backup of the database, and return its header."""
    with _one_instant():
        migrations = schema.applied_migrations()
        if not migrations <= schema.known_migrations():
            raise BackupError("la base de données vient d’une version plus récente de Dédo")
        tables = schema.tables_after(migrations)
        contents = [
            Contents(name, list(schema.columns_of(model)), model._base_manager.count())
            for name, model in tables.items()
        ]
        header = Header(archive.FORMAT, version("dedo"), timezone.now(), sorted(migrations), contents)
        archive.pack(file, header, (row for model in tables.values() for row in _rows(model)))
    return header


def save(path: Path) -> Header:
    """Write a backup that appears whole, read back and private to its owner, or not at all."""
    with whole_file(path) as file:
        header = write(file)
        archive.verify(file)
    return header


def _rows(model: type[Model]) -> Iterator[tuple[Any, ...]]:
    names = (column.attname for column in schema.columns_of(model).values())
    return model._base_manager.order_by("pk").values_list(*names).iterator()


@contextmanager
def _one_instant() -> Iterator[None]:
    """Read the database as of one instant.

    `atomic` would take SQLite's write lock, and on PostgreSQL would see each new commit.
    """
    if connection.in_atomic_block:
        yield
        return
    postgresql = connection.vendor == "postgresql"
    with connection.cursor() as cursor:
        cursor.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" if postgresql else "BEGIN DEFERRED")
    try:
        yield
    finally:
        connection.rollback()
