"""The page that starts a session."""

from typing import Any, cast

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classroom.classes.access import class_for
from classroom.form_safety.success_pages import shows
from classroom.planning.plan import Plan
from classroom.planning.preparing.opening import ask_before_replacing, opened
from classroom.planning.preparing.settings_form import last_settings
from classroom.planning.preparing.start_form import StartForm
from classroom.planning.preparing.summaries import recent_sessions
from classroom.sessions.fields import games_by_name
from classroom.sessions.live.views import live_page
from classroom.sessions.room import store
from classroom.sessions.seating.admission import current_session
from classroom.sessions.seating.lifecycle import open_session
from classroom.web.guards import open_to_phones
from games.catalogue import recommended
from games.counting.skills import SKILLS, Section
from games.engine.game import AnyGame
from games.engine.options import SetupError
from games.version import Version

GAMES_DESCRIBED = 6


@shows(lambda class_id: getattr(current_session(class_id), "pk", None))
@open_to_phones
@login_required
def current(request: HttpRequest, class_id: int) -> HttpResponse:
    """Show the open session or, with none or with a game to play, the way to start one."""
    school_class = class_for(request.user, class_id)
    session = current_session(class_id)
    room = store.current(session.pk) if session else None
    if (session is None or room is None) and getattr(request.user, "on_phone", False):
        return redirect("planning:today", class_id)
    if session is None or room is None or "game" in request.GET or request.method == "POST":
        return new_session(request, class_id)
    return live_page(request, school_class, session, room)


@login_required
def new_session(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request.user, class_id)
    first = recommended(cast("Section", school_class.section))[:GAMES_DESCRIBED]
    initial = {**last_settings(school_class), "game": first[0].slug}
    linked, link_error, is_chosen = None, "", False
    try:
        if "game" in request.GET:
            named = Version.from_query(request.GET, school_class.section)
            initial["game"], is_chosen = named.slug, True
            linked = named if named.options or request.GET.get("preset") else None
    except SetupError as error:
        link_error = str(error)
    form = StartForm(school_class, request.POST if request.method == "POST" else None, initial, linked)
    if form.is_valid() and not school_class.is_archived:
        return ask_before_replacing(request, class_id) or opened(request, form.prepare(), open_session)
    plan = Plan(school_class)
    context = {
        "school_class": school_class,
        "form": form,
        "link_error": link_error,
        "linked": linked,
        "playing": current_session(class_id),
        "groups": plan.groups if plan.is_wanted else [],
        "recent": recent_sessions(school_class),
        "is_chosen": is_chosen,
        **_games([] if is_chosen else first, form["game"].value()),
    }
    return render(request, "planning/start.html", context)


def _games(first: list[type[AnyGame]], chosen: str) -> dict[str, Any]:
    """Return the games to describe, which are the recommended and the chosen, and then the others."""
    games = games_by_name()
    described = [*(game for game in games if game.slug == chosen and game not in first), *first][
        :GAMES_DESCRIBED
    ]
    return {
        "games": [_card(game) for game in described],
        "other_games": [_card(game) for game in games if game not in described],
    }


def _card(game: type[AnyGame]) -> dict[str, Any]:
    return {"slug": game.slug, "about": game.about, "skill": SKILLS[game.skills[0]].short}
