"""An activity's fiche, and the address at which the catalogue shows the same one."""

from django.urls import reverse
from django.utils.http import urlencode

from classroom.catalogue.fiches.queries import lesson_asked
from classroom.catalogue.fiches.sheet import Fiche, leader_at
from classroom.catalogue.printing.stock import usual_stock
from classroom.planning.exercises import sizes
from classroom.planning.models import BOARD, HELP, Activity
from classroom.planning.plan import Plan
from games.counting.expectations import expected_band
from games.counting.skills import BANDS, SECTIONS
from games.demands import band_worked
from games.paper.materials import marking_of
from games.paper.seating import rules_for

_PLACES_WITH_ONE = ("teacher", "atsem", "alone", BOARD, HELP)


def fiche_of(plan: Plan, activity: Activity) -> Fiche | None:
    """Return the lesson to print. A game's will serve other groups too. Tablets and bilans need none."""
    content, query = activity.version or activity.exercise, _query(plan, activity)
    return Fiche(lesson_asked(content, query, plan.week, for_any_group=True)) if content and query else None


def content_of(activity: Activity) -> tuple[object, ...]:
    """Return what a game's printed fiche depends on: activities that agree in it share one."""
    assert activity.version
    leader, tables = (
        leader_at(activity.place),
        tuple(len(it) for it in activity.tables(activity.pupils) if it),
    )
    aim = () if leader == "alone" else (activity.skill, _band(activity))
    sleeves = bool(usual_stock(activity.school_class)["sleeves"])
    marking = marking_of(activity.version.game(activity.version.tables[0]), sleeves=sleeves)
    return activity.version.query, leader, aim, marking, rules_for(activity.version, tables)


def fiche_address(plan: Plan, activity: Activity) -> str:
    """Return the address of its fiche, or nothing if it has none."""
    if not (query := urlencode(_query(plan, activity))):
        return ""
    slug = activity.exercise.key if activity.exercise else activity.game
    address = reverse("catalogue:fiche", args=[activity.school_class_id, slug])
    return f"{address}?{activity.version.query}&{query}" if activity.version else f"{address}?{query}"


def _query(plan: Plan, activity: Activity) -> dict[str, str]:
    if not (activity.place in _PLACES_WITH_ONE and activity.kind in {"game", "exercise"} and activity.pupils):
        return {}
    tables = ",".join(str(len(table)) for table in activity.tables(activity.pupils) if table)
    query = {"skill": activity.skill, "leader": leader_at(activity.place), "tables": tables}
    if not (exercise := activity.exercise):
        return query | {"band": str(_band(activity))} | ({"known": "on"} if activity.last_play else {})
    if sitting := plan.schedule.sitting(activity):
        query |= {"sitting": str(sitting.turn), "mistakes": ",".join(sitting.mistakes)}
    for section, size in sizes(plan, activity, exercise).items():
        query[section] = str(exercise.size_for(section, size))
    return query | {"day": str(activity.day)}


def _band(activity: Activity) -> int:
    """Return the band of a game's fiche. Where neither need nor rules set one, it is the youngest's aim."""
    if not (activity.need and activity.version):
        return 0
    skill = activity.need.skill
    youngest = next(each for each in SECTIONS if any(it.section == each for it in activity.pupils))
    return activity.band or band_worked(activity.version, skill) or expected_band(skill, youngest) or BANDS[0]
