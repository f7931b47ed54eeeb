"""Bringing an older release's backup up to date, by running the migrations on a scratch database."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.migrations.executor import MigrationExecutor
from django.db.utils import ConnectionHandler

from classroom.backups.copies import copies, loading, schema, writing
from classroom.backups.copies.archive import Header


@contextmanager
def up_to_date(file: IO[bytes], header: Header) -> Iterator[IO[bytes]]:
    """Give the same backup, as this release would have made it."""
    if frozenset(header.migrations) == schema.known_migrations():
        yield file
        return
    with copies.scratch_folder() as folder, (folder / "upgraded").open("w+b") as upgraded:
        with scratch_database(folder / "scratch.sqlite3"):
            build_from(file, header)
            writing.write(upgraded)
        yield upgraded


def build_from(file: IO[bytes], header: Header) -> None:
    """Fill an empty database with a backup of any release, and bring it up to date."""
    migrate_to(frozenset(header.migrations))
    with loading.locked_against_writes():
        loading.load(file)
    migrate_to(schema.known_migrations())


@contextmanager
def scratch_database(path: Path) -> Iterator[None]:
    """Stand a SQLite file in for the database in this thread, so that nothing reaches the real data."""
    options = {"init_command": "PRAGMA synchronous=OFF"}
    sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}
    real = connections[DEFAULT_DB_ALIAS]
    connections[DEFAULT_DB_ALIAS] = ConnectionHandler({DEFAULT_DB_ALIAS: sqlite})[DEFAULT_DB_ALIAS]
    try:
        yield
    finally:
        connection.close()
        connections[DEFAULT_DB_ALIAS] = real


def migrate_to(migrations: schema.Migrations) -> None:
    executor = MigrationExecutor(connections[DEFAULT_DB_ALIAS])
    due = [key for key in schema.in_order(migrations) if key not in executor.loader.applied_migrations]
    executor.migrate(due, [(executor.loader.graph.nodes[key], False) for key in due])
