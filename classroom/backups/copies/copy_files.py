"""A folder of copies: how its files are named, and which of them can be trusted."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from django.utils import timezone

from classroom.backups.copies import archive, locked
from classroom.backups.copies.archive import BackupError

ROUTINE = "automatic.dedo"
SET_ASIDE = "unusable.sqlite3"

# The date is in the name, since copying a folder may change its files' own dates.
# A serial gives the order, since the clock may be wrong. Earlier releases gave none.
_STAMP = "%Y%m%dT%H%M%S.%f%z"
_NAME = re.compile(r"(\d{8}T\d{6}\.\d{6}\+0000)-(?:(\d{1,9})-)?(.+)")


@dataclass(frozen=True, order=True)
class Copy:
    serial: int
    made_at: datetime
    label: str
    path: Path

    @property
    def name(self) -> str:
        """Return its name, which is the same here and on the external drive, where it is locked."""
        return self.path.name.removesuffix(locked.SUFFIX)

    @property
    def is_locked(self) -> bool:
        return self.path.name.endswith(locked.SUFFIX)

    @property
    def is_backup(self) -> bool:
        return self.label.endswith(".dedo")

    @property
    def is_set_aside(self) -> bool:
        """Return whether it is a damaged database, or the log that goes with one."""
        return self.label.startswith(SET_ASIDE)

    @property
    def size(self) -> int:
        try:
            return self.path.stat().st_size
        except OSError:
            return 0

    def is_good(self) -> bool:
        """Return whether it reads back whole."""
        try:
            with locked.opened(self.path) as file:
                archive.verify(file)
        except (OSError, BackupError):
            return False
        return True


def name_for(serial: int, label: str) -> str:
    return f"{timezone.now().astimezone(UTC).strftime(_STAMP)}-{serial:06}-{label}"


def everything_in(folder: Path) -> list[Copy]:
    """Return Dédo's own files in a folder, the latest first."""
    found = []
    try:
        paths = list(folder.iterdir())
    except OSError:
        return []
    for path in paths:
        if parts := _NAME.fullmatch(path.name):
            try:
                made_at = datetime.strptime(parts[1], _STAMP)  # noqa: DTZ007
            except ValueError:
                continue
            found.append(Copy(int(parts[2] or 0), made_at, parts[3].removesuffix(locked.SUFFIX), path))
    return sorted(found, reverse=True)


def backups_in(*folders: Path) -> list[Copy]:
    """Return the folders' backups, the latest first. One that is in several is there as many times."""
    found = (copy for folder in folders for copy in everything_in(folder) if copy.is_backup)
    return sorted(found, key=lambda copy: (copy.serial, copy.made_at), reverse=True)


def last_good(*folders: Path) -> Copy | None:
    return next((copy for copy in backups_in(*folders) if copy.is_good()), None)
