"""A period's activities by week and day, which print as the teacher's cahier journal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classroom.classes.access import class_for
from classroom.classes.periods import DAY, WEEK, Period, monday_of
from classroom.classes.week import PLACE_LABELS, PLACES, Place
from classroom.planning.models import WHOLE_DAY
from classroom.planning.pages.addresses import day_asked
from classroom.planning.pages.shown import ShownActivity, ShownPlan
from classroom.planning.plan import Plan
from games.counting.objectives import OBJECTIVES
from games.counting.skills import SECTIONS, Section
from games.engine.rulebook import Rulebook
from games.version import Version


@dataclass(frozen=True)
class ShownDay:
    day: date
    off: str
    """The name of the holiday, if it is one."""
    activities: list[ShownActivity]
    places: Sequence[Place]

    @property
    def set_aside(self) -> ShownActivity | None:
        return next((each for each in self.activities if each.activity.place == WHOLE_DAY), None)

    @property
    def together(self) -> ShownActivity | None:
        return next((each for each in self.activities if each.is_together), None)

    @property
    def slots(self) -> list[tuple[Place, list[ShownActivity]]]:
        """Each place with its activities, or nothing on a day that has neither ateliers nor room for any."""
        slots = [
            (place, [it for it in self.activities if it.activity.place == place]) for place in self.places
        ]
        is_closed = self.off or self.set_aside
        return [] if is_closed and not any(its for _place, its in slots) else slots

    @property
    def extras(self) -> list[ShownActivity]:
        return [
            each
            for each in self.activities
            if not (each.is_atelier or each.is_together) and each != self.set_aside
        ]


@dataclass(frozen=True)
class ServedObjective:
    text: str
    expected: list[tuple[Section, str]]
    """How far, in each section that works on it. Empty words where the programme gives no measure."""
    titles: list[str]


@login_required
def period(request: HttpRequest, class_id: int) -> HttpResponse:
    """Show the `period` in the address, by default that of the next school day, or only its `week`."""
    plan = Plan(class_for(request.user, class_id))
    shown, calendar = ShownPlan(plan), plan.calendar
    week, next_day = day_asked(request, plan, "week"), calendar.next_school_day(plan.today)
    present = calendar.period_on(next_day)
    chosen = calendar.period_on(week) if week else calendar.named(request.GET.get("period", "")) or present
    mondays = [monday_of(week)] if week else chosen.mondays
    by_day = {day: shown.on(day) for monday in mondays for day in _days_of(monday, chosen)}
    activities = [each for its in by_day.values() for each in its]
    used = {*(plan.week.filled_places if shown.is_wanted else ()), *(it.activity.place for it in activities)}
    places = [place for place in PLACES if place in used]
    days = [
        ShownDay(day, calendar.day_off(day), its, places)
        for day, its in by_day.items()
        if its or (shown.is_wanted and day >= plan.monday and day.weekday() in calendar.weekdays)
    ]
    context = {
        "school_class": plan.school_class,
        "plan": plan,
        "is_wanted": shown.is_wanted,
        "period": chosen,
        "periods": sorted({chosen, *calendar.year(present.year)}),
        "one_week": week is not None,
        "present_monday": monday_of(next_day),
        "is_present": chosen == present,
        "places": [PLACE_LABELS[place] for place in places],
        "weeks": [
            (monday, calendar.week_number(monday + 2 * DAY), its)
            for monday in mondays
            if (its := [each for each in days if monday_of(each.day) == monday])
        ],
        "reserve": [] if week else [shown.show(each) for each in plan.reserve],
        "objectives": list(_objectives(activities)),
        "rulebooks": list(_rulebooks(activities)) if week else [],
    }
    return render(request, "planning/period.html", context)


def _days_of(monday: date, period: Period) -> list[date]:
    """Return the days of a week that belong to a period."""
    days = (monday + offset * DAY for offset in range(WEEK.days))
    return [day for day in days if period.calendar.period_on(day) == period]


def _objectives(shown: Sequence[ShownActivity]) -> Iterator[ServedObjective]:
    """Yield the programme's objectives that these activities work on."""
    done = (each for each in shown if not (each.activity.is_put_off or each.is_missed))
    served = [(objective, section, each.title) for each in done for objective, section in each.objectives]
    for objective in OBJECTIVES.values():
        if own := [(section, title) for it, section, title in served if it == objective]:
            sections = [section for section in SECTIONS if section in dict(own)]
            expected = [(section, objective.expected(section).removeprefix("oui")) for section in sections]
            yield ServedObjective(objective.text, expected, sorted({title for _section, title in own}))


def _rulebooks(shown: Sequence[ShownActivity]) -> Iterator[tuple[ShownActivity, Rulebook]]:
    """Yield, once each, the rules of the versions that are played with no tablet."""
    seen: set[Version] = set()
    for each in shown:
        activity, version = each.activity, each.activity.version
        is_on_paper = activity.kind == "game" and activity.place != "tablets" and not activity.is_put_off
        if version and is_on_paper and version not in seen:
            seen.add(version)
            players = version.players_for(max(map(len, activity.tables(activity.pupils)), default=0))
            yield each, version.game(players).rulebook()
