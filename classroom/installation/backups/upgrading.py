"""Bringing an older release's backup up to date, by running the migrations on a scratch database."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.migrations.executor import MigrationExecutor
from django.db.utils import ConnectionHandler

from classroom.installation.backups import copies, loading, schema, writing
from classroom.installation.backups.archive import Header


@contextmanager
def up_to_date(file: IO[bytes], header: Header) -> Iterator[IO[bytes]]:
    """The same backup, as this release would have made it."""
    if frozenset(header.migrations) == schema.known_migrations():
        yield file
        return
    # Named as an automatic copy, so that it expires even if this process is killed.
    place = copies.new_path("scratch")
    with (
        tempfile.TemporaryDirectory(prefix=place.name, dir=place.parent) as folder,
        Path(folder, "upgraded").open("w+b") as upgraded,
    ):
        with scratch_database(Path(folder, "scratch.sqlite3")):
            migrate_to(frozenset(header.migrations))
            with loading.alone():
                loading.load(file)
            migrate_to(schema.known_migrations())
            writing.write(upgraded)
        yield upgraded


@contextmanager
def scratch_database(path: Path) -> Iterator[None]:
    """It stands in for the default one in this thread, so that no migration can reach the real data."""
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
