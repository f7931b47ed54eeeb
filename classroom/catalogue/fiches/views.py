"""The page of a fiche, whose address says everything."""

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classroom.catalogue.addresses import version_asked
from classroom.catalogue.fiches.sheet import LEADERS, Fiche, leader_at
from classroom.classes.access import class_for
from classroom.classes.models import ClassWeek
from classroom.sessions.seating.plans import LARGEST_WORKSHOP, group_tables
from classroom.web.guards import open_to_phones
from games.counting.learner import Need
from games.counting.skills import BANDS, SKILLS
from games.paper.lesson import lesson_of
from games.paper.seating import Tables
from games.version import Version

_CHOSEN_HERE = ("tables", "leader", "known")
_GROUP_SIZES = range(2, 11)
_MOST_CHILDREN = 40


@open_to_phones
@login_required
def fiche(request: HttpRequest, class_id: int, slug: str) -> HttpResponse:
    school_class, asked = class_for(request.user, class_id), request.GET
    version = version_asked(request, school_class, slug)
    band = next((each for each in BANDS if str(each) == asked.get("band")), 0)
    need = next((Need(skill, band) for skill in SKILLS if skill == asked.get("skill")), None)
    leader = leader_at(asked.get("leader", ""))
    tables = _tables_asked(asked.get("tables", "")) or _tables_of(LARGEST_WORKSHOP, version)
    minutes, known = ClassWeek.of(school_class).minutes, "known" in asked
    lesson = lesson_of(version, need, tables, leader=leader, minutes=minutes, known=known)
    groups = {size: _tables_of(size, version) for size in _GROUP_SIZES} | {sum(tables): tables}
    context = {
        "school_class": school_class,
        "fiche": Fiche(lesson),
        "version": version,
        "leaders": LEADERS,
        "groups": sorted(groups.items()),
        "known": known,
        "kept": [(name, value) for name, value in asked.items() if name not in _CHOSEN_HERE],
    }
    return render(request, "fiche/page.html", context)


def _tables_of(children: int, version: Version) -> Tables:
    return tuple(map(len, group_tables(range(children), version)))


def _tables_asked(written: str) -> Tables:
    sizes = {str(size): size for size in range(1, _MOST_CHILDREN + 1)}
    tables = tuple(sizes.get(each, 0) for each in written.split(",") if each)
    if 0 in tables or sum(tables) > _MOST_CHILDREN:
        raise BadRequest(f"`tables` lists the children at each table, {_MOST_CHILDREN} at most in all.")
    return tables
