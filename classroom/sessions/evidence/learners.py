"""What a game is told of each pupil when it starts."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import cast

from django.utils import timezone
from msgspec.structs import replace

from classroom.classes.models import Pupil
from classroom.sessions.evidence.standings import Standing, standings_of
from classroom.sessions.models import Target
from games.counting.edge import Edge
from games.counting.learner import Learner
from games.counting.skills import SKILLS, Skill

OLD_AFTER = timedelta(weeks=4)


def learners_of(pupils: Sequence[Pupil]) -> list[Learner]:
    """For pupils of one class."""
    if not pupils:
        return []
    targets, now = targets_of(pupils[0].school_class_id), timezone.now()
    return [learner_from(standing, targets, now) for standing in standings_of(pupils)]


def levels_of(class_id: int, pupil_ids: Iterable[int]) -> dict[int, Learner]:
    """By id, for those who are in that class."""
    pupils = list(Pupil.objects.filter(school_class=class_id, pk__in=pupil_ids))
    return {pupil.pk: learner for pupil, learner in zip(pupils, learners_of(pupils), strict=True)}


def targets_of(class_id: int) -> tuple[Skill, ...]:
    skills = Target.objects.filter(school_class=class_id).values_list("skill", flat=True)
    return cast("tuple[Skill, ...]", tuple(skills))


def learner_from(standing: Standing, targets: tuple[Skill, ...], now: datetime) -> Learner:
    """The teacher's word moves an edge, and one that has not been seen for weeks is looked for again."""
    learner = Learner.of(standing.section, standing.digest.estimator, targets)
    edges = dict(learner.edges)
    for skill, course in standing.digest.courses.items():
        if now - course.last_evidence > OLD_AFTER:
            edges[skill] = Edge(edges[skill].at, edges[skill].doubt + 0.5)
    for skill in SKILLS.keys() & {seen.skill for seen in standing.observations}:
        reach = standing.extent(skill).reach
        edges[skill] = (edges.get(skill) or learner.edge(skill)).within(reach.low, reach.high)
    return replace(learner, edges=edges)
