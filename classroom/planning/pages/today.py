"""The home page of a class: what each group does today, or on the next school day."""

from dataclasses import dataclass
from datetime import date

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classroom.classes.access import class_for
from classroom.classes.models import Pupil
from classroom.classes.periods import DAY, WEEK, monday_of
from classroom.planning.models import HELP_PLACES, WHOLE_DAY
from classroom.planning.pages.addresses import day_asked
from classroom.planning.pages.follow_ups import MOST_NAMED, follow_ups
from classroom.planning.pages.shown import ShownActivity, shown_on
from classroom.planning.plan import Plan
from classroom.sessions.models import Session
from classroom.sessions.seating.admission import current_session
from classroom.web.guards import open_to_phones


@dataclass(frozen=True)
class WeekDay:
    day: date
    is_done: bool
    is_missed: bool


@open_to_phones
@login_required
def today(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request.user, class_id)
    is_idle = school_class.is_archived or not school_class.pupils.exists()
    if is_idle and not getattr(request.user, "on_phone", False):
        return redirect("classes:class", class_id)
    plan = Plan(school_class)
    calendar, session = plan.calendar, current_session(class_id)
    usual = calendar.next_school_day(plan.today) if plan.is_wanted else plan.today
    day = day_asked(request, plan) or usual
    activities = shown_on(plan, day)
    together = activities.pop(0) if activities and activities[0].is_together else None
    cards = [each for each in activities if each.activity.place != WHOLE_DAY]
    with_teacher = (each.activity for each in cards if each.activity.place in {"teacher", *HELP_PLACES})
    extras = [each for each in cards if not each.is_atelier]
    to_go_back_to = follow_ups(plan, day, [pupil for each in with_teacher for pupil in each.pupils])
    context = {
        "school_class": school_class,
        "plan": plan,
        "day": day,
        "absent": plan.absent_on(day),
        "is_next_school_day": day == usual != plan.today,
        "day_off": calendar.day_off(plan.today),
        "period": calendar.period_on(day),
        "week_number": calendar.week_number(day),
        "week": _week(plan, day, usual) if plan.is_wanted else [],
        "set_aside": next((each for each in activities if each not in cards), None),
        "together": together,
        "ateliers": [each for each in cards if each.is_atelier],
        "extras": extras,
        "elsewhere": _elsewhere(plan, cards) if plan.is_wanted else [("", plan.pupils)],
        # One screen holds one card of help or checks. Each further one takes the room of a line.
        "follow_ups": to_go_back_to[: max(1, MOST_NAMED - len(extras[1:]))],
        "playing": session,
        "in_session": [each for each in cards if _is_in(session, each)],
    }
    return render(request, "planning/today.html", context)


def _week(plan: Plan, day: date, usual: date) -> list[WeekDay]:
    """Return the school days of a day's week, after today if something was begun on a day off."""
    monday = monday_of(day)
    days = {day, *plan.calendar.school_days(monday, monday + WEEK - DAY)}
    if day in {usual, plan.today} and shown_on(plan, plan.today):
        days |= {usual, plan.today}
    week = []
    for each in sorted(days):
        cards = [it for it in shown_on(plan, each) if it.activity.kind != "other" and not it.is_together]
        done = [it.activity.is_done for it in cards if not it.activity.is_put_off]
        week.append(WeekDay(each, bool(done) and all(done), any(it.is_missed for it in cards)))
    return week


def _elsewhere(plan: Plan, cards: list[ShownActivity]) -> list[tuple[str, list[Pupil]]]:
    """Return the pupils who are at no place that day, by group, then those who have no group."""
    busy = {pupil for each in cards if each.is_atelier for pupil in each.activity.pupils}
    parties = [*((group.name, group.pupils) for group in plan.groups), ("", plan.ungrouped)]
    free = [(name, [pupil for pupil in pupils if pupil not in busy]) for name, pupils in parties]
    return [(name, pupils) for name, pupils in free if pupils]


def _is_in(session: Session | None, shown: ShownActivity) -> bool:
    """Tell whether an activity of today has its tables in the open session."""
    activity = shown.activity
    if session is None or not activity.pk or activity.day != shown.plan.today:
        return False
    return session.tables.filter(name=activity.name, game=activity.game).exists()
