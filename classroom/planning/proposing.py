"""Filling the weeks to come, one day after another, around the activities that are stored."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from itertools import chain
from typing import TYPE_CHECKING

from classroom.classes.periods import DAY, WEEK
from classroom.planning.groups import PlanGroup
from classroom.planning.models import BILAN, BOARD, WHOLE_DAY, Activity
from classroom.planning.plays import Play
from classroom.planning.printing.budget import Budget, lacks_tokens
from classroom.planning.recommending import WITH_AN_ADULT, Choice

if TYPE_CHECKING:
    from classroom.planning.plan import Plan

_WEEKS_OWED = 3


class Proposer:
    """Goes through the weeks in order, from the present one, supposing that what is to come gets done."""

    def __init__(self, plan: "Plan") -> None:
        self._plan = plan
        self._places = plan.week.filled_places
        self._groups = [group for group in plan.groups if group.pupils]
        # With no adult in the plan, the tablets' example is what shows a new game.
        self._learning_places = set(WITH_AN_ADULT).intersection(self._places) or {"tablets"}
        self._plays: list[Play] = []
        self._plays_by_group: list[list[Play]] = [[] for _group in self._groups]
        done = (it for it in plan.stored if it.day and it.day < plan.monday and it.is_done)
        self._remember([*map(Play.of, done), *(play for play in plan.plays if play.day < plan.monday)])
        self._missed = [
            it
            for it in plan.stored
            if it.day and it.kind == "game" and not it.is_done
            if it.state == "put_off" or (it.state == "planned" and it.day < plan.monday)
        ]
        self._budget = Budget(it for it in plan.stored if it.day and it.day < plan.monday)
        self.next_monday = plan.monday

    def next_week(self) -> dict[date, list[Activity]]:
        """Return the activities of the next week that has not been asked for, stored or proposed, by day."""
        plan, monday = self._plan, self.next_monday
        self.next_monday += WEEK
        if monday == plan.monday + WEEK:
            for plays in (self._plays, *self._plays_by_group):
                plays[:] = [play for play in plays if not play.missed]
            self._remember([play for play in plan.plays if plan.monday <= play.day < plan.today])
        days = plan.calendar.school_days(monday, monday + WEEK - DAY)
        week = {day: self._day(day) for day in days}
        self._budget.turn_the_week()
        at_school = {day: its for day, its in week.items() if all(it.place != WHOLE_DAY for it in its)}
        self._suppose(plan.schedule.fill(at_school, self._plays))
        return week

    def _day(self, day: date) -> list[Activity]:
        """Give each place to the group whose turn it is or else to one that is left free."""
        activities = self._plan.stored_on(day)
        is_off = any(each.place == WHOLE_DAY for each in activities)
        seats = max(len(self._groups), len(self._places))
        weekdays = sorted(self._plan.week.weekdays)
        turn = self._plan.weeks.number(day) * len(weekdays) + weekdays.index(day.weekday())
        for shift in range(0 if is_off else seats):
            for rank, place in enumerate(self._places):
                index = (turn - rank + shift) % seats
                is_free = index < len(self._groups) and not any(
                    it.place == place or (it.group and it.group == self._groups[index].row)
                    for it in activities
                )
                if is_free and (choice := self._choose(index, day, place, activities)):
                    activities.append(self._proposal(day, place, choice, self._groups[index]))
        for each in activities:
            own = (
                plays
                for group, plays in zip(self._groups, self._plays_by_group, strict=True)
                if group.row == each.group
            )
            alike = (it for it in reversed(next(own, [])) if it.game == each.game != "" and not it.missed)
            each.last_play = next(alike, None)
        self._suppose([each for each in activities if each.place != BOARD])
        self._budget.add(activities)
        return activities

    def _choose(self, index: int, day: date, place: str, beside: Sequence[Activity]) -> Choice | None:
        group, plays = self._groups[index], self._plays_by_group[index]
        recommender = self._plan.recommender(group.pupils, day, place)
        if place == "tablets":
            if 2 * sum(self._plan.week.may_use(pupil, "tablets") for pupil in group.pupils) < len(
                group.pupils
            ):
                return None
            if recommender.is_due_a_bilan(day, self._plays):
                return Choice(BILAN, None)
        if place not in self._learning_places:
            known = recommender.on_their_own(plays)
            return (
                next(known, None)
                if place == "tablets"
                else self._affordable(known, day, place, group, beside)
            )
        owed = self._owed(group, day, plays)
        if owed and owed.version and recommender.is_within_reach(owed.version):
            return recommender.played_for(owed.version, owed.need)
        asks = place == "teacher"
        choice = recommender.with_an_adult(day, plays, place, asks=asks)
        if place == "tablets":
            return choice if choice.version else next(recommender.choices(plays), None)
        assert choice.need
        ready, skill = self._budget.versions(beside), choice.need.skill
        is_one_too_many = choice.version not in (None, *ready) and self._budget.has_enough_to_learn(beside)
        others = recommender.among(ready, skill, plays, asks=asks)
        choices = chain([] if is_one_too_many else [choice], others, [choice, recommender.exercise_in(skill)])
        return self._affordable(choices, day, place, group, beside)

    def _affordable(
        self, choices: Iterable[Choice], day: date, place: str, group: PlanGroup, beside: Sequence[Activity]
    ) -> Choice | None:
        """Return the first choice for which the week has paper, or else the one that takes least.

        A game gives way to another, though not to an exercise, if the day's other tables have the tokens.
        """
        costs: dict[Choice, tuple[float, bool]] = {}
        for choice in choices:
            activity = self._proposal(day, place, choice, group)
            is_second_best = lacks_tokens(beside, activity) if choice.version else bool(costs)
            if not any(costs.setdefault(choice, (self._budget.excess(beside, activity), is_second_best))):
                break
        return min(costs, key=costs.__getitem__, default=None)

    def _owed(self, group: PlanGroup, day: date, plays: Sequence[Play]) -> Activity | None:
        """Return a game that the group was to play lately, and has not played since."""
        plan = self._plan
        for each in self._missed:
            if each.day and each.day < day and each.group == group.row:
                is_made_up = any(it.game == each.game and it.day > each.day for it in plays)
                if plan.weeks.between(each.day, day) <= _WEEKS_OWED and not is_made_up:
                    return each
        return None

    def _proposal(self, day: date, place: str, choice: Choice, group: PlanGroup) -> Activity:
        activity = Activity(school_class=self._plan.school_class, day=day, place=place)
        activity.set_content(*choice)
        activity.group, activity.name = group.row, group.name
        self._plan.complete(activity, group.pupils)
        return activity

    def _suppose(self, activities: Sequence[Activity]) -> None:
        """Remember activities as played. Today's absences are left out, since they come after the morning."""
        today = self._plan.today
        for each in activities:
            if each.day and each.kind != "other" and each.state != "moved" and not each.is_put_off:
                play = Play.of(each, missed=each.day < today and not each.is_done)
                everyone = frozenset(pupil.pk for pupil in each.pupils)
                self._remember([replace(play, pupils=everyone) if each.day >= today else play])

    def _remember(self, plays: Sequence[Play]) -> None:
        """Add plays to the class's past, and to that of each group, which keeps one for a game and a day."""
        self._plays += plays
        for group, own in zip(self._groups, self._plays_by_group, strict=True):
            ids = group.ids
            if new := [play for play in plays if play.involves(ids)]:
                first = {(play.day, play.game): play for play in reversed([*own, *new])}
                own[:] = sorted(first.values(), key=lambda play: (play.day, play.game))
