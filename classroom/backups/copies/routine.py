"""The copies that nobody asks for: at start, at intervals, after `triggers`, and on quitting."""

import hashlib
import logging
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from io import BytesIO

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone
from filelock import FileLock, Timeout

from classroom.backups.copies import (
    backup_state,
    copies,
    copy_files,
    drive_copies,
    external_drive,
    triggers,
    write_mark,
    writing,
)
from classroom.backups.copies.archive import BackupError
from classroom.backups.copies.summary import account_mark, contents_mark, first_account
from classroom.machine import disk
from classroom.machine.data_folder import whole_file

# A district's database is large, and has its host's backups too.
EVERY = {"sqlite": timedelta(hours=1), "postgresql": timedelta(days=1)}
AFTER_FAILURE = timedelta(minutes=10)
# Where sessions end all day and a copy is slow, those asked for take a tenth of the time at most.
SLOW_SECONDS, REST_FACTOR = 30, 9
LOCK = "copies.lock"

logger = logging.getLogger(__name__)


class _NothingNew(Exception):
    pass


@dataclass
class Attempts:
    """How the last tries went. It is kept in memory, since a full disk is the likeliest failure."""

    tried_at: datetime | None = None
    failure: str = ""
    # By `time.monotonic`.
    resting_until: float = 0


attempts = Attempts()


def is_asked() -> bool:
    """Return whether one of the `triggers` calls for a copy now."""
    return time.monotonic() >= attempts.resting_until and triggers.is_asked()


def is_due() -> bool:
    """Return whether to copy now. The wall clock goes on while a laptop sleeps, and may move either way."""
    try:
        with FileLock(settings.DEDO_DATA / LOCK, 0):
            pass
    except Timeout:
        return False
    except OSError:
        # The copy will meet the same error, and report it.
        pass
    if attempts.tried_at is None or is_asked():
        return True
    if attempts.failure:
        return abs(timezone.now() - attempts.tried_at) >= AFTER_FAILURE
    checked_at = backup_state.read().checked_at
    return checked_at is None or abs(timezone.now() - checked_at) >= EVERY[connection.vendor]


@contextmanager
def put_off() -> Iterator[None]:
    """Begin no copy during a long run of writes, which it would slow, and of which it would hold a part."""
    with ExitStack() as held:
        # A copy that does not end, or a lock that cannot be made, must not stop the work.
        with suppress(OSError):
            held.enter_context(FileLock(settings.DEDO_DATA / LOCK, 60))
        yield


def confirm_unchanged() -> bool:
    """Return whether the last copy is intact and nothing has been written since, without reading a row."""
    noted, mark = backup_state.read(), write_mark.read()
    if triggers.is_pending() or not (mark and mark.follows(noted.written) and _is_intact(noted)):
        return False
    attempts.tried_at, attempts.failure = timezone.now(), ""
    with suppress(OSError):
        backup_state.update(checked_at=timezone.now())
    return True


def copy_if_changed() -> bool:
    """Return whether a copy now holds everything. If not, `attempts` says why."""
    attempts.tried_at, began = timezone.now(), time.monotonic()
    try:
        with FileLock(settings.DEDO_DATA / LOCK, 300):
            triggers.clear()
            _copy()
    except Exception as error:
        # Garbled rows fail in any number of ways.
        known = isinstance(error, OSError | BackupError | DatabaseError)
        attempts.failure = disk.cause_of(error)
        logger.error("No automatic copy could be made: %s", error, exc_info=not known)
        # The request may still be there, in a folder that cannot be written.
        attempts.resting_until = time.monotonic() + SLOW_SECONDS
        return False
    finally:
        if (seconds := time.monotonic() - began) > SLOW_SECONDS:
            attempts.resting_until = time.monotonic() + REST_FACTOR * seconds
    attempts.failure = ""
    return True


def thin_and_update_drive(patience: float = 0) -> None:
    """Thin the copies and update the external drive. It is done often: a key may be in for minutes only."""
    with suppress(Timeout), FileLock(settings.DEDO_DATA / LOCK, patience):
        copies.expire()
        for place in external_drive.within_reach():
            try:
                drive_copies.bring_up_to_date(place)
            except (OSError, BackupError) as error:
                # A key that was pulled out meanwhile is only unplugged.
                if external_drive.within_reach():
                    with suppress(OSError):
                        backup_state.update(place_failure=disk.cause_of(error))


def _copy() -> None:
    if (owner := first_account()) is None:
        return
    noted, places, written = backup_state.read(), external_drive.within_reach(), write_mark.read()
    path, kept = copies.new_path(copy_files.ROUTINE, *places), copies.kept()
    try:
        # Otherwise the copy would take the last of the room, and moves would be refused.
        disk.expect_room(disk.FULL_BYTES + (2 * kept[0].size if kept else 0))
    except OSError:
        for place in places:
            writing.write(content := BytesIO())
            drive_copies.put(place, path.name, content.getvalue())
        raise
    try:
        with whole_file(path) as file:
            writing.write(file)
            contents = contents_mark(file)
            if contents == noted.contents and _is_intact(noted):
                raise _NothingNew
    except _NothingNew:
        backup_state.update(checked_at=timezone.now(), written=written)
    else:
        backup_state.update(
            checked_at=timezone.now(),
            written=written,
            latest=path.name,
            contents=contents,
            digest=_digest(path.name),
            account=account_mark(owner.date_joined),
        )


def _is_intact(noted: backup_state.BackupState) -> bool:
    """Return whether the last routine copy is still the latest here, with the bytes that were read back."""
    latest = [copy.name for copy in copies.kept()[:1]]
    try:
        return bool(noted.contents) and latest == [noted.latest] and _digest(noted.latest) == noted.digest
    except OSError:
        return False


def _digest(name: str) -> str:
    with (copies.folder() / name).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
