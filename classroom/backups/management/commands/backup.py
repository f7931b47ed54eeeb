"""`dedo backup FILE`: everything, in one file."""

import shutil
import sqlite3
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from classroom.backups.copies import backup_state, erasure_log, withdrawal_log, writing
from classroom.backups.copies.archive import BackupError
from classroom.backups.copies.upgrading import scratch_database
from classroom.backups.data_setup import expect_sound_data
from classroom.backups.locking import keyring, typed_password
from classroom.backups.models import SavedBackup
from classroom.backups.rescue import diagnosis
from classroom.machine import data_folder, disk


class Command(BaseCommand):
    help = "Write everything to one file. Dédo can go on serving meanwhile."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="replaced if it exists")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            path = _destination(file)
            with _readable(path.parent):
                header = writing.save(path)
        except (BackupError, OSError, DatabaseError, sqlite3.Error) as error:
            if disk.sqlite_code(error) in diagnosis.CORRUPT:
                advice = diagnosis.DatabaseTrouble("damaged", disk.cause_of(error)).for_a_terminal()
                raise CommandError(f"{advice} Aucune sauvegarde n’a été faite.") from error
            raise CommandError(
                f"{file} : {disk.cause_of(error)}. Aucune sauvegarde n’a été faite."
            ) from error
        try:
            SavedBackup.objects.create(made_at=header.made_at)
        except DatabaseError as error:
            # A full disk is a good reason to make a backup elsewhere.
            self.stderr.write(f"Dédo n’a pas pu noter la date de cette sauvegarde ({disk.cause_of(error)}).")
        self.stdout.write(f"Sauvegarde écrite dans {file}. Elle nomme les élèves : gardez-la en lieu sûr.")


@contextmanager
def _readable(room: Path) -> Iterator[None]:
    """Make the database readable, from a copy in `room` where SQLite cannot write its log's index."""
    database = diagnosis.database_file()
    try:
        expect_sound_data(existing=True)
    except sqlite3.Error as error:
        if database is None or disk.sqlite_code(error) == sqlite3.SQLITE_BUSY:
            raise
    else:
        yield
        return
    with data_folder.scratch_folder(room / "dedo") as folder:
        for suffix in ("", "-wal"):
            if (part := Path(f"{database}{suffix}")).exists():
                shutil.copyfile(part, Path(folder, part.name))
        with scratch_database(Path(folder, database.name)):
            yield


def _destination(file: Path) -> Path:
    path = file.resolve()
    if path.exists() and not path.is_file():
        raise BackupError("il faut le nom d’un fichier")
    ours = (
        "dedo.sqlite3",
        data_folder.KEY_FILE,
        backup_state.FILE,
        keyring.FILE,
        typed_password.FILE,
        erasure_log.FILE,
        withdrawal_log.FILE,
        disk.RESERVE_FILE,
    )
    if path.parent == settings.DEDO_DATA.resolve() and (path.name.startswith(ours) or path.suffix == ".lock"):
        raise BackupError("Dédo se sert de ce fichier")
    return path
