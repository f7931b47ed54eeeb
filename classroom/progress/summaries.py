"""A pupil's end-of-year summary: the three national levels, against what her own section expects."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils import timezone

from classroom.progress.gauges import gauge_of
from classroom.progress.periods import Period
from classroom.progress.profiles import Profile, topics_of
from classroom.progress.successes import success_in
from classroom.progress.topics import Topic
from games.counting.skills import BANDS, Level


@dataclass(frozen=True)
class SummaryLine:
    topic: Topic
    expected: int | None
    level: Level
    number: int | None
    by_teacher: bool


def summary_of(profile: Profile) -> Iterator[SummaryLine]:
    """What is not expected of her yet has a line only if there is a success to tell."""
    standing, period = profile.standing, Period.at(timezone.now())
    for topic in topics_of([profile]):
        gauge, success = gauge_of(profile, topic, period), success_in(profile, topic)
        level, number, hers = gauge.level, gauge.value, gauge.by_teacher
        if topic.skill:
            marks = [standing.mark(topic.skill, band) for band in BANDS if band <= (gauge.expected or 0)]
            # She who does not yet manage the smaller numbers does not manage those expected.
            if level == "unknown" and any(mark.level == "not-yet" for mark in marks):
                level = "not-yet"
            number, hers = (
                success.number if success else None,
                hers or any(it.by_teacher for it in marks[-1:]),
            )
        if gauge.expected or success or (topic.is_hers and gauge.seen):
            yield SummaryLine(topic, gauge.expected, level, number, hers)
