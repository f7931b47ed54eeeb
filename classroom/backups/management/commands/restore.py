"""`dedo restore FILE`: put a backup in place of the present data."""

import getpass
import sqlite3
import sys
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError
from django.utils import timezone

from classroom.backups.copies import external_drive, locked, restoring, schema
from classroom.backups.copies.archive import BackupError
from classroom.backups.copies.candidate import Candidate
from classroom.backups.copies.erased import log_waiting_erasures
from classroom.backups.copies.resuming import resume_copies
from classroom.backups.data_setup import migrate
from classroom.backups.erasure.scrubbing import scrub
from classroom.backups.models import SavedBackup
from classroom.backups.rescue import diagnosis, rebuilding
from classroom.machine import disk


class Command(BaseCommand):
    help = "Replace all the present data with a backup's, after keeping a copy. Dédo can go on serving."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", type=Path, metavar="FILE", help="made by this release or an earlier one, locked or not"
        )
        parser.add_argument(
            "--keep-erased", action="store_true", help="bring back the pupils erased since the backup"
        )

    def handle(self, *args: Any, file: Path, keep_erased: bool, **options: Any) -> None:
        try:
            _log_waiting_erasures()
            candidate = _unlocked(file)
            copy = self.restore(candidate, erase_again=not keep_erased)
        except (BackupError, OSError, DatabaseError, sqlite3.Error) as error:
            raise CommandError(
                f"{file} : {disk.cause_of(error)}. Rien n’a été restauré, ni effacé."
            ) from error
        key = resume_copies(candidate)
        made_at, back = candidate.summary.header.made_at, candidate.erased_since
        if candidate.is_from_outside:
            SavedBackup.objects.get_or_create(made_at=made_at)
        scrub()
        self.stdout.write(f"Sauvegarde du {timezone.localtime(made_at):%d/%m/%Y à %H:%M} restaurée.")
        if copy:
            self.stdout.write(f"Les données d’avant restent dans {copy}")
        if key and not key.password_hash:
            self.stdout.write("Si le mot de passe est oublié : « dedo reset_password ».")
        if back:
            fate = "Ils sont revenus." if keep_erased else "Ils le sont de nouveau (voir --keep-erased)."
            counts = f"{len(back.pupils)} élève(s), {len(back.classes)} classe(s)"
            self.stdout.write(f"Effacés depuis cette sauvegarde : {counts}. {fate}")

    def restore(self, candidate: Candidate, *, erase_again: bool) -> Path | None:
        """Restore the backup, and return the copy of what was there, if one could be made."""
        if database := diagnosis.database_file():
            rebuilding.finish_swap(database)
            damaged = diagnosis.examine("indexes") is not None
            if damaged or not schema.applied_migrations() <= schema.known_migrations():
                rebuilt = rebuilding.rebuild(database, candidate, erase_again=erase_again, salvaging=damaged)
                self.report(rebuilt)
                return None
        migrate(settings.DEDO_DATA)
        with candidate.open() as backup:
            header = candidate.summary.header
            return restoring.restore(backup, header, candidate.erased_since, erase_again=erase_again)

    def report(self, rebuilt: rebuilding.Rebuilt) -> None:
        if rebuilt.aside:
            self.stdout.write(
                f"La base de données était inutilisable. Elle est mise de côté : {rebuilt.aside}"
            )
        if (salvaged := rebuilt.salvaged) is None:
            self.stdout.write("Dédo n’y a rien relu : ce qui date d’après la sauvegarde est à refaire.")
            return
        counts = f"{salvaged.answers} réponse(s), {salvaged.notes} observation(s)"
        self.stdout.write(f"Dédo y a relu ce qui est plus récent que la sauvegarde, dont {counts}.")
        if salvaged.lost:
            self.stdout.write(f"Illisible en partie, donc à vérifier : {', '.join(salvaged.lost)}.")


def _log_waiting_erasures() -> None:
    """Log an erasure that was killed since the last start, if the database can be read."""
    with suppress(DatabaseError, sqlite3.Error):
        log_waiting_erasures()


def _unlocked(file: Path) -> Candidate:
    """Read a backup, asking for the password or the recovery words if no key of this computer opens it."""
    folders = external_drive.on_any_drive()
    try:
        return Candidate.at(file, *folders)
    except locked.Locked:
        locked.key_files_for(file, *folders)
    # Never an argument, which other accounts could read in the list of processes.
    if sys.stdin and sys.stdin.isatty():
        typed = getpass.getpass("Cette sauvegarde est verrouillée. Mot de passe, ou mots de secours : ")
    else:
        typed = sys.stdin.buffer.readline().decode(errors="replace").rstrip("\r\n") if sys.stdin else ""
    if not typed:
        raise BackupError(
            "cette sauvegarde est verrouillée : donnez son mot de passe ou ses mots sur l’entrée standard"
        )
    locked.learn_key(file, typed, *folders)
    return Candidate.at(file, *folders)
