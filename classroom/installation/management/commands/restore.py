"""`dedo restore FILE`: put a backup in place of the present data."""

from argparse import ArgumentParser
from pathlib import Path
from typing import IO, Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError
from django.utils import timezone

from classroom.command import migrate
from classroom.installation.backups import copies, loading, restoring, schema
from classroom.installation.backups.archive import BackupError, Header
from classroom.installation.backups.upgrading import up_to_date
from classroom.installation.erasure.scrubbing import scrub
from classroom.installation.models import SavedBackup


class Command(BaseCommand):
    help = "Replace all the present data with a backup's, after keeping a copy. Dédo can go on serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="made by this release or an earlier one")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as backup:
                header, copy = self.restore(backup)
        except (BackupError, OSError, DatabaseError) as error:
            cause = " ".join(str(getattr(error, "strerror", None) or error).split())
            raise CommandError(f"{file} : {cause}. Rien n’a été restauré, ni effacé.") from error
        if file.resolve().parent != copies.folder().resolve():
            SavedBackup.objects.get_or_create(made_at=header.made_at)
        scrub()
        self.stdout.write(f"Sauvegarde du {timezone.localtime(header.made_at):%d/%m/%Y à %H:%M} restaurée.")
        if copy:
            self.stdout.write(f"Les données d’avant restent {copies.LIFETIME.days} jours dans {copy}")
            self.stdout.write("Un élève effacé depuis cette sauvegarde est revenu : effacez-le de nouveau.")

    def restore(self, backup: IO[bytes]) -> tuple[Header, Path | None]:
        header = loading.examine(backup)
        with up_to_date(backup, header) as current:
            if aside := restoring.set_aside_if_unusable():
                self.stdout.write(f"La base de données était inutilisable. Elle est mise de côté : {aside}")
                self.stdout.write("Si Dédo est ouvert, arrêtez-le et relancez-le.")
            migrate(settings.DEDO_DATA)
            if schema.applied_migrations() != schema.known_migrations():
                raise BackupError("la base de données vient d’une version plus récente : prenez-en une vide")
            return header, restoring.restore(current)
