"""The page of a fiche, whose address says everything."""

from typing import cast

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from classroom.catalogue.addresses import version_asked
from classroom.catalogue.fiches.sheet import LEADERS, Fiche, leader_at
from classroom.classes.access import class_for
from classroom.classes.models import ClassWeek
from classroom.sessions.seating.plans import LARGEST_WORKSHOP, group_tables
from classroom.web.guards import open_to_phones
from games.counting.expectations import expected_band
from games.counting.learner import Need
from games.counting.skills import BANDS, SECTIONS, SKILLS, Section
from games.exercises.catalogue import EXERCISES
from games.paper.exercise_lesson import SITTINGS, lesson_of_exercise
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
    band = next((each for each in BANDS if str(each) == asked.get("band")), 0)
    need = next((Need(skill, band) for skill in SKILLS if skill == asked.get("skill")), None)
    version = None if slug in EXERCISES else version_asked(request, school_class, slug)
    tables = _tables_asked(asked.get("tables", "")) or _tables_of(LARGEST_WORKSHOP, version)
    leader, known = leader_at(asked.get("leader", "")), "known" in asked
    minutes = ClassWeek.of(school_class).minutes
    if version:
        lesson = lesson_of(version, need, tables, leader=leader, minutes=minutes, known=known)
    else:
        exercise, sizes = EXERCISES[slug], _sizes_asked(asked, cast("Section", school_class.section))
        topic, seed = asked.get("skill", ""), asked.get("day", "")
        sitting = next((it for it in range(SITTINGS + 1) if str(it) == asked.get("sitting")), 0)
        lesson = lesson_of_exercise(
            exercise,
            sizes,
            sum(tables),
            topic=topic,
            seed=seed,
            leader=leader,
            minutes=minutes,
            sitting=sitting,
            mistakes=asked.get("mistakes", "").split(","),
        )
    groups = {size: _tables_of(size, version) for size in _GROUP_SIZES} | {sum(tables): lesson.tables}
    context = {
        "school_class": school_class,
        "fiche": Fiche(lesson),
        "version": version,
        "leaders": {key: label for key, label in LEADERS.items() if version or key != "alone"},
        "groups": sorted(groups.items()),
        "known": known,
        "kept": [(name, value) for name, value in asked.items() if name not in _CHOSEN_HERE],
    }
    return render(request, "fiche/page.html", context)


def _tables_of(children: int, version: Version | None) -> Tables:
    return tuple(map(len, group_tables(range(children), version))) if version else (children,)


def _sizes_asked(asked: QueryDict, usual: Section) -> dict[Section, int]:
    """Return an exercise's largest number for each section named, or else the programme's for the class."""
    numbers = {str(size): size for size in range(1, BANDS[-1] + 1)}
    sizes = {section: numbers[size] for section in SECTIONS if (size := asked.get(section, "")) in numbers}
    return sizes or {usual: expected_band("give", usual) or BANDS[0]}


def _tables_asked(written: str) -> Tables:
    sizes = {str(size): size for size in range(1, _MOST_CHILDREN + 1)}
    tables = tuple(sizes.get(each, 0) for each in written.split(",") if each)
    if 0 in tables or sum(tables) > _MOST_CHILDREN:
        raise BadRequest(f"`tables` lists the children at each table, {_MOST_CHILDREN} at most in all.")
    return tables
