"""The first-run page, its offer of a demo, the guide, and the health check."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from classroom.classes.first_run import FIRST_RUN, create_owner
from classroom.teachers import links
from classroom.teachers.forms import NewAccountForm
from classroom.teachers.language import language_of
from classroom.teachers.models import has_owner
from classroom.teachers.passwords import takes_password
from classroom.teachers.views import dead_link, sign_in_without_password
from classroom.welcome.demo import demo_class, end_visits
from classroom.welcome.demo_history import add_history
from games.catalogue import all_games
from games.counting.objectives import OBJECTIVES, Objective
from games.exercises.catalogue import EXERCISES

DEMO_WEEKS = 12
# Keeps the way back to the first-run page, whose link is stored only as a hash.
FIRST_RUN_COOKIE = "dedo_first_run"


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok\n", content_type="text/plain")


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    return render(request, "welcome/guide.html")


@require_safe
def programme(request: HttpRequest) -> HttpResponse:
    rows = [
        (each, [it.name for it in EXERCISES.values() if key in it.objectives], _games_for(each))
        for key, each in OBJECTIVES.items()
    ]
    return render(request, "welcome/programme.html", {"rows": rows})


def _games_for(objective: Objective) -> list[str]:
    """Return the names of the games that work on an objective, with those that are most about it first."""
    places = (
        (min(found), game.about.name)
        for game in all_games().values()
        if (found := [place for place, skill in enumerate(game.skills) if skill in objective.skills])
    )
    return [name for _place, name in sorted(places)]


@transaction.non_atomic_requests
@takes_password
def first_run(request: HttpRequest, token: str) -> HttpResponse:
    link = links.find(FIRST_RUN, token)
    if link is None or has_owner():
        return dead_link(request)
    form = NewAccountForm(request.POST or None)
    if not form.is_valid():
        page = render(request, "welcome/first_run.html", {"form": form, "first_run_token": token})
        page.set_cookie(FIRST_RUN_COOKIE, token, httponly=True, samesite="Lax", secure=request.is_secure())
        return page
    account = form.cleaned_data
    owner = create_owner(link, account["username"], account["password1"], language_of(request))
    if owner is None:
        return dead_link(request)
    sign_in_without_password(request, owner)
    end_visits()
    response = redirect("classes:home" if owner.own_classes.exists() else "classes:new")
    response.delete_cookie(FIRST_RUN_COOKIE)
    return response


@transaction.non_atomic_requests
@require_POST
@takes_password
def try_demo(request: HttpRequest, token: str) -> HttpResponse:
    """Open a demo class. The link is not used up, so the teacher can come back and create an account."""
    if links.find(FIRST_RUN, token) is None or has_owner():
        return dead_link(request)
    school_class, _pupils = demo_class("MS", is_visit=True)
    add_history(school_class, DEMO_WEEKS)
    sign_in_without_password(request, school_class.owner)
    return redirect("progress:class", school_class.pk)
