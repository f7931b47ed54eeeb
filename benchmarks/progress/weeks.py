"""Six weeks of a class of simulated pupils, 15 minutes a week, on the games that Dédo advises."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from random import Random

from django.db.models import Avg, IntegerField
from django.db.models.functions import Cast

from classroom.classes.enrolment import NewPupil, enrol
from classroom.classes.models import Pupil
from classroom.installation.demo import demo_class
from classroom.installation.demo_history import play_week
from classroom.sessions.evidence.standings import standings_of
from classroom.sessions.models import Answer
from games.counting.skills import Section, Skill
from games.table.simulated_pupils import SimulatedPupil

WEEKS = 6
# Fixed, since the game that is advised depends on the week.
MONDAYS = [datetime(2025, 9, 8, 8, tzinfo=UTC) + timedelta(weeks=week) for week in range(12)]


@dataclass(frozen=True)
class Term:
    known: dict[Skill, float]
    """The share of pupils with a known level in at least one band."""
    success: float
    lowest_success: float
    """That of the pupil who is right least often."""
    answers_in_a_week: float


def class_of(size: int, section: Section) -> list[Pupil]:
    school_class, pupils = demo_class(section)
    return pupils + enrol(school_class, [NewPupil(f"Élève {n}") for n in range(len(pupils), size)])


def six_weeks(section: Section, targets: Sequence[Skill], rng: Random) -> Term:
    pupils = class_of(27, section)
    cast = {pupil: SimulatedPupil.drawn(section, rng) for pupil in pupils}
    for week, day in enumerate(MONDAYS[:WEEKS]):
        play_week(pupils[0].school_class, cast, tuple(targets), targets[week % len(targets)], day, rng)
    seen = [{mark.skill for mark in standing.known()} for standing in standings_of(pupils)]
    answers = Answer.objects.filter(pupil__in=pupils)
    return Term(
        {skill: sum(skill in skills for skills in seen) / len(pupils) for skill in targets},
        answers.filter(correct=True).count() / answers.count(),
        min(
            answers.values("pupil")
            .annotate(share=Avg(Cast("correct", IntegerField())))
            .values_list("share", flat=True)
        ),
        answers.count() / len(pupils) / WEEKS,
    )


def copiers_who_acquire(section: Section, weeks: int, rng: Random) -> tuple[int, int]:
    """Of a class that copies dot for dot and plays only for `give`, how many ever acquire it."""
    pupils = class_of(27, section)
    cast = {pupil: SimulatedPupil(rng, copies=True) for pupil in pupils}
    for day in MONDAYS[:weeks]:
        play_week(pupils[0].school_class, cast, ("give",), "give", day, rng)
    courses = [standing.digest.courses["give"] for standing in standings_of(pupils)]
    ever = [any("acquired" in stage.levels for stage in course.stages) for course in courses]
    return sum(ever), len(pupils)
