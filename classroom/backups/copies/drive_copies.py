"""Writing to the external drive, which gets nothing but locked copies."""

import os
from contextlib import suppress
from datetime import timedelta
from io import BytesIO
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from classroom.backups.copies import (
    archive,
    backup_state,
    copies,
    copy_files,
    erasure_log,
    external_drive,
    locked,
    withdrawal_log,
)
from classroom.backups.copies.archive import BackupError
from classroom.backups.copies.summary import locking_key
from classroom.backups.locking.keyring import Key
from classroom.machine.data_folder import expect_writable, whole_file

NOTED_EVERY = timedelta(hours=1)


def bring_up_to_date(found: Path) -> None:
    """Give the drive the latest copy, and lock any plain one there. Raises OSError or BackupError."""
    noted, now, mark = backup_state.read(), timezone.now(), external_drive.mark_of(found)
    folders = external_drive.own_folders(found.parent, mark)
    erasure_log.add(settings.DEDO_DATA, erasure_log.read(*folders))
    place = external_drive.make_folder(found.parent, mark)
    # Before it is written to as well, since it may be full.
    copies.expire(place)
    key = _put_key_files(place)
    erasure_log.add(place, erasure_log.read(settings.DEDO_DATA))
    withdrawal_log.share_with(place, *folders)
    for folder in folders:
        _replace_plain_copies(folder, place, key)
        copies.expire(place)
    latest = copies.folder() / noted.latest
    is_new = latest.is_file() and not (place / f"{latest.name}{locked.SUFFIX}").exists()
    if is_new:
        archive.verify(content := BytesIO(latest.read_bytes()))
        _put(place, latest.name, content.getvalue(), key)
        copies.expire(place)
    is_stale = noted.reached_at is None or abs(now - noted.reached_at) >= NOTED_EVERY
    if is_new or is_stale or noted.place_failure or noted.place != str(place):
        # A drive that refuses writes is told of at once, though it has nothing new to take.
        expect_writable(place)
        reached_at = now if copy_files.backups_in(place) else noted.reached_at
        backup_state.update(place=str(place), reached_at=reached_at, place_failure="")


def put(place: Path, name: str, content: bytes) -> None:
    """Write a backup that this computer has no room to keep."""
    _put(place, name, content, _put_key_files(place))


def _put_key_files(place: Path) -> Key:
    """Return the key to lock with, once the password and the words open it from the drive alone."""
    key = locking_key()
    for name, content in locked.companions(key).items():
        if not (place / name).is_file() or (place / name).read_bytes() != content:
            with whole_file(place / name, private=False) as file:
                file.write(content)
    return key


def _put(place: Path, name: str, content: bytes, key: Key) -> None:
    with whole_file(place / f"{name}{locked.SUFFIX}", private=False) as file:
        file.write(locked.lock(content, key))
        file.flush()
        if locked.plain(file).read() != content:
            raise BackupError("la copie ne se relit pas")


def _replace_plain_copies(folder: Path, place: Path, key: Key) -> None:
    """Move an earlier release's copies to `place`, each locked and read back before its plain one goes."""
    for copy in copy_files.everything_in(folder):
        if copy.is_locked and folder != place:
            copy.path.replace(place / copy.path.name)
        elif not copy.is_locked and copy.path.is_file():
            if copy.is_backup and not (place / f"{copy.name}{locked.SUFFIX}").exists():
                _put(place, copy.name, copy.path.read_bytes(), key)
            _wipe(copy.path)
    if folder != place:
        for path in folder.glob("cle-*"):
            path.unlink() if (place / path.name).exists() else path.replace(place / path.name)
        for name in (erasure_log.FILE, withdrawal_log.FILE, locked.READ_ME.name):
            (folder / name).unlink(missing_ok=True)
        # It stays if someone has put other files in it.
        with suppress(OSError):
            folder.rmdir()


def _wipe(path: Path) -> None:
    """Overwrite the file, then delete it: any undelete program would bring back one that is only deleted."""
    with path.open("r+b") as file:
        file.write(bytes(path.stat().st_size))
        file.flush()
        os.fsync(file.fileno())
    path.unlink()
