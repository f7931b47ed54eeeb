"""Which copies go. They are counted, not aged, so neither a wrong clock nor a holiday empties the folder."""

from collections.abc import Callable, Hashable
from datetime import datetime, timedelta
from itertools import accumulate

from django.utils import timezone

from classroom.backups.copies.copy_files import ROUTINE, Copy
from classroom.backups.copies.erasure_log import Erasure

LATEST, DAYS, WEEKS, MONTHS = 3, 7, 5, 12
# Those made before an upgrade or a restore, and damaged databases.
OCCASIONS, SET_ASIDE = 5, 3
MOST_BYTES = 10**9
AFTER_ERASURE = timedelta(days=30)
LEFTOVERS = timedelta(days=1)


def surplus(files: list[Copy], erasures: list[Erasure], now: datetime) -> set[Copy]:
    """Return the copies to delete, given the latest first. The caller spares the last good one."""
    erased = _holding_the_erased(files, erasures, now)
    backups = [copy for copy in files if copy.is_backup and copy not in erased]
    routine = [copy for copy in backups if copy.label == ROUTINE]
    wanted = {
        *routine[:LATEST],
        *_last_of_each(routine, DAYS, lambda time: time.date()),
        *_last_of_each(routine, WEEKS, lambda time: time.isocalendar()[:2]),
        *_last_of_each(routine, MONTHS, lambda time: (time.year, time.month)),
        *[copy for copy in backups if copy.label != ROUTINE][:OCCASIONS],
    }
    ordered = sorted(wanted, reverse=True)
    totals = accumulate(copy.size for copy in ordered)
    staying = {copy for copy, total in zip(ordered, totals, strict=True) if total <= MOST_BYTES}

    aside = [copy for copy in files if copy.is_set_aside and copy not in erased]
    recent = list(dict.fromkeys(copy.made_at for copy in aside))[:SET_ASIDE]
    staying |= {copy for copy in aside if copy.made_at in recent}

    unfinished = (copy for copy in files if not (copy.is_backup or copy.is_set_aside))
    staying |= {copy for copy in unfinished if abs(now - copy.made_at) < LEFTOVERS}
    return set(files) - staying


def _last_of_each(copies: list[Copy], count: int, period: Callable[[datetime], Hashable]) -> list[Copy]:
    last: dict[Hashable, Copy] = {}
    for copy in copies:
        last.setdefault(period(timezone.localtime(copy.made_at)), copy)
    return list(last.values())[:count]


def _holding_the_erased(files: list[Copy], erasures: list[Erasure], now: datetime) -> set[Copy]:
    # An earlier release kept no erasure log, and promised the same delay.
    due = {copy for copy in files if not copy.serial and copy.made_at + AFTER_ERASURE <= now}
    for erasure in erasures:
        # If the clock was ahead, a copy made since gives a truer date.
        at = min([erasure.at, *(copy.made_at for copy in files if copy.serial > erasure.serial)])
        if at + AFTER_ERASURE <= now:
            due |= {copy for copy in files if copy.serial <= erasure.serial or copy.made_at < at}
            # A database keeps traces of deleted rows until it is scrubbed.
            due |= {copy for copy in files if copy.is_set_aside and copy.made_at < at + AFTER_ERASURE}
    return due
