"""Django's `migrate`, made so that being killed at any point leaves a database that can be migrated."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.commands import migrate
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from classroom.backups.copies import copies
from classroom.backups.copies.upgrading import scratch_database
from classroom.machine import data_folder


class Command(migrate.Command):
    """Migrates all or nothing. Django commits a migration that has indexes before noting that it has run."""

    help = "Bring the database up to date, after keeping a copy. Every other command does so by itself."

    def handle(self, *args: Any, **options: Any) -> None:
        self._transaction = ExitStack()
        with ExitStack() as whole:
            if connection.vendor == "sqlite" and _may_write(options):
                whole.enter_context(_on_a_scratch_copy())
            with self._transaction:
                super().handle(*args, **options)

    def migration_progress_callback(self, action: str, migration: Any = None, fake: bool = False) -> None:
        """On PostgreSQL, put each migration and its record in one transaction."""
        if connection.vendor == "postgresql" and action == "apply_start" and migration.atomic:
            self._transaction.enter_context(transaction.atomic())
        elif action == "apply_success":
            self._transaction.close()
        super().migration_progress_callback(action, migration, fake)


def _may_write(options: dict[str, Any]) -> bool:
    if options["plan"] or options["check_unapplied"]:
        return False
    executor = MigrationExecutor(connection)
    return bool(options["app_label"] or executor.migration_plan(executor.loader.graph.leaf_nodes()))


@contextmanager
def _on_a_scratch_copy() -> Iterator[None]:
    """Stand a copy in for the database, then write it back in one transaction, with SQLite's backup."""
    connection.ensure_connection()
    real = connection.connection
    data_folder.keep_private(settings.DEDO_DATA)
    before = real.execute("PRAGMA data_version").fetchall()
    with ExitStack() as held:
        with copies.needed_to_migrate():
            path = Path(held.enter_context(copies.scratch_folder()), "scratch.sqlite3")
        scratch = held.enter_context(closing(sqlite3.connect(path)))
        scratch.execute("PRAGMA synchronous=OFF")
        real.backup(scratch)
        with scratch_database(path):
            yield
        if real.execute("PRAGMA data_version").fetchall() != before:
            sys.exit("Un autre Dédo écrit dans la base de données : fermez-le, puis recommencez.")
        scratch.backup(real)
    # The log is now as large as the database.
    real.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
