"""Whose help is under way, and to whom Dédo offers one. Its rules are in docs/teaching/progress.md."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from django.db.models import Max
from django.utils import timezone

from classroom.classes.models import Pupil
from classroom.classes.periods import WEEK, span_of
from classroom.evidence.models import Answer
from classroom.evidence.standings import Standing
from classroom.planning.helping.given import GivenHelp, helps_of
from classroom.planning.models import Help
from classroom.planning.needs import PupilNeeds, RankedNeed, morning_of
from games.counting.expectations import expected_band
from games.counting.skills import CORE_SKILLS, Skill
from games.exercises.catalogue import exercises_for

if TYPE_CHECKING:
    from classroom.planning.plan import Plan

# All in weeks of school.
_BEHIND_FOR, _FLAT_FOR, _SEEN_WITHIN = 2, 6, 3
_LAPSES_AFTER, _REST, _QUIET = 4, 2, 6
_TAKES = 2 * WEEK

# The topic whose exercises come at a skill from another side, once its own have failed.
_RESTS_ON: dict[Skill, str] = {
    **dict.fromkeys(("recognise", "match", "give", "compare", "digit"), "count"),
    **dict.fromkeys(("count", "share"), "give"),
    **dict.fromkeys(("track", "rank"), "sequence"),
    **dict.fromkeys(("add", "subtract"), "decompose"),
    **dict.fromkeys(("decompose", "groups", "problem"), "add"),
    "sequence": "recite",
}


class Offers:
    """The helps of a plan's pupils, read once."""

    def __init__(self, plan: "Plan") -> None:
        self._plan = plan
        year = plan.calendar.period_on(plan.today).year
        self._year_began = span_of(year).first
        self.last_day = date.min if plan.school_class.is_archived else plan.calendar.year(year)[-1].days.last
        """On which the class can have a sitting or a check, since no help outlasts its school year."""
        self._answered: dict[date, dict[tuple[int, str], date]] = {}
        self.given = helps_of(plan.standings)

    @cached_property
    def under_way(self) -> dict[int, GivenHelp]:
        """By pupil, the help that has had neither its check nor a long gap.

        A class file may bring a colleague's help or refusal too. The help with the latest sitting goes on.
        """
        found = {}
        for pk, own in self.given.items() if self._plan.today <= self.last_day else ():
            ended = max((it.ended_on for it in own if it.ended_on and it.sittings), default=date.min)
            open_ones = (it for it in own if not it.ended_on and it.last_day >= min(ended, self._plan.today))
            alive = [it for it in open_ones if self._is_within(_LAPSES_AFTER, it.last_day)]
            if alive:
                found[pk] = max(alive, key=lambda it: (it.sittings[-1:], it.row.start))
        return found

    def is_left_alone(self, pupil: Pupil) -> bool:
        """Tell whether the teacher has lately refused or stopped help for a pupil."""
        return any(self._is_within(_QUIET, each.row.stopped) for each in self.given[pupil.pk])

    def offer(self, needs: PupilNeeds) -> GivenHelp | None:
        """Return unsaved help for the most urgent skill in which a pupil stays behind or flat, if any."""
        pupil, own = needs.pupil, self.given[needs.pupil.pk]
        is_resting = own and self._is_within(_REST, own[-1].checked_on) and own[-1].outcome != "flat"
        is_too_late = self._plan.today + _TAKES > self.last_day
        if pupil.is_tps or pupil.pk in self.under_way or is_resting or is_too_late:
            return None
        ranked = sorted(needs.by_skill.values(), key=lambda need: -need.urgency)
        stuck = (need.skill for need in ranked if need.urgency and self._is_stuck(needs, need))
        return next(filter(None, (self.untried(needs.standing, skill) for skill in stuck)), None)

    def is_due_a_second_look(self, needs: PupilNeeds, skill: Skill, day: date) -> bool:
        """Tell whether only new answers, by that day, could show that a pupil stays behind."""
        seen = self._last_seen(needs, skill)
        return bool(seen and self._plan.weeks.between(seen, day) >= _BEHIND_FOR and not self.offer(needs))

    def offer_to(self, pupil: Pupil) -> GivenHelp | None:
        """Return this morning's offer for one pupil, even if one was lately refused."""
        return self.offer(self._this_morning[pupil.pk])

    def offered(self) -> dict[int, GivenHelp]:
        """Return by pupil the offers that Dédo makes unasked this morning, the most urgent first."""
        everyone = (needs for needs in self._this_morning.values() if not self.is_left_alone(needs.pupil))
        found = [(needs, offer) for needs in everyone if (offer := self.offer(needs))]
        found.sort(key=lambda each: -each[0].by_skill[each[1].row.need.skill].urgency)
        return {needs.pupil.pk: offer for needs, offer in found}

    def untried(self, standing: Standing, skill: Skill) -> GivenHelp | None:
        """Return unsaved help that differs from what has failed, or None if all has failed this year."""
        tried = [it for it in self.given[standing.pupil.pk] if it.row.skill == skill and it.sittings]
        failed = [it.row for it in tried if it.outcome == "flat"]
        recurring = sorted(standing.summary.mistakes.recurring(), key=lambda it: (not it.skill, -it.times))
        mistakes = (it.mistake for it in recurring if it.skill in {skill, None})
        mistake = next((it for it in mistakes if all(row.mistake != it for row in failed)), "")
        aim = (standing.reach(skill).value or 0) + 1
        found = (
            it for topic in (skill, _RESTS_ON[skill]) for it in exercises_for(topic, standing.section, aim)
        )
        exercise = min(found, key=lambda it: _last_failure(it.key, failed)).key
        if _last_failure(exercise, failed) >= self._year_began and not mistake:
            return None
        row = Help(
            pupil=standing.pupil, skill=skill, start=self._plan.today, exercise=exercise, mistake=mistake
        )
        return GivenHelp(row, standing)

    @property
    def _this_morning(self) -> dict[int, PupilNeeds]:
        return self._plan.needs_on(self._plan.today)

    def _is_stuck(self, needs: PupilNeeds, need: RankedNeed) -> bool:
        """Tell whether a pupil who was seen lately has been behind, or flat, since some weeks before that."""
        standing, skill, now = needs.standing, need.skill, needs.numbers[need.skill]
        due, weeks = standing.due(skill, needs.day), self._plan.weeks
        is_low = now is not None and now <= due and now < (expected_band(skill, standing.section) or 0)
        is_watched = is_low and (skill in CORE_SKILLS or skill in needs.targets.skills)
        seen = self._last_seen(needs, skill) if need.is_clear or is_watched else None
        if seen is None or weeks.between(seen, needs.day) > _SEEN_WITHIN:
            return False

        def course(count: int) -> tuple[date, int, int] | None:
            """Return the Monday that closed an earlier week, the number then, and the best one since."""
            index = weeks.number(seen) - count
            if index < 0 or (then := standing.reach(skill, morning_of(weeks.mondays[index])).value) is None:
                return None
            first, last = morning_of(weeks.mondays[index]), morning_of(needs.day)
            since = (it.reach.value or 0 for it in standing.history(skill) if first <= it.time <= last)
            return weeks.mondays[index], then, max([then, *since])

        if need.is_clear and (lately := course(_BEHIND_FOR)):
            monday, then, best = lately
            if then < max(1, standing.due(skill, monday)) and best < max(1, due):
                return True
        long = course(_FLAT_FOR) if is_watched else None
        return long is not None and long[2] <= min(long[1], due)

    def _last_seen(self, needs: PupilNeeds, skill: Skill) -> date | None:
        """Return the last day, before that of the needs, with an answer or a note in a skill."""
        morning = morning_of(needs.day)
        if needs.day not in self._answered:
            answers = Answer.objects.filter(pupil__in=self.given, time__lt=morning)
            latest = answers.values_list("pupil", "skill").annotate(Max("time"))
            self._answered[needs.day] = {
                (pupil, its): timezone.localdate(time) for pupil, its, time in latest
            }
        notes = (timezone.localdate(note.time) for note in needs.standing.judgements(skill, morning))
        return max(
            filter(None, [self._answered[needs.day].get((needs.pupil.pk, skill)), *notes]), default=None
        )

    def _is_within(self, weeks: int, day: date | None) -> bool:
        return bool(
            day and day >= self._year_began and self._plan.weeks.between(day, self._plan.today) < weeks
        )


def _last_failure(exercise: str, failed: Sequence[Help]) -> date:
    return max((row.start for row in failed if row.exercise == exercise), default=date.min)
