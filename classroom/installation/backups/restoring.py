"""Restoring a backup over the present data, which a running server may be using."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from django.db import DatabaseError, OperationalError, connection
from django.db.models import Max

from classroom.classes.models import Tablet
from classroom.installation.backups import copies, loading, schema
from classroom.installation.models import PendingScrub, SavedBackup
from classroom.sessions.models import Session
from classroom.sessions.room import store
from classroom.sessions.room.presence import connected_tablets
from classroom.sessions.transport.publishing import announce
from classroom.teachers.models import Teacher


def restore(file: IO[bytes]) -> Path | None:
    """All or nothing, from a backup that is up to date. Gives the copy of what was there, if anything was."""
    copy = None
    try:
        with loading.alone(), _keeping_tablets_in_step():
            saved = list(SavedBackup.objects.all())
            if Teacher.objects.exists():
                copy = copies.keep("before-restore")
            loading.load(file)
            SavedBackup.objects.bulk_create(saved, ignore_conflicts=True)
            if copy:
                # What was replaced lingers in free pages, and would outlive its copy.
                PendingScrub.objects.create()
    except Exception:
        if copy:
            copy.unlink()
        raise
    return copy


def set_aside_if_unusable() -> Path | None:
    """Move a SQLite file that is corrupt, or a later release's, among the copies. Gives where it went."""
    if connection.vendor != "sqlite" or _is_usable():
        return None
    connection.close()
    database, aside = connection.settings_dict["NAME"], copies.new_path("unusable.sqlite3")
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{database}{suffix}")).exists():
            part.rename(f"{aside}{suffix}")
    return aside


def _is_usable() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA integrity_check(1)")
            return cursor.fetchone() == ("ok",) and schema.applied_migrations() <= schema.known_migrations()
    except OperationalError:
        raise  # It is locked or out of reach, which says nothing of its contents.
    except DatabaseError:
        return False


@contextmanager
def _keeping_tablets_in_step() -> Iterator[None]:
    latest = Session.objects.aggregate(latest=Max("revision"))["latest"]
    connected = list(connected_tablets())
    yield
    for tablet in connected:
        same_id = Tablet.objects.filter(pk=tablet.pk)
        # An open socket knows its tablet by id, which another installation gave to another class.
        same_id.exclude(token_hash=tablet.token_hash).delete()
        same_id.update(socket=tablet.socket, seen_at=tablet.seen_at)
    if latest is not None:
        store.supersede(latest)
    for class_id in {tablet.school_class_id for tablet in connected}:
        announce(class_id)
