"""All that a pupil's answers add up to, kept so that only new answers have to be read."""

from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Any

import msgspec
from django.db.models import Case, Count, Q, Sum, When
from msgspec import Struct, field

from classroom.sessions.models import Answer, StoredDigest
from games.counting.levels import Estimator, Evidence
from games.counting.mistakes import Attempt, Mistakes, numbers_offered
from games.counting.skills import Level, Skill

VERSION = 3
"""Raised whenever the same answers would give another digest."""


class LevelChange(Struct, frozen=True, array_like=True):
    time: datetime
    level: Level


class Course(Struct, array_like=True):
    """How one skill in one band has gone."""

    last_evidence: datetime
    changes: list[LevelChange] = []


class Digest(Struct):
    # The first two tell whether any answer was added, moved or erased.
    answers: int = 0
    sum_of_ids: int = 0
    last_id: int = 0
    first_time: datetime | None = None
    last_time: datetime | None = None
    estimator: Estimator = field(default_factory=Estimator)
    mistakes: Mistakes = field(default_factory=Mistakes)
    courses: dict[Skill, dict[int, Course]] = {}

    @property
    def stamp(self) -> tuple[int, int]:
        return self.answers, self.sum_of_ids

    def add(self, answer_id: int, time: datetime, evidence: Evidence, attempt: Attempt) -> None:
        self.answers += 1
        self.sum_of_ids += answer_id
        self.last_id = max(self.last_id, answer_id)
        self.first_time, self.last_time = self.first_time or time, time
        estimate = self.estimator.add(evidence)
        if estimate is None:
            return
        self.mistakes.add(attempt)
        courses = self.courses.setdefault(evidence.skill, {})
        courses.setdefault(estimate.band, Course(time)).last_evidence = time
        for band, course in courses.items():
            level = self.estimator.level(evidence.skill, band)
            if level != (course.changes[-1].level if course.changes else "unknown"):
                course.changes.append(LevelChange(time, level))


class _Taps(Struct):
    taps: tuple[str, ...] = ()


class _Offer(Struct):
    """The little of an `answers.Detail` that naming a mistake needs."""

    task: _Taps = field(default_factory=_Taps)
    operands: tuple[int, ...] = ()


def digests_of(pupil_ids: Collection[int]) -> dict[int, Digest]:
    """Two queries if nothing has changed, and never more than five."""
    totals = Answer.objects.filter(pupil__in=pupil_ids).values_list("pupil").annotate(Count("id"), Sum("id"))
    stamps = dict.fromkeys(pupil_ids, (0, 0)) | {pupil: (count, int(ids)) for pupil, count, ids in totals}
    stored = StoredDigest.objects.filter(pupil__in=pupil_ids, version=VERSION).values_list("pupil", "digest")
    digests = {pupil: Digest() for pupil in pupil_ids}
    digests |= {pupil: msgspec.json.decode(text, type=Digest) for pupil, text in stored}

    def outdated() -> list[int]:
        return [pupil for pupil in pupil_ids if digests[pupil].stamp != stamps[pupil]]

    if behind := outdated():
        _read_on({pupil: digests[pupil] for pupil in behind})
        # Reading on does not account for an answer that was moved, erased or dated in the past.
        if afresh := {pupil: Digest() for pupil in outdated()}:
            _read_on(afresh)
            digests |= afresh
        _store({pupil: digests[pupil] for pupil in behind})
    return digests


def _read_on(digests: dict[int, Digest]) -> None:
    unread = Q()
    for pupil, digest in digests.items():
        since = Q(time__gte=digest.last_time, id__gt=digest.last_id) if digest.last_time else Q()
        unread |= Q(pupil=pupil) & since
    for row in _rows(unread):
        evidence = Evidence(row.skill, row.number, row.choices, row.correct, row.form, row.setting, row.kind)
        offer = msgspec.json.decode(row.if_wrong or "{}", type=_Offer)
        offered = numbers_offered(offer.task.taps)
        attempt = Attempt(
            row.skill, row.correct, row.expected, row.given, row.seconds, offer.operands, offered
        )
        digests[row.pupil].add(row.id, row.time, evidence, attempt)


def _rows(which: Q) -> Iterator[Any]:
    answers = Answer.objects.filter(which).annotate(if_wrong=Case(When(correct=False, then="detail")))
    columns = (*Evidence.__struct_fields__, "id", "pupil", "time", "expected", "given", "seconds", "if_wrong")
    return answers.order_by("pupil", "time", "id").values_list(*columns, named=True).iterator()


def _store(digests: dict[int, Digest]) -> None:
    StoredDigest.objects.bulk_create(
        (
            StoredDigest(pupil_id=pupil, version=VERSION, digest=msgspec.json.encode(digest).decode())
            for pupil, digest in digests.items()
        ),
        update_conflicts=True,
        unique_fields=["pupil"],
        update_fields=["version", "digest"],
    )
