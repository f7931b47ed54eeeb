"""Where each pupil stands at some time: Dédo's levels, and over them the teacher's word."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import cast

from classroom.classes.models import Pupil
from classroom.sessions.evidence.digests import Digest, digests_of
from classroom.sessions.models import Observation
from games.counting.skills import BANDS, LEVELS, SKILLS, Level, Section, Skill


@dataclass(frozen=True)
class Mark:
    """A pupil's level in one skill and band."""

    skill: Skill
    band: int
    level: Level = "unknown"
    since: datetime | None = None
    by_teacher: bool = False

    @property
    def label(self) -> str:
        return str(LEVELS[self.level])

    @property
    def skill_label(self) -> str:
        return str(SKILLS[self.skill].label)


@dataclass(frozen=True)
class Standing:
    """Wherever `at` is None, it means now."""

    pupil: Pupil
    digest: Digest
    observations: list[Observation] = field(default_factory=list)

    @property
    def section(self) -> Section:
        return cast("Section", self.pupil.section)

    @property
    def first_seen(self) -> datetime | None:
        times = [self.digest.first_time, *(seen.time for seen in self.observations[:1])]
        return min(filter(None, times), default=None)

    def mark(self, skill: Skill, band: int, at: datetime | None = None) -> Mark:
        for seen in reversed(self.observations):
            if seen.level and (seen.skill, seen.band) == (skill, band) and (at is None or seen.time <= at):
                return Mark(skill, band, cast("Level", seen.level), seen.time, by_teacher=True)
        return self.estimated(skill, band, at)

    def estimated(self, skill: Skill, band: int, at: datetime | None = None) -> Mark:
        """From the answers alone."""
        course = self.digest.courses.get(skill, {}).get(band)
        for change in reversed(course.changes if course else ()):
            if at is None or change.time <= at:
                return Mark(skill, band, change.level, change.time)
        return Mark(skill, band)

    def known(self, at: datetime | None = None) -> Iterator[Mark]:
        marks = (self.mark(skill, band, at) for skill in SKILLS for band in BANDS)
        return (mark for mark in marks if mark.level != "unknown")

    def best(self, skill: Skill, at: datetime | None = None) -> Mark | None:
        """The highest band that is acquired."""
        marks = (self.mark(skill, band, at) for band in reversed(BANDS))
        return next((mark for mark in marks if mark.level == "acquired"), None)


def standings_of(pupils: Sequence[Pupil]) -> list[Standing]:
    digests = digests_of([pupil.pk for pupil in pupils])
    standings = {pupil.pk: Standing(pupil, digests[pupil.pk]) for pupil in pupils}
    for observation in Observation.objects.filter(pupil__in=standings):
        standings[observation.pupil_id].observations.append(observation)
    return list(standings.values())
