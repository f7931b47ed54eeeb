"""The data folder's own copies: adding one, and deleting those whose time has come."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import OperationalError
from django.utils import timezone

from classroom.backups.copies import copy_files, erasure_log, retention, schema, writing
from classroom.backups.copies.archive import BackupError
from classroom.backups.copies.copy_files import Copy
from classroom.machine import data_folder, disk


def folder() -> Path:
    return Path(settings.DEDO_DATA, "copies")


def last_serial(*elsewhere: Path) -> int:
    files = (copy for each in (folder(), *elsewhere) for copy in copy_files.everything_in(each))
    erasures = erasure_log.read(settings.DEDO_DATA)
    return max([0, *(copy.serial for copy in files), *(erasure.serial for erasure in erasures)])


def new_path(label: str, *elsewhere: Path) -> Path:
    """Return the path of a copy later than any here or `elsewhere`. Whatever is put there expires."""
    folder().mkdir(mode=0o700, exist_ok=True)
    return folder() / copy_files.name_for(last_serial(*elsewhere) + 1, label)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Give a temporary folder that is named as a copy, so that it expires even if this process is killed."""
    with data_folder.scratch_folder(new_path("scratch")) as made:
        yield made


def keep(reason: str) -> Path:
    """Make a copy now, named after its reason, and return its path."""
    path = new_path(f"{reason}.dedo")
    writing.save(path)
    return path


def kept() -> list[Copy]:
    """Return the data folder's backups, the latest first."""
    return copy_files.backups_in(folder())


def expire(place: Path | None = None) -> None:
    """Delete a folder's surplus copies, but never its last good one."""
    place = place or folder()
    going = retention.surplus(
        copy_files.everything_in(place), erasure_log.read(settings.DEDO_DATA), timezone.now()
    )
    if any(copy.is_backup for copy in going):
        going -= {copy_files.last_good(place)}
    for copy in going:
        # One that is open elsewhere goes next time.
        with suppress(OSError):
            shutil.rmtree(copy.path) if copy.path.is_dir() else copy.path.unlink()


def before_migrating(plan: list[Any], **_signal: Any) -> None:
    """Keep a copy, on `pre_migrate`. With no copy, there is no migration."""
    if plan and schema.applied_migrations():
        with needed_to_migrate():
            keep("before-migration")


@contextmanager
def needed_to_migrate() -> Iterator[None]:
    """End the command with one line if the folder of copies cannot be used."""
    try:
        yield
    except (OSError, BackupError) as error:
        cause = disk.cause_of(error)
        if disk.is_for_want_of_room(error):
            raise OperationalError(cause) from error
        sys.exit(
            f"Dédo ne met pas ses données à jour, faute d’avoir pu les copier dans {folder()} ({cause})."
        )
