"""An activity's fiche, and the address at which the catalogue shows the same one."""

from django.urls import reverse
from django.utils.http import urlencode

from classroom.catalogue.fiches.sheet import Fiche, leader_at
from classroom.planning.exercises import sizes
from classroom.planning.models import BOARD, HELP, Activity
from classroom.planning.plan import Plan
from games.paper.exercise_lesson import lesson_of_exercise
from games.paper.lesson import lesson_of
from games.paper.seating import Tables

_PLACES_WITH_ONE = ("teacher", "atsem", "alone", BOARD, HELP)


def fiche_of(plan: Plan, activity: Activity) -> Fiche | None:
    """Return the lesson for all of an activity's pupils, whoever is absent. Tablets and bilans need none."""
    leader, minutes, tables = leader_at(activity.place), plan.week.minutes, _tables(activity)
    if tables and activity.version:
        known = activity.last_play is not None
        lesson = lesson_of(
            activity.version, activity.need, tables, leader=leader, minutes=minutes, known=known
        )
    elif tables and activity.exercise and (numbers := sizes(plan, activity, activity.exercise)):
        sitting = plan.schedule.sitting(activity)
        lesson = lesson_of_exercise(
            activity.exercise,
            numbers,
            tables[0],
            topic=activity.skill,
            seed=str(activity.day),
            leader=leader,
            minutes=minutes,
            sitting=sitting.turn if sitting else 0,
            mistakes=sitting.mistakes if sitting else (),
        )
    else:
        return None
    return Fiche(lesson)


def fiche_address(plan: Plan, activity: Activity) -> str:
    """Return the address of its fiche, or nothing if it has none."""
    query = {
        "skill": activity.skill,
        "leader": leader_at(activity.place),
        "tables": ",".join(map(str, _tables(activity))),
    }
    if query["tables"] and activity.version:
        query |= {"band": str(activity.band)} | ({"known": "on"} if activity.last_play else {})
        slug, written = activity.game, f"{activity.version.query}&{urlencode(query)}"
    elif query["tables"] and activity.exercise:
        numbers = {
            str(section): str(size) for section, size in sizes(plan, activity, activity.exercise).items()
        }
        if sitting := plan.schedule.sitting(activity):
            query |= {"sitting": str(sitting.turn), "mistakes": ",".join(sitting.mistakes)}
        slug, written = activity.exercise.key, urlencode(query | numbers | {"day": str(activity.day)})
    else:
        return ""
    return f"{reverse('catalogue:fiche', args=[activity.school_class_id, slug])}?{written}"


def _tables(activity: Activity) -> Tables:
    has_one = activity.place in _PLACES_WITH_ONE and activity.kind in {"game", "exercise"}
    return tuple(map(len, activity.tables(activity.pupils))) if has_one else ()
