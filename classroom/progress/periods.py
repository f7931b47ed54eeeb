"""The five periods of a French school year, by whole months, since holidays differ from zone to zone."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

# Months after September.
_STARTS = (0, 2, 4, 6, 8, 12)


@dataclass(frozen=True, order=True)
class Period:
    year: int
    """In which the school year began."""
    number: int

    @classmethod
    def at(cls, time: datetime) -> "Period":
        local = timezone.localtime(time)
        year, month = divmod(local.year * 12 + local.month - 9, 12)
        return cls(year, sum(start <= month for start in _STARTS))

    @classmethod
    def named(cls, key: str) -> "Period | None":
        found = re.fullmatch(r"(2[0-9]{3})-([1-5])", key)
        return cls(int(found[1]), int(found[2])) if found else None

    @property
    def key(self) -> str:
        return f"{self.year}-{self.number}"

    @property
    def start(self) -> datetime:
        return self._first_of(_STARTS[self.number - 1])

    @property
    def end(self) -> datetime:
        return self._first_of(_STARTS[self.number]) - timedelta(microseconds=1)

    @property
    def roll_call(self) -> datetime:
        """When to look at classes and sections: pupils move on at any time between May and October."""
        return self.end if self.number == 1 else self.start

    @property
    def previous(self) -> "Period":
        return Period.at(self.start - timedelta(days=1))

    @property
    def label(self) -> str:
        months = {"first": date_format(self.start, "N"), "last": date_format(self.end, "N Y")}
        return _("Période %(number)d (%(first)s – %(last)s)") % {"number": self.number, **months}

    def _first_of(self, months: int) -> datetime:
        year, month = divmod(self.year * 12 + 8 + months, 12)
        return datetime(year, month + 1, 1, tzinfo=timezone.get_current_timezone())


def periods_of(times: Collection[datetime], now: datetime) -> list[Period]:
    """The present one, then back to the first of these times, without the school years that have none."""
    present = Period.at(now)
    one_a_day = {time.date(): time for time in times}.values()
    seen = {present, *map(Period.at, (min(times, default=now), *one_a_day))}
    every = (
        Period(year, number) for year in {each.year for each in seen} for number in range(1, len(_STARTS))
    )
    return sorted((each for each in every if min(seen) <= each <= present), reverse=True)


def past_period(key: str, now: datetime) -> Period | None:
    period = Period.named(key)
    return period if period and period.end < now else None
