"""Closing a session that everybody has left. With no timer, it happens when somebody next comes to it."""

import time
from datetime import UTC, datetime, timedelta

from django.db.models import Max
from django.utils import timezone

from classroom.sessions.models import Session
from classroom.sessions.room import store
from classroom.sessions.room.state import Room
from classroom.sessions.seating.controls import close_session

# Longer than a lunch break, shorter than a night.
ABANDONED_AFTER_HOURS = 3
ABANDONED_AFTER = timedelta(hours=ABANDONED_AFTER_HOURS)


def unless_abandoned(session: Session | None) -> Session | None:
    """An open session, or None once it has been closed for want of play."""
    limit = timezone.now() - ABANDONED_AFTER
    if session is None or session.opened_at is None or session.opened_at > limit:
        return session
    last = session.tables.aggregate(played=Max("changed_at", default=0.0), joined=Max("seats__joined_at"))
    used = max(
        session.opened_at, datetime.fromtimestamp(last["played"], UTC), last["joined"] or session.opened_at
    )
    if used > limit:
        return session
    close_session(session, at=used)
    return None


def unless_left(room: Room | None) -> Room | None:
    """For a tablet that wakes up at its table the next morning: the room, finished if it was abandoned."""
    if room is None or room.finished or time.time() - room.changed_at < ABANDONED_AFTER.total_seconds():
        return room
    session = Session.objects.filter(tables=room.id, closed_at=None).first()
    return room if unless_abandoned(session) else store.current(room.id)
