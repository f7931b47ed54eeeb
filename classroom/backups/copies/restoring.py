"""Restoring a backup over the present data, which a running server may be using."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from django.db.models import Max

from classroom.backups.copies import backup_state, copies, loading, schema
from classroom.backups.copies.archive import BackupError, Header
from classroom.backups.copies.erased import ErasedSinceBackup
from classroom.backups.copies.upgrading import up_to_date
from classroom.backups.models import PendingScrub, SavedBackup
from classroom.classes.models import Tablet
from classroom.sessions.models import Session
from classroom.sessions.room import store
from classroom.sessions.room.presence import connected_tablets
from classroom.sessions.transport.publishing import announce
from classroom.teachers.models import Teacher


def restore(
    file: IO[bytes], header: Header, erased_since: ErasedSinceBackup, *, erase_again: bool
) -> Path | None:
    """Replace all the data or none, and return the copy of what was there, if anything was."""
    if schema.applied_migrations() != schema.known_migrations():
        raise BackupError("la base de données vient d’une version plus récente : prenez-en une vide")
    copy = None
    try:
        with up_to_date(file, header) as current, loading.locked_against_writes():
            with _keeping_tablets_in_step():
                saved = list(SavedBackup.objects.all())
                if Teacher.objects.exists():
                    copy = copies.keep("before-restore")
                loading.load(current)
                SavedBackup.objects.bulk_create(saved, ignore_conflicts=True)
            erased_since.reapply(erase=erase_again)
            if copy:
                # What was replaced lingers in free pages, and would outlive its copy.
                PendingScrub.objects.create()
    except Exception:
        if copy:
            copy.unlink()
        raise
    # A copy is due at once, or the last good one would be of what the owner has just turned down.
    with suppress(OSError):
        backup_state.update(checked_at=None, latest="")
    return copy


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
