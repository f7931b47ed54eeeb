"""The one launcher: it starts any activity on tablets, at the board, on paper or with « Noter »."""

from math import ceil
from typing import Any, Literal

from django.db import transaction
from django.urls import reverse
from django.utils.http import urlencode

from classroom.classes.models import Pupil
from classroom.planning.changes import bring_to_today, fix
from classroom.planning.models import TOGETHER, Activity
from classroom.planning.plan import Plan
from classroom.planning.preparing.settings_form import last_settings
from classroom.sessions.screen_time import on_paper
from classroom.sessions.seating.lifecycle import NobodyLeft, give_a_turn
from classroom.sessions.seating.plans import TablePlan
from games import bilan
from games.counting.skills import CORE_SKILLS

Way = Literal["tablets", "board", "paper", "noting"]
MOST_SITTINGS = 3
"""A group that would need more, with a tablet each, shares the tablets."""


def ways_of(plan: Plan, activity: Activity) -> list[Way]:
    """Return the ways in which an activity can be started, with the class's screens and its pupils'."""
    if activity.kind == "other" or activity.place == TOGETHER:
        return []
    week, is_game = plan.week, activity.kind == "game"
    possible: dict[Way, object] = {
        "tablets": activity.version and any(week.may_use(pupil, "tablets") for pupil in activity.pupils),
        "board": is_game
        and week.has_board
        and any(week.may_use(pupil, "board") for pupil in activity.pupils),
        "paper": is_game,
        "noting": activity.pupils,
    }
    return [way for way, is_possible in possible.items() if is_possible]


@transaction.atomic
def launch(plan: Plan, activity: Activity, way: Way) -> str:
    """Store an activity, start it in one of its `ways_of`, and return the address to go to.

    On tablets, its group takes the next turn in the open session, and no game in play is ended.
    Raises NobodyLeft, with nothing stored, if none of its pupils is present with screen time left.
    """
    if way == "paper":
        return address_of(fix(plan, activity), way)
    if activity.day != plan.today:
        activity.absent = plan.absent_on(plan.today)
    bring_to_today(plan, activity)
    if way == "tablets":
        give_a_turn(plan.school_class, table_plans(plan, activity), **session_settings(plan, activity))
    return address_of(activity, way)


def address_of(activity: Activity, way: Way) -> str:
    """Return the page of the live view, the board, the paper kit or « Noter ». Opening it stores nothing."""
    class_id, version, ids = activity.school_class_id, activity.version, [it.pk for it in activity.present]
    if way == "noting":
        about = {"game": activity.game, "skill": activity.skill}
        if activity.kind == "bilan":
            about = {"skill": CORE_SKILLS[0]}
        query = {"pupil": ids, **{name: value for name, value in about.items() if value}}
        back = reverse("planning:today", args=[class_id])
        return reverse("noting:ask", args=[class_id], query={**query, "back": back})
    if way == "tablets" or version is None:
        return reverse("planning:current", args=[class_id])
    if way == "board":
        pupils = ",".join(str(pupil.pk) for pupil in activity.pupils)
        need = {"skill": activity.skill, "band": str(activity.band)} if activity.need else {}
        whose = urlencode({"pupils": pupils, "group": activity.name, "activity": activity.key, **need})
        return f"{reverse('board:board', args=[class_id])}?{version.query}&{whose}"
    players = version.players_for(max(map(len, activity.tables(activity.pupils)), default=0))
    return f"{reverse('catalogue:paper', args=[class_id, version.slug])}?{version.query}&players={players}"


def on_tablets(plan: Plan, activity: Activity) -> list[Pupil]:
    """Return those of its pupils who are present and may be at a tablet. The others play on paper."""
    allowed = [pupil for pupil in activity.present if plan.week.may_use(pupil, "tablets")]
    spent = on_paper(plan.school_class, allowed) if (activity.day or plan.today) <= plan.today else []
    return [pupil for pupil in allowed if pupil not in spent]


def session_settings(plan: Plan, activity: Activity) -> dict[str, Any]:
    """Return how it is played on tablets: as the class's last session was, within its tablets and its cap."""
    settings, tablets = last_settings(plan.school_class), plan.week.tablets
    children = len(on_tablets(plan, activity))
    settings["minutes"] = min(settings["minutes"], plan.school_class.screen_cap or settings["minutes"])
    if activity.kind == "game" and 0 < MOST_SITTINGS * tablets < children:
        settings["shared_tablets"] = True
    return settings | {"by_arrival": tablets < children} | dict(activity.session_settings)


def sittings_of(plan: Plan, activity: Activity) -> int:
    """Return how many turns its pupils take at the class's tablets."""
    if activity.kind == "game" and session_settings(plan, activity)["shared_tablets"]:
        return 1
    return ceil(len(on_tablets(plan, activity)) / plan.week.tablets) if plan.week.tablets else 1


def table_plans(plan: Plan, activity: Activity) -> list[TablePlan]:
    """Return its tables on tablets, under its group's name. All its sittings fit in one atelier.

    Raises NobodyLeft if there are none.
    """
    tables = activity.tables(on_tablets(plan, activity), on_tablets=True)
    if not (tables and activity.version):
        raise NobodyLeft
    minutes = session_settings(plan, activity)["minutes"]
    if activity.kind == "bilan":
        minutes = bilan.MINUTES
    elif "minutes" not in activity.session_settings:
        minutes = min(minutes, plan.week.minutes // sittings_of(plan, activity))
    return [TablePlan(activity.version, table, 0, activity.name, minutes, activity.need) for table in tables]
