"""The curve of a pupil's number in one topic, over the last year."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.utils import timezone

from classroom.evidence.standings import Standing
from classroom.evidence.topics import Topic

# The plot, in the units of the picture.
LEFT, RIGHT, TOP, FLOOR = 22, 252, 10, 82
_LONGEST, _SHORTEST, _WEEK = timedelta(weeks=52), timedelta(weeks=8), timedelta(weeks=1)
_LOWEST_CEILING = 10
_MOST_MONTHS = 6


@dataclass(frozen=True)
class Spot:
    time: datetime
    number: int
    x: int
    y: int
    noted: bool


@dataclass(frozen=True)
class Curve:
    spots: list[Spot]
    path: str
    expected_y: int | None
    ceiling: int
    months: list[tuple[int, date]]


def curve_of(standing: Standing, topic: Topic, now: datetime) -> Curve | None:
    """Return a curve with a spot for each week in which the number changed, and for each note.

    All the curves of a pupil cover the same weeks.
    """
    start = max(min(min(standing.times, default=now), now - _SHORTEST), now - _LONGEST)
    noted = {it.time for it in standing.judgements(topic.key) if it.time >= start and it.reach is not None}
    last_of_week = {
        max(-1, (it.time - start) // _WEEK): max(it.time, start) for it in standing.history(topic.key)
    }
    numbers: list[tuple[datetime, int]] = []
    for time in sorted({*noted, *last_of_week.values()}):
        number = standing.reach(topic.key, time).value
        if number is not None and (time in noted or not numbers or number != numbers[-1][1]):
            numbers.append((time, number))
    if not numbers:
        return None
    expected = topic.expected(standing.section)
    ceiling = max(_LOWEST_CEILING, expected or 0, *(number for _time, number in numbers))

    def x(time: datetime) -> int:
        return LEFT + round((RIGHT - LEFT) * min(1, (time - start) / (now - start)))

    def y(number: int) -> int:
        return FLOOR - round((FLOOR - TOP) * number / ceiling)

    spots = [Spot(time, number, x(time), y(number), time in noted) for time, number in numbers]
    steps = "".join(f"H{spot.x}V{spot.y}" for spot in spots[1:])
    first = timezone.localtime(start)
    days = (first + timedelta(days=n) for n in range((now - start).days + 1))
    months = [(x(day), day.date()) for day in days if day.day == 1]
    return Curve(
        spots,
        f"M{spots[0].x} {spots[0].y}{steps}H{RIGHT}",
        y(expected) if expected else None,
        ceiling,
        months[:: 1 if len(months) <= _MOST_MONTHS else 2],
    )
