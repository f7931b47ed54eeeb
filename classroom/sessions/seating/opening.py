"""Making a session: forming its tables, and opening it."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from classroom.classes.models import SchoolClass, Tablet
from classroom.sessions.models import Seat, Session, Table
from classroom.sessions.seating.admission import new_code, open_sessions
from classroom.sessions.seating.controls import close_session
from classroom.sessions.seating.plans import TablePlan, preset_of
from classroom.sessions.transport.publishing import announce


@transaction.atomic
def prepare_session(school_class: SchoolClass, plans: Sequence[TablePlan], **settings: Any) -> Session:
    """A session that is not yet open. `settings` are fields of Session."""
    session = Session.objects.create(school_class=school_class, **settings)
    for plan in plans:
        add_table(session, plan)
    return session


def add_table(session: Session, plan: TablePlan) -> Table:
    table = Table.objects.create(
        session=session,
        number=session.tables.aggregate(last=Max("number", default=0))["last"] + 1,
        wave=plan.wave,
        name=plan.name,
        minutes=plan.minutes,
        game=plan.game.slug,
        preset=plan.preset or preset_of(plan.game, "", plan.pupils),
        options=plan.options,
    )
    Seat.objects.bulk_create(
        Seat(table=table, position=n, pupil=pupil) for n, pupil in enumerate(plan.pupils)
    )
    return table


@transaction.atomic
def open_session(session: Session) -> Session:
    """A class has one session at a time: the one before is closed, and its unpaired tablets forgotten."""
    school_class = SchoolClass.objects.select_for_update().get(pk=session.school_class_id)
    for earlier in open_sessions().filter(school_class=school_class).exclude(pk=session.pk):
        close_session(earlier)
    if Session.objects.filter(pk=session.pk, opened_at=None).update(
        opened_at=timezone.now(), code=new_code()
    ):
        Seat.objects.filter(tablet__school_class=school_class).update(tablet=None)
        Tablet.objects.filter(school_class=school_class, paired=False).delete()
        announce(school_class.pk)
    session.refresh_from_db()
    return session
