"""Which tablets are connected, in a way that every process can read and that survives a crash."""

from collections.abc import Iterable
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from classroom.classes.models import Tablet
from classroom.sessions.room.rows import mark_seen

# A tablet speaks at least every 30 seconds. A socket that died without closing counts until then.
SILENCE = timedelta(seconds=70)
NOTED_EVERY_SECONDS = 25


def note_seen(tablet_id: int, socket: str) -> None:
    mark_seen(tablet_id, socket, timezone.now())


def note_gone(tablet_id: int, socket: str) -> None:
    """Unless the tablet already has a newer socket, as after a reload."""
    Tablet.objects.filter(pk=tablet_id, socket=socket).update(socket="")


def connected_tablets() -> QuerySet[Tablet]:
    return Tablet.objects.exclude(socket="").filter(seen_at__gt=timezone.now() - SILENCE)


def connected(tablet_ids: Iterable[int]) -> set[int]:
    return set(connected_tablets().filter(pk__in=tablet_ids).values_list("pk", flat=True))
