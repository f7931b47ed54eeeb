"""`dedo backup FILE`: everything, in one file."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from classroom import data_folder
from classroom.installation.backups import writing
from classroom.installation.backups.archive import BackupError
from classroom.installation.models import SavedBackup


class Command(BaseCommand):
    help = "Write everything to one file. Dédo can go on serving meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="replaced if it exists")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            header = writing.save(_destination(file))
        except (BackupError, OSError, DatabaseError) as error:
            cause = getattr(error, "strerror", error)
            raise CommandError(f"{file} : {cause}. Aucune sauvegarde n’a été faite.") from error
        try:
            SavedBackup.objects.create(made_at=header.made_at)
        except DatabaseError as error:
            # A full disk is a good reason to make a backup elsewhere.
            self.stderr.write(f"Dédo n’a pas pu noter la date de cette sauvegarde ({error}).")
        self.stdout.write(f"Sauvegarde écrite dans {file}. Elle nomme les élèves : gardez-la en lieu sûr.")


def _destination(file: Path) -> Path:
    path = file.resolve()
    if path.exists() and not path.is_file():
        raise BackupError("il faut le nom d’un fichier")
    if path.parent == settings.DEDO_DATA.resolve() and path.name.startswith(
        ("dedo.sqlite3", data_folder.KEY_FILE, "start.lock")
    ):
        raise BackupError("Dédo se sert de ce fichier")
    return path
