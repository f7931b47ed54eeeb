"""The lesson that a fiche's query string names, so that the page and the print of one cannot differ."""

from collections.abc import Mapping
from typing import Any, cast

from django.core.exceptions import BadRequest

from classroom.catalogue.fiches.sheet import leader_at
from classroom.catalogue.printing.stock import usual_stock
from classroom.classes.models import MAX_PUPILS, ClassWeek
from classroom.sessions.seating.plans import LARGEST_WORKSHOP, group_tables
from games.counting.expectations import expected_band
from games.counting.learner import Need
from games.counting.skills import BANDS, SECTIONS, SKILLS, Section
from games.exercises.exercise import Exercise
from games.paper.exercise_lesson import SITTINGS, lesson_of_exercise
from games.paper.lesson import Lesson, lesson_of
from games.paper.seating import Tables
from games.version import Version


def lesson_asked(
    content: Version | Exercise, asked: Mapping[str, Any], week: ClassWeek, *, for_any_group: bool = False
) -> Lesson:
    """Return the lesson. An exercise whose query names no section has the numbers of the class's."""
    tables = _tables_asked(asked.get("tables", "")) or tables_of(LARGEST_WORKSHOP, content)
    leader, minutes = leader_at(asked.get("leader", "")), week.minutes
    if isinstance(content, Version):
        band = next((each for each in BANDS if str(each) == asked.get("band")), 0)
        need = next((Need(skill, band) for skill in SKILLS if skill == asked.get("skill")), None)
        known, sleeves = "known" in asked and not for_any_group, usual_stock(week.school_class)["sleeves"] > 0
        return lesson_of(
            content,
            need,
            tables,
            leader=leader,
            minutes=minutes,
            known=known,
            sleeves=sleeves,
            for_any_group=for_any_group,
        )
    usual = cast("Section", week.school_class.section)
    numbers = {str(size): size for size in range(1, BANDS[-1] + 1)}
    sizes = {section: numbers[size] for section in SECTIONS if (size := asked.get(section, "")) in numbers}
    return lesson_of_exercise(
        content,
        sizes or {usual: expected_band("give", usual) or BANDS[0]},
        sum(tables),
        topic=asked.get("skill", ""),
        seed=asked.get("day", ""),
        leader=leader,
        minutes=minutes,
        sitting=next((it for it in range(SITTINGS + 1) if str(it) == asked.get("sitting")), 0),
        mistakes=asked.get("mistakes", "").split(","),
    )


def tables_of(children: int, content: Version | Exercise) -> Tables:
    """Return how many children sit at each table. An exercise keeps them together."""
    return (
        tuple(map(len, group_tables(range(children), content)))
        if isinstance(content, Version)
        else (children,)
    )


def _tables_asked(written: str) -> Tables:
    sizes = {str(size): size for size in range(1, MAX_PUPILS + 1)}
    tables = tuple(sizes.get(each, 0) for each in written.split(",") if each)
    if 0 in tables or sum(tables) > MAX_PUPILS:
        raise BadRequest(f"`tables` lists the children at each table, {MAX_PUPILS} at most in all.")
    return tables
