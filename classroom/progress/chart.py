"""The bars of a pupil's chart: how many levels were acquired or on the way, week by week."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from math import ceil

from django.utils import timezone

from classroom.sessions.evidence.standings import Standing

MOST_WEEKS = 44
# In the units of the picture, whose floor is at y = HEIGHT.
WIDTH, HEIGHT, HEADROOM = 800, 150, 20
_FEWEST_SLOTS = 8
_MOST_LABELS = 12


@dataclass(frozen=True)
class Bar:
    monday: date
    acquired: int
    on_the_way: int
    x: int
    width: int
    unit: int
    labelled: bool

    @property
    def middle(self) -> int:
        return self.x + self.width // 2

    @property
    def lower_height(self) -> int:
        return self.acquired * self.unit

    @property
    def upper_height(self) -> int:
        return self.on_the_way * self.unit

    @property
    def lower_top(self) -> int:
        return HEIGHT - self.lower_height

    @property
    def upper_top(self) -> int:
        return self.lower_top - self.upper_height


def weekly_bars(standing: Standing, now: datetime) -> list[Bar]:
    if standing.first_seen is None:
        return []
    today = timezone.localtime(now).replace(hour=0, minute=0, second=0, microsecond=0)
    mondays = [today - timedelta(days=today.weekday(), weeks=back) for back in reversed(range(MOST_WEEKS))]
    weeks = [
        (monday.date(), Counter(mark.level for mark in standing.known(end)))
        for monday in mondays
        if (end := monday + timedelta(weeks=1)) > standing.first_seen
    ]
    tallest = max((levels["acquired"] + levels["on-the-way"] for _monday, levels in weeks), default=0)
    if not tallest:
        return []
    slot, unit = WIDTH // max(len(weeks), _FEWEST_SLOTS), min(26, (HEIGHT - HEADROOM) // tallest)
    every = ceil(len(weeks) / _MOST_LABELS)
    return [
        Bar(
            monday,
            levels["acquired"],
            levels["on-the-way"],
            x=index * slot + slot // 6,
            width=slot * 2 // 3,
            unit=unit,
            labelled=(len(weeks) - 1 - index) % every == 0,
        )
        for index, (monday, levels) in enumerate(weeks)
    ]
