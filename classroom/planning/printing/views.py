"""The page from which a week is printed."""

from datetime import date

from django.core.exceptions import BadRequest
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from classroom.catalogue.printing.stock import SUPPLIES, Stock, StockForm, remember, usual_stock
from classroom.classes.periods import WEEK, monday_of
from classroom.planning import changes
from classroom.planning.pages.days import shown_days, week_from
from classroom.planning.plan import FURTHEST, Plan
from classroom.planning.printing.job import Job
from classroom.planning.printing.journal import sheets_of

_LONGEST_COUNT = 9


def week_to_print(request: HttpRequest, plan: Plan, day: date) -> HttpResponse:
    """Show the sheets of a day's week. Printing stores them in the class's stock, and fixes its activities.

    No browser tells whether the paper came out. So the page that prints has in its address what the class
    `had` before: it can be printed again, or taken back.
    """
    monday, had = monday_of(day), _had(request)
    stock = usual_stock(plan.school_class)
    days = shown_days(plan, week_from(monday))
    job = Job([it for each in days for it in each.activities], {**stock, **had})
    needed = {each.key: each.needed for each in job.printables}
    form = StockForm(stock, needed, request.POST if request.method == "POST" else None)
    address = reverse("planning:period", args=[plan.school_class.pk], query={"week": day})
    if had and request.method == "POST":
        remember(plan.school_class, {key: count for key, count in had.items() if key in needed})
        return redirect(address)
    if form.is_valid() and "print" in request.POST:
        _store(plan, job)
        before = "".join(f"&had={each.key}-{each.had}" for each in job.to_print)
        return redirect(f"{address}{before}#print")
    if form.is_valid():
        remember(plan.school_class, form.changes())
        return redirect(address)
    journal = sheets_of(days, job)
    context = {
        "school_class": plan.school_class,
        "plan": plan,
        "monday": monday,
        "next_monday": monday + WEEK if monday + WEEK <= plan.today + FURTHEST else None,
        "journal": journal,
        "job": job,
        "sheets": len(journal) + len(job.leaves),
        "form": form,
        "is_printed": bool(had),
    }
    return render(request, "planning/week_to_print.html", context)


def _had(request: HttpRequest) -> Stock:
    pairs = [each.partition("-")[::2] for each in request.GET.getlist("had")]
    if not all(count.isdecimal() and len(count) < _LONGEST_COUNT for _key, count in pairs):
        raise BadRequest("Each `had` is a key, a dash and a number.")
    return {key: int(count) for key, count in pairs if key not in SUPPLIES}


@transaction.atomic
def _store(plan: Plan, job: Job) -> None:
    """Store what is printed, and the proposals on it, which Dédo would otherwise go on changing."""
    remember(plan.school_class, job.stock_after)
    for each in job.to_come:
        if each.is_proposal:
            changes.fix(plan, each.activity)
