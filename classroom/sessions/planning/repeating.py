"""Playing a session again, or one that was prepared, with the pupils that the class has today."""

from dataclasses import replace

from django.db import transaction
from django.db.models import Q

from classroom.classes.models import Pupil
from classroom.sessions.models import Seat, Session, Table
from classroom.sessions.planning.rotation import group_tables
from classroom.sessions.planning.settings_form import settings_of
from classroom.sessions.seating.opening import open_session, prepare_session
from classroom.sessions.seating.plans import TablePlan, preset_of, split
from games.catalogue import all_games


class NobodyLeft(Exception):
    """None of a session's pupils is still in the class."""


@transaction.atomic
def launch(session: Session) -> None:
    """Open a prepared session, without the pupils who have left the class since, nor empty tables."""
    if not Session.objects.select_for_update().filter(pk=session.pk, opened_at=None).exists():
        return
    gone = Q(pupil=None) | ~Q(pupil__school_class=session.school_class_id)
    Seat.objects.filter(gone, table__session=session).delete()
    session.tables.filter(seats=None).delete()
    tables = list(session.tables.order_by("wave", "number"))
    if not tables:
        raise NobodyLeft
    for number, table in enumerate(tables, 1):
        table.number = number
    Table.objects.bulk_update(tables, ["number"])
    Session.objects.filter(pk=session.pk).update(wave=tables[0].wave)
    open_session(session)


@transaction.atomic
def repeat(session: Session) -> None:
    plans = [
        plan for table in session.tables.order_by("wave", "number") if (plan := _plan_of(table, session))
    ]
    kept = {"by_arrival": session.by_arrival, "minutes": session.minutes, **settings_of(session)}
    launch(prepare_session(session.school_class, _regrouped(plans) if session.by_arrival else plans, **kept))


def _plan_of(table: Table, session: Session) -> TablePlan | None:
    """Only named groups keep their turn: the others were called as tablets came free."""
    game = all_games().get(table.game)
    pupils = list(
        Pupil.objects.filter(seats__table=table, school_class=session.school_class_id).order_by(
            "seats__position"
        )
    )
    if not (game and pupils):
        return None
    wave, minutes = (table.wave, table.minutes) if table.name else (0, session.minutes)
    return TablePlan(game, pupils, preset_of(game, table.preset), table.options, wave, table.name, minutes)


def _regrouped(plans: list[TablePlan]) -> list[TablePlan]:
    """The order of arrival left tables of all sizes, which are formed anew."""
    kinds = [replace(plan, pupils=()) for plan in plans]
    regrouped = []
    for index, kind in enumerate(kinds):
        if kind not in kinds[:index]:
            pupils = [
                pupil
                for plan, other in zip(plans, kinds, strict=True)
                if other == kind
                for pupil in plan.pupils
            ]
            tables = (group_tables if kind.name else split)(pupils, kind.game)
            regrouped += [replace(kind, pupils=table) for table in tables]
    return regrouped
