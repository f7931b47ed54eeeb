"""A teacher trying a game against the robot. No pupil sits there, so nothing is recorded."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from classroom.classes.models import SchoolClass, Tablet
from classroom.classes.tablets import issue_tablet
from classroom.sessions.models import Seat
from classroom.sessions.room.starting import start_game
from classroom.sessions.seating.opening import prepare_session
from classroom.sessions.seating.plans import TablePlan
from games.engine.game import AnyGame, Preset

KEPT = timedelta(hours=2)
MINUTES = 120


@transaction.atomic
def start_trial(
    school_class: SchoolClass, rules: type[AnyGame], preset: Preset, options: dict[str, Any]
) -> str:
    """The token of the tablet at which she plays."""
    now = timezone.now()
    old = school_class.sessions.filter(trial=True, created_at__lt=now - KEPT)
    Tablet.objects.filter(seats__table__session__in=old).delete()
    old.delete()
    plan = TablePlan(rules, [], preset, options, minutes=MINUTES)
    session = prepare_session(school_class, [plan], trial=True, opened_at=now, robot_steps_in=False)
    table = session.tables.get()
    tablet, token = issue_tablet(school_class)
    Seat.objects.create(table=table, position=0, tablet=tablet)
    start_game(table.pk)
    return token
