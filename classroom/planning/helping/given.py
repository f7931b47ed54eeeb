"""What came of a help: the sittings that the pupil really had, and their number before and after."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Literal

from django.utils import timezone

from classroom.classes.models import Absence
from classroom.classes.periods import DAY, WEEK
from classroom.evidence.standings import Standing
from classroom.evidence.topics import SKILL_TOPICS, Topic
from classroom.planning.models import Help
from classroom.planning.needs import morning_of
from games.counting.reach import Reach

Outcome = Literal["risen", "flat", "unchecked"]
_LATE_CHECK = 4 * WEEK


@dataclass(frozen=True, eq=False)
class GivenHelp:
    """A help, or one that is only offered. No number is stored with it, so a correction changes it too."""

    row: Help
    standing: Standing
    absences: frozenset[date] = frozenset()

    @cached_property
    def sittings(self) -> list[date]:
        return self._attended(self.row.sittings)

    @cached_property
    def checked_on(self) -> date | None:
        return next(iter(self._attended(self.row.checks)), None)

    @property
    def last_day(self) -> date:
        """Of its start and its sittings."""
        return max([self.row.start, *self.sittings])

    @property
    def ended_on(self) -> date | None:
        return self.checked_on or self.row.stopped

    @property
    def is_recent(self) -> bool:
        """Whether it has not ended, and had a sitting so lately that its check may yet come."""
        return not self.ended_on and any(timezone.localdate() - day < _LATE_CHECK for day in self.sittings)

    @property
    def topic(self) -> Topic:
        return SKILL_TOPICS[self.row.need.skill]

    @property
    def before(self) -> Reach:
        """The pupil's number on the morning of the first sitting or, until then, now."""
        return self.standing.reach(self.row.skill, morning_of(self.sittings[0]) if self.sittings else None)

    @cached_property
    def after(self) -> Reach | None:
        """The pupil's number at the check, or None unless the pupil was seen after the last sitting.

        If the check was marked done with nothing noted, what is noted soon afterwards takes its place.
        """
        if not (self.sittings and self.checked_on):
            return None
        skill = self.row.skill
        first, last = morning_of(self.sittings[-1] + DAY), morning_of(self.checked_on + _LATE_CHECK)
        answers = self.standing.pupil.answers.filter(skill=skill, time__range=(first, last)).order_by("time")
        notes = (note.time for note in self.standing.judgements(skill, last) if note.time >= first)
        seen = min([*answers.values_list("time", flat=True)[:1], *notes], default=None)
        if seen is None:
            return None
        return self.standing.reach(skill, morning_of(max(timezone.localdate(seen), self.checked_on) + DAY))

    @property
    def now(self) -> Reach:
        return self.standing.reach(self.row.skill)

    @property
    def outcome(self) -> Outcome:
        if self.after is None or self.after.value is None or self.before.value is None:
            return "unchecked"
        return "risen" if self.after.value > self.before.value else "flat"

    def _attended(self, days: Sequence[str]) -> list[date]:
        return sorted(set(map(date.fromisoformat, days)) - self.absences)


def helps_of(standings: Sequence[Standing]) -> dict[int, list[GivenHelp]]:
    """Return, by pupil, every help that was accepted or refused, oldest first."""
    by_id = {each.pupil.pk: each for each in standings}
    rows = list(Help.objects.filter(pupil__in=by_id))
    absences: dict[int, set[date]] = defaultdict(set)
    for pupil, day in Absence.objects.filter(pupil__in={row.pupil_id for row in rows}).values_list(
        "pupil", "day"
    ):
        absences[pupil].add(day)
    helps: dict[int, list[GivenHelp]] = {pupil: [] for pupil in by_id}
    for row in rows:
        helps[row.pupil_id].append(GivenHelp(row, by_id[row.pupil_id], frozenset(absences[row.pupil_id])))
    return helps
