"""A pupil's page, and the answers behind their levels."""

from dataclasses import dataclass
from typing import cast

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Count, Q, Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from classroom.classes.access import pupil_for
from classroom.classes.models import Pupil
from classroom.progress.chart import weekly_bars
from classroom.progress.evidence import shown_answers
from classroom.progress.forms import SKILL_CHOICES
from classroom.progress.programme import expected_band, meets_expectation, targets_first
from classroom.sessions.evidence.learners import targets_of
from classroom.sessions.evidence.standings import Mark, Standing, standings_of
from classroom.sessions.models import Seat, Table
from games.counting.robot_questions import bands_of
from games.counting.skills import BANDS, SKILLS, Level, Skill, SkillInfo, band_of

LATEST_ANSWERS = 10
ANSWERS_ON_A_PAGE = 12


@dataclass(frozen=True)
class Cell:
    mark: Mark
    answers: int
    right: int
    expected: bool


@dataclass(frozen=True)
class Line:
    info: SkillInfo
    is_target: bool
    cells: list[Cell]
    expected: int | None
    met: bool


@login_required
def pupil_page(request: HttpRequest, pupil_id: int) -> HttpResponse:
    pupil = pupil_for(request.user, pupil_id)
    (standing,) = standings_of([pupil])
    classmates = pupil.school_class.pupils_by_name()
    place = classmates.index(pupil)
    mistakes = standing.digest.mistakes.recurring()
    context = {
        "school_class": pupil.school_class,
        "pupil": pupil,
        "previous": classmates[place - 1],
        "next": classmates[(place + 1) % len(classmates)],
        "digest": standing.digest,
        "minutes": _minutes_played(pupil),
        "bands": BANDS,
        "lines": _lines(standing),
        "bars": weekly_bars(standing, timezone.now()),
        "mistakes": [(found, found.skill and SKILLS[found.skill]) for found in mistakes],
        "observations": [
            (
                seen,
                Mark(cast("Skill", seen.skill), seen.band, cast("Level", seen.level), by_teacher=True),
                standing.estimated(cast("Skill", seen.skill), seen.band),
            )
            for seen in reversed(standing.observations)
        ],
        "latest": shown_answers(pupil, pupil.answers.order_by("-time", "-id")[:LATEST_ANSWERS]),
    }
    return render(request, "progress/pupil.html", context)


@login_required
def answers(request: HttpRequest, pupil_id: int) -> HttpResponse:
    """All of them, or those of a skill, or of one of its bands."""
    pupil = pupil_for(request.user, pupil_id)
    skill = next((each for each in SKILLS if each == request.GET.get("skill")), None)
    band = next((each for each in BANDS if str(each) == request.GET.get("band")), None)
    chosen = pupil.answers.order_by("-time", "-id").prefetch_related(
        "seat__table__seats__pupil", "seat__table__session"
    )
    if skill:
        chosen = chosen.filter(skill=skill)
    if band:
        chosen = chosen.filter(number__in=[number for number in range(band + 1) if band_of(number) == band])
    if "wrong" in request.GET:
        chosen = chosen.filter(correct=False)
    page = Paginator(chosen, ANSWERS_ON_A_PAGE).get_page(request.GET.get("page"))
    (standing,) = standings_of([pupil])
    context = {
        "school_class": pupil.school_class,
        "pupil": pupil,
        "skills": SKILL_CHOICES,
        "skill": skill,
        "bands": BANDS,
        "band": band,
        "marks": [standing.mark(skill, each) for each in ([band] if band else bands_of(skill))]
        if skill
        else [],
        "page": page,
        "answers": shown_answers(pupil, page),
    }
    return render(request, "progress/answers.html", context)


def _lines(standing: Standing) -> list[Line]:
    pupil = standing.pupil
    targets = targets_of(pupil.school_class_id)
    counts = list(
        pupil.answers.values_list("skill", "number").annotate(
            Count("id"), right=Count("id", filter=Q(correct=True))
        )
    )

    def cell(skill: Skill, band: int) -> Cell:
        own = [
            (total, right)
            for each, number, total, right in counts
            if (each, band_of(number)) == (skill, band)
        ]
        expected = band <= (expected_band(skill, standing.section) or 0)
        return Cell(standing.mark(skill, band), sum(n for n, _ in own), sum(n for _, n in own), expected)

    return [
        Line(
            SKILLS[skill],
            skill in targets,
            [cell(skill, band) for band in BANDS],
            expected_band(skill, standing.section),
            meets_expectation(standing, skill),
        )
        for skill in targets_first(targets)
    ]


def _minutes_played(pupil: Pupil) -> int:
    """Time follows the answers, where the teacher has moved them to another pupil."""
    joined = Seat.objects.filter(pupil=pupil, joined_at__isnull=False, answers=None).values("table")
    answered = pupil.answers.values("seat__table")
    tables = Table.objects.filter(Q(pk__in=joined) | Q(pk__in=answered))
    return round(float(tables.aggregate(seconds=Sum("seconds_played", default=0))["seconds"]) / 60)
