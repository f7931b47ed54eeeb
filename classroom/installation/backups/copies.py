"""The copies that Dédo makes by itself before it changes the whole database, and their expiry."""

import shutil
import sys
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils import timezone

from classroom.installation.backups import schema, writing
from classroom.installation.backups.archive import BackupError

LIFETIME = timedelta(days=30)
# The date is in the name, since copying a folder may change its files' own dates.
_STAMP = "%Y%m%dT%H%M%S.%f%z"


@dataclass(frozen=True)
class Copy:
    path: Path
    made_at: datetime

    @property
    def expires_at(self) -> datetime:
        return self.made_at + LIFETIME


def folder() -> Path:
    return Path(settings.DEDO_DATA, "copies")


def new_path(label: str) -> Path:
    """Whatever is put there expires."""
    folder().mkdir(mode=0o700, exist_ok=True)
    return folder() / f"{datetime.now(UTC).strftime(_STAMP)}-{label}"


def keep(reason: str) -> Path:
    path = new_path(f"{reason}.dedo")
    writing.save(path)
    return path


def kept() -> list[Copy]:
    """The latest first. Files that someone else put in the folder are not ours to delete."""
    found = []
    for path in sorted(folder().glob("*"), reverse=True):
        with suppress(ValueError):
            found.append(Copy(path, datetime.strptime(path.name.partition("-")[0], _STAMP)))  # noqa: DTZ007
    return found


def expire() -> None:
    for copy in kept():
        if copy.expires_at <= timezone.now():
            # One that is open elsewhere goes next time.
            with suppress(OSError):
                shutil.rmtree(copy.path) if copy.path.is_dir() else copy.path.unlink()


def before_migrating(plan: list[Any], **_signal: Any) -> None:
    """Receives `pre_migrate`. With no copy, there is no migration."""
    if plan and schema.applied_migrations():
        try:
            keep("before-migration")
        except (OSError, BackupError) as error:
            cause = getattr(error, "strerror", error)
            sys.exit(
                f"Dédo ne met pas ses données à jour, faute d’avoir pu les copier dans {folder()} ({cause})."
            )
