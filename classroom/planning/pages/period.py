"""A period's activities by week and day, which print as the teacher's cahier journal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classroom.classes.access import class_for
from classroom.classes.periods import DAY, monday_of
from classroom.classes.week import PLACE_LABELS
from classroom.planning.pages.addresses import day_asked
from classroom.planning.pages.days import shown_days, week_from
from classroom.planning.pages.shown import ShownActivity
from classroom.planning.plan import Plan
from classroom.planning.printing.views import week_to_print
from games.counting.objectives import OBJECTIVES
from games.counting.skills import SECTIONS, Section


@dataclass(frozen=True)
class ServedObjective:
    text: str
    expected: list[tuple[Section, str]]
    """How far, in each section that works on it. Empty words where the programme gives no measure."""
    titles: list[str]


@login_required
def period(request: HttpRequest, class_id: int) -> HttpResponse:
    """Show the `period` in the address, by default that of the next school day, or its `week` to print."""
    plan = Plan(class_for(request.user, class_id))
    calendar = plan.calendar
    if week := day_asked(request, plan, "week"):
        return week_to_print(request, plan, week)
    next_day = calendar.next_school_day(plan.today)
    present = calendar.period_on(next_day)
    chosen = calendar.named(request.GET.get("period", "")) or present
    dates = (day for monday in chosen.mondays for day in week_from(monday))
    days = shown_days(plan, (day for day in dates if calendar.period_on(day) == chosen))
    context = {
        "school_class": plan.school_class,
        "plan": plan,
        "period": chosen,
        "periods": sorted({chosen, *calendar.year(present.year)}),
        "present_monday": monday_of(next_day),
        "is_present": chosen == present,
        "places": [PLACE_LABELS[place] for each in days[:1] for place in each.places],
        "weeks": [
            (monday, calendar.week_number(monday + 2 * DAY), its)
            for monday in chosen.mondays
            if (its := [each for each in days if monday_of(each.day) == monday])
        ],
        "reserve": [ShownActivity(plan, each) for each in plan.reserve],
        "objectives": list(_objectives([it for each in days for it in each.activities])),
    }
    return render(request, "planning/period.html", context)


def _objectives(shown: Sequence[ShownActivity]) -> Iterator[ServedObjective]:
    """Yield the programme's objectives that these activities work on."""
    done = (each for each in shown if not (each.activity.is_put_off or each.is_missed))
    served = [(objective, section, each.title) for each in done for objective, section in each.objectives]
    for objective in OBJECTIVES.values():
        if own := [(section, title) for it, section, title in served if it == objective]:
            sections = [section for section in SECTIONS if section in dict(own)]
            expected = [(section, objective.expected(section).removeprefix("oui")) for section in sections]
            yield ServedObjective(objective.text, expected, sorted({title for _section, title in own}))
