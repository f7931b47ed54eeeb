"""Who gets in: a session's code, and the tablets that a session accepts."""

import secrets

from django.db.models import QuerySet

from classroom.classes.models import Tablet
from classroom.sessions.models import Session
from classroom.sessions.seating.abandonment import unless_abandoned

# 32 signs that cannot be taken for one another, so that eight of them hold 40 bits.
CODE_SIGNS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
CODE_LENGTH = 8


def new_code() -> str:
    return "".join(secrets.choice(CODE_SIGNS) for _sign in range(CODE_LENGTH))


def open_sessions() -> QuerySet[Session]:
    return Session.objects.filter(opened_at__isnull=False, closed_at=None, trial=False)


def current_session(class_id: int) -> Session | None:
    return unless_abandoned(open_sessions().filter(school_class_id=class_id).first())


def session_with_code(typed: str) -> Session | None:
    """Whatever the case and spacing."""
    code = "".join(sign for sign in typed.upper() if sign.isalnum())
    return unless_abandoned(open_sessions().filter(code=code).select_related("school_class").first())


def session_admitting(tablet: Tablet) -> Session | None:
    """A paired tablet gets into every session of its class; another, only into the one whose code it gave."""
    session = current_session(tablet.school_class_id)
    admitted = session and session.opened_at and (tablet.paired or session.opened_at <= tablet.created_at)
    return session if admitted else None
