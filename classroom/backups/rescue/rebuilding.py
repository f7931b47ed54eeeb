"""Replacing a SQLite file that cannot be used. The new one is built beside it, and the old one is kept."""

import glob
import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.core.management.sql import emit_post_migrate_signal
from django.db import DEFAULT_DB_ALIAS, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock, ReadWriteLock, Timeout

from classroom.backups.copies import backup_state, copies, copy_files
from classroom.backups.copies.archive import BackupError
from classroom.backups.copies.candidate import Candidate
from classroom.backups.copies.upgrading import build_from, scratch_database
from classroom.backups.rescue import damaged_file, earlier_release, salvage
from classroom.classes.models import Tablet

# A server shares the first while it has the file open, and lets go when it sees the second taken.
SERVING, REPLACING = "serving.lock", "replacing.lock"
READY = ".ready-"
PATIENCE_SECONDS = 60
RENAMING_TRIES = 50


@dataclass(frozen=True)
class Rebuilt:
    aside: Path | None
    # None if the old file was not read.
    salvaged: salvage.Salvaged | None = None


def rebuild(database: Path, candidate: Candidate, *, erase_again: bool, salvaging: bool) -> Rebuilt:
    """Replace the file by one built from a backup. Until the last step, a failure changes nothing."""
    with _sole_use_of_file(), copies.scratch_folder() as folder:
        new = folder / database.name
        with scratch_database(new):
            with candidate.open() as file:
                build_from(file, candidate.summary.header)
            _add_what_backups_leave_out()
            salvaged = _catch_up(database, folder, candidate, erase_again=erase_again, salvaging=salvaging)
        with new.open("r+b") as built:
            os.fsync(built.fileno())
        # From this renaming on, the swap is finished by whichever command comes next.
        _rename(new, Path(f"{database}{READY}{copies.new_path(copy_files.SET_ASIDE).name}"))
        aside = _swap(database)
    return Rebuilt(aside, salvaged)


def set_aside(database: Path) -> Rebuilt:
    """Move the file to the folder of copies, so that Dédo starts from nothing."""
    with _sole_use_of_file():
        return Rebuilt(_move_aside(database, copies.new_path(copy_files.SET_ASIDE)))


def finish_swap(database: Path | None) -> None:
    """Put in place a new file that a killed rebuild left ready. Call it before opening the database."""
    if database and _ready_for(database):
        with _sole_use_of_file():
            _swap(database)


def _ready_for(database: Path) -> list[Path]:
    return list(database.parent.glob(f"{glob.escape(database.name)}{READY}*"))


def _swap(database: Path) -> Path | None:
    """Return where the old file went. The new one's name says where, so that a second try agrees."""
    aside = None
    for ready in _ready_for(database):
        aside = _move_aside(database, copies.folder() / ready.name.removeprefix(database.name + READY))
        ready.chmod(0o600)
        _rename(ready, database)
    return aside


def is_being_replaced() -> bool:
    """Return whether a process is replacing the database's file."""
    file = settings.DEDO_DATA / REPLACING
    try:
        if file.exists():
            # The wait outlasts another server that is asking the same.
            with FileLock(file, 0.5):
                pass
    except Timeout:
        return True
    return False


@contextmanager
def _sole_use_of_file() -> Iterator[None]:
    """Have every server let go of the file.

    Windows renames no open file, and elsewhere a server would go on writing to the old one.
    """
    connection.close()
    with ExitStack() as held:
        try:
            held.enter_context(FileLock(settings.DEDO_DATA / REPLACING, PATIENCE_SECONDS))
            serving = ReadWriteLock(settings.DEDO_DATA / SERVING, PATIENCE_SECONDS, is_singleton=False)
            held.enter_context(serving.write_lock())
        except Timeout as error:
            raise BackupError("un autre Dédo se sert de la base de données : fermez-le") from error
        yield


@transaction.atomic
def _catch_up(
    database: Path, folder: Path, candidate: Candidate, *, erase_again: bool, salvaging: bool
) -> salvage.Salvaged | None:
    """Bring the copy up to date with what the old file can still tell, then with the logs."""
    with damaged_file.opened(database) as damaged:
        is_ours = candidate.summary.accounts & {backup_state.read().account, *damaged.accounts()}
        salvaged = None
        if salvaging and is_ours:
            with earlier_release.brought_up_to_date(damaged, folder / "earlier.sqlite3") as readable:
                salvaged = salvage.bring_back(readable)
    Tablet.objects.update(socket="")
    candidate.erased_since.reapply(erase=erase_again)
    return salvaged


def _add_what_backups_leave_out() -> None:
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())
    emit_post_migrate_signal(0, False, DEFAULT_DB_ALIAS)


def _move_aside(database: Path, aside: Path) -> Path | None:
    # The log goes first: left behind, it would be applied to the new file.
    for suffix in ("-shm", "-wal", ""):
        if (part := Path(f"{database}{suffix}")).exists():
            _rename(part, Path(f"{aside}{suffix}"))
    return aside if aside.exists() else None


def _rename(old: Path, new: Path) -> None:
    """Rename a file, with patience: on Windows, an antivirus or an indexer may have it open for a moment."""
    for _try in range(RENAMING_TRIES):
        try:
            old.replace(new)
        except PermissionError:
            time.sleep(0.1)
        else:
            return
    old.replace(new)
