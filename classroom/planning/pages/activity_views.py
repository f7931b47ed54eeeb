"""Starting, marking and changing one activity, and choosing the games that Dédo may propose."""

from typing import get_args

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.classes.access import class_for
from classroom.form_safety.confirming import ask_first
from classroom.planning import changes, launching
from classroom.planning.models import TOGETHER, WHOLE_DAY, Activity, PlanSettings, State
from classroom.planning.pages.activity_forms import ActivityForm, DayOffForm, PlanSettingsForm
from classroom.planning.pages.addresses import day_asked, way_back
from classroom.planning.pages.shown import ShownActivity
from classroom.planning.plan import Plan
from classroom.sessions.fields import NO_SCREEN_LEFT
from classroom.sessions.seating.lifecycle import NobodyLeft
from classroom.web.guards import open_to_phones
from games.exercises.catalogue import EXERCISES

_STATES: tuple[State, ...] = ("planned", "done", "put_off")


@open_to_phones
@login_required
@require_POST
def act(request: HttpRequest, class_id: int) -> HttpResponse:
    """Do to the activity `key` what the button `do` says: a way to start it, a state, or `release`."""
    plan, asked = _plan_to_change(request, class_id), request.POST.get("do")
    activity = plan.find(request.POST.get("key", ""))
    if activity is None:
        return _has_changed(request, plan)
    back = way_back(request, plan, activity.day, ShownActivity(plan, activity).anchor)
    if way := next((each for each in launching.ways_of(plan, activity) if each == asked), None):
        try:
            return redirect(launching.launch(plan, activity, way))
        except NobodyLeft:
            messages.error(request, NO_SCREEN_LEFT)
    elif asked == "release" and not activity.is_done:
        if asking := _ask_before_releasing(request, activity, back):
            return asking
        changes.release(activity)
    elif asked in _STATES and (asked, activity.place) != ("put_off", TOGETHER):
        changes.mark(plan, activity, asked)
    elif asked in {"release", *get_args(launching.Way)}:
        return _has_changed(request, plan)
    else:
        raise BadRequest("Nothing of that name can be done to an activity.")
    return redirect(back)


@open_to_phones
@login_required
def change(request: HttpRequest, class_id: int) -> HttpResponse:
    """Change the activity `key`, or fill the `place` of a `day`, which may be the whole of it."""
    plan = _plan_to_change(request, class_id)
    activity = _activity_asked(request, plan)
    if activity is None:
        return _has_changed(request, plan)
    back, alternatives = way_back(request, plan, activity.day), _alternatives(plan, activity)
    if "instead" in request.POST:
        other = alternatives.get(request.POST["instead"])
        if other is None:
            return _has_changed(request, plan)
        changes.change(
            plan,
            activity,
            other.activity.version,
            other.activity.need,
            exercise_key=other.activity.exercise_key,
        )
        return redirect(back)
    form_class = DayOffForm if activity.place == WHOLE_DAY else ActivityForm
    data = request.POST if request.method == "POST" else None
    form = None if activity.place == TOGETHER else form_class(plan, activity, data)
    if form and form.is_valid():
        form.save()
        return redirect(way_back(request, plan, activity.day))
    context = {
        "school_class": plan.school_class,
        "it": ShownActivity(plan, activity),
        "activity": activity,
        "form": form,
        "alternatives": alternatives,
        "back": back,
    }
    return render(request, "planning/activity.html", context)


@login_required
def settings(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request.user, class_id)
    form = PlanSettingsForm(PlanSettings.of(school_class), request.POST if request.method == "POST" else None)
    if form.is_valid():
        form.save()
        return redirect("planning:period", class_id)
    return render(request, "planning/proposed_games.html", {"school_class": school_class, "form": form})


def _plan_to_change(request: HttpRequest, class_id: int) -> Plan:
    school_class = class_for(request.user, class_id)
    if school_class.is_archived:
        raise Http404
    return Plan(school_class)


def _activity_asked(request: HttpRequest, plan: Plan) -> Activity | None:
    if "key" in request.GET:
        return plan.find(request.GET["key"])
    day, place = day_asked(request, plan), request.GET.get("place", "")
    if day is None or place not in {WHOLE_DAY, *plan.week.filled_places}:
        return None
    there = (each for each in plan.on(day) if each.place == place and not each.is_put_off)
    return next(there, None) or changes.blank(plan, day, place)


def _alternatives(plan: Plan, activity: Activity) -> dict[str, ShownActivity]:
    """Return what else Dédo would propose, by the value of its button."""
    if activity.place == TOGETHER:
        sections = {pupil.section for pupil in activity.pupils}
        return {
            key: ShownActivity(plan, Activity(place=TOGETHER, exercise_key=key))
            for key, each in EXERCISES.items()
            if each != activity.exercise and sections.intersection(each.sections) and not activity.is_done
        }
    others = {}
    for choice in () if activity.is_done else plan.alternatives(activity):
        other = Activity(place=activity.place)
        other.set_content(*choice)
        others[f"{choice.version.query if choice.version else ''} {other.skill}"] = ShownActivity(plan, other)
    return others


def _ask_before_releasing(request: HttpRequest, activity: Activity, back: str) -> HttpResponse | None:
    return ask_first(
        request,
        _("Retirer « %(title)s » ?") % {"title": activity.title},
        _("Votre choix sera oublié. Les réponses des enfants sont gardées."),
        yes=_("Retirer"),
        back=back,
    )


def _has_changed(request: HttpRequest, plan: Plan) -> HttpResponse:
    messages.error(request, _("Cet atelier a changé entre-temps. Voici la page à jour."))
    page = "planning:period" if request.GET.get("from") == "period" else "planning:today"
    return redirect(reverse(page, args=[plan.school_class.pk]))
