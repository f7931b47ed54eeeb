"""Days as the period and the printed week show them: a column for each place."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from classroom.classes.periods import DAY, WEEK
from classroom.classes.week import PLACES, Place
from classroom.planning.groups import PlanGroup
from classroom.planning.models import WHOLE_DAY
from classroom.planning.pages.shown import ShownActivity, shown_on
from classroom.planning.plan import Plan


@dataclass(frozen=True)
class ShownDay:
    day: date
    off: str
    """The name of the holiday, if it is one."""
    activities: list[ShownActivity]
    places: Sequence[Place]
    groups: Sequence[PlanGroup]

    @property
    def without_atelier(self) -> list[str]:
        """The names of the groups that have none, on a day when others have."""
        busy = {pupil.pk for each in self.activities if each.is_atelier for pupil in each.activity.pupils}
        return [group.name for group in self.groups if busy and group.pupils and busy.isdisjoint(group.ids)]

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


def shown_days(plan: Plan, days: Iterable[date]) -> list[ShownDay]:
    """Return those of these days that have an activity, or room for one."""
    calendar = plan.calendar
    by_day = {day: shown_on(plan, day) for day in days}
    used = {it.activity.place for its in by_day.values() for it in its}
    used.update(plan.week.filled_places if plan.is_wanted else ())
    return [
        ShownDay(day, calendar.day_off(day), its, [place for place in PLACES if place in used], plan.groups)
        for day, its in by_day.items()
        if its or (plan.is_wanted and day >= plan.monday and day.weekday() in calendar.weekdays)
    ]


def week_from(monday: date) -> list[date]:
    return [monday + offset * DAY for offset in range(WEEK.days)]
