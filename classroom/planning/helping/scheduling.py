"""Giving school days their sittings, one a day at most, and their checks. Each is for one to three pupils."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from classroom.classes.models import Pupil
from classroom.classes.periods import WEEK
from classroom.planning.helping.given import GivenHelp
from classroom.planning.helping.sittings import Sitting
from classroom.planning.models import CHECK, HELP, HELP_PLACES, Activity
from classroom.planning.needs import PupilNeeds
from classroom.planning.plays import Play
from games.paper.exercise_lesson import SITTINGS

if TYPE_CHECKING:
    from classroom.planning.plan import Plan

MOST_HELPED = 3

Met = set[tuple[int, str]]
"""Pupils and the skills that they work on this week, or did last week."""


class Call(NamedTuple):
    """A pupil who is due a sitting or a check."""

    pupil: Pupil
    skill: str
    place: str
    exercise: str = ""
    number: int = 0

    def suits(self, other: "Call") -> bool:
        """Tell whether two pupils can be taken together."""
        return self[1:4] == other[1:4] and abs(self.number - other.number) <= 1


class Schedule:
    """Is filled week after week, supposing that what is to come gets done. Nothing that was missed counts."""

    def __init__(self, plan: "Plan") -> None:
        self._plan, self._offers = plan, plan.offers
        self._sittings = {pk: set(each.sittings) for pk, each in self._offers.under_way.items()}
        self._checks: dict[int, set[date]] = defaultdict(set)
        for each in plan.stored:
            self._suppose(each)

    def fill(self, week: Mapping[date, list[Activity]], plays: Sequence[Play]) -> list[Activity]:
        """Add a week's sittings and checks to its days, and return them. `plays` is all that came before.

        Accepted help comes first. Clear needs that nothing meets get the other days or, if those are too
        few, a check beside it.
        """
        if not week:
            return []
        first = min(week)
        lately = [play for play in plays if self._plan.weeks.between(play.day, first) <= 1]
        # Neither an absence nor what is put off or moved changes the rest of the week that is under way.
        later = (it for it in self._plan.stored if it.place in HELP_PLACES and it.day and it.day > first)
        turns = {(pupil, play.skill, play.place) for play in lately for pupil in play.pupils}
        turns |= {
            (pupil.pk, it.skill, it.place) for it in chain(later, *week.values()) for pupil in it.pupils
        }
        met = {(pupil, skill) for pupil, skill, _place in turns}
        asked = {(pupil, skill) for pupil, skill, place in turns if place in {"tablets", *HELP_PLACES}}
        waiting, added = _parties(self._waiting(first, met, asked, plays)), []
        for index, (day, activities) in enumerate(week.items()):
            stored = [each for each in activities if each.place in HELP_PLACES]
            due = {party[0].place: party for party in reversed(_parties(self._due(day, met)))}
            parties = [party for place, party in due.items() if all(it.place != place for it in stored)]
            if waiting and not (stored or parties):
                parties.append(waiting.pop(0))
            elif len(waiting) >= len(week) - index and all(map(self.is_accepted, stored)):
                checked = {it.skill for it in stored if it.place == CHECK}
                checked |= {party[0].skill for party in parties if party[0].place == CHECK}
                if waiting[0][0].skill not in checked:
                    parties.append([Call(call.pupil, call.skill, CHECK) for call in waiting.pop(0)])
            for party in parties:
                added.append(self._proposal(day, party))
                activities.append(added[-1])
                self._suppose(added[-1])
                met |= {(call.pupil.pk, call.skill) for call in party}
        return added

    def is_accepted(self, activity: Activity) -> bool:
        """Tell whether an activity is part of a help that the teacher has accepted."""
        return any(each.row.pk for each in self.helps_in(activity))

    def helps_in(self, activity: Activity) -> list[GivenHelp]:
        """Return the help of each pupil of a sitting or a check. It is unsaved if it is only offered."""
        found, day = [], activity.day or self._plan.today
        standings = {each.pupil.pk: each for each in self._plan.standings}
        for pupil in (it for it in activity.pupils if it.pk in standings and activity.place in HELP_PLACES):
            had = (it for it in self._offers.given[pupil.pk] if str(day) in it.row.days_at(activity.place))
            is_due = activity.place == HELP or self._is_ready(pupil.pk, day)
            own = next(had, self._offers.under_way.get(pupil.pk) if is_due else None)
            if own is None and activity.place == HELP and activity.need:
                own = self._offers.untried(standings[pupil.pk], activity.need.skill)
            if own and own.row.skill == activity.skill:
                found.append(own)
        return found

    def sitting(self, activity: Activity) -> Sitting | None:
        """Return what is done at a sitting, or None for any other activity."""
        helps = self.helps_in(activity) if activity.place == HELP else []
        day = activity.day or self._plan.today
        return Sitting(helps, max(self.turn_of(each, day) for each in helps)) if helps else None

    def turn_of(self, given: GivenHelp, day: date) -> int:
        """Return which of a pupil's sittings falls on a day, from 1."""
        is_under_way = given is self._offers.under_way.get(given.row.pupil_id)
        days = self._sittings[given.row.pupil_id] if is_under_way else given.sittings
        return min(1 + sum(each < day for each in days), SITTINGS)

    def ahead(self, given: GivenHelp) -> tuple[list[date], date | None]:
        """Return the days of the sittings that are still to come in a help under way, and of its check."""
        plan, pupil = self._plan, given.row.pupil_id
        for day in plan.calendar.school_days(plan.today, self._offers.last_day):
            if day > (self._check_of(pupil) or day):
                break
            plan.on(day)
        return sorted(self._sittings[pupil].difference(given.sittings)), self._check_of(pupil)

    def _is_ready(self, pupil_id: int, day: date) -> bool:
        """Tell whether a check on a day ends a pupil's help. One that was printed may now come too soon."""
        return sum(each < day for each in self._sittings.get(pupil_id, ())) >= SITTINGS

    def _check_of(self, pupil_id: int) -> date | None:
        return min((day for day in self._checks[pupil_id] if self._is_ready(pupil_id, day)), default=None)

    def _due(self, day: date, met: Met) -> list[Call]:
        """Return what accepted help asks for on a day. Who has waited comes first, then the oldest help."""
        if day > self._offers.last_day:
            return []
        calls, absent = [], self._plan.absent_on(day)
        for pk, given in sorted(self._offers.under_way.items(), key=lambda each: each[1].row.start):
            sittings = self._sittings[pk]
            if len(sittings) < SITTINGS and given.row.start <= day and day not in sittings:
                calls.append(_sitting(given))
            elif len(sittings) >= SITTINGS and not self._check_of(pk) and max(sittings) + WEEK <= day:
                calls.append(Call(given.standing.pupil, given.row.skill, CHECK))
        return sorted(calls, key=lambda it: (it.pupil.pk in absent, (it.pupil.pk, it.skill) in met))

    def _waiting(self, first: date, met: Met, asked: Met, plays: Sequence[Play]) -> list[Call]:
        """Return the clear needs that nothing meets, from the pupil who was taken aside least lately.

        A game on paper meets a need, but asks nothing. So one that is due a second look is returned too.
        """
        plan, offers = self._plan, self._offers
        helped = {
            pupil: play.day
            for play in plays
            if play.place in HELP_PLACES and play.day <= first - WEEK
            for pupil in play.pupils
        }
        clear = [
            (needs, need)
            for pk, needs in (plan.needs_for(first) if plan.week.filled_places else {}).items()
            if (need := needs.clear_need) and (pk, need.skill) not in asked
            if (pk, need.skill) not in met or offers.is_due_a_second_look(needs, need.skill, first)
            if not (self._is_helped(pk, first) or offers.is_left_alone(needs.pupil))
        ]
        clear.sort(key=lambda each: (helped.get(each[0].pupil.pk, date.min), -each[1].urgency))
        return [self._first_call(needs, need.skill) for needs, need in clear]

    def _is_helped(self, pupil_id: int, day: date) -> bool:
        return pupil_id in self._offers.under_way and day <= (self._check_of(pupil_id) or day)

    def _first_call(self, needs: PupilNeeds, skill: str) -> Call:
        """Return the first sitting of the help that is offered or, if the need is not confirmed, a check."""
        offer = self._offers.offer(needs)
        return _sitting(offer) if offer and offer.row.skill == skill else Call(needs.pupil, skill, CHECK)

    def _proposal(self, day: date, party: Sequence[Call]) -> Activity:
        lead = party[0]
        activity = Activity(school_class=self._plan.school_class, day=day, place=lead.place)
        activity.skill, activity.exercise_key = lead.skill, lead.exercise
        self._plan.complete(activity, sorted((call.pupil for call in party), key=Pupil.alphabetical))
        # Answers that were noted for another reason do not accept help on the teacher's behalf.
        activity.was_played &= lead.place == CHECK or any(
            it.pupil.pk in self._offers.under_way for it in party
        )
        return activity

    def _suppose(self, activity: Activity) -> None:
        day = activity.day
        if day and day >= self._plan.today and activity.place in HELP_PLACES and activity.state == "planned":
            for pupil in activity.present:
                given = self._offers.under_way.get(pupil.pk)
                if given and given.row.skill == activity.skill:
                    (self._sittings if activity.place == HELP else self._checks)[pupil.pk].add(day)


def _sitting(given: GivenHelp) -> Call:
    return Call(given.standing.pupil, given.row.skill, HELP, given.row.exercise, given.before.value or 0)


def _parties(calls: Sequence[Call]) -> list[list[Call]]:
    """Put each call with the first that it suits, keeping their order."""
    parties: dict[Call, list[Call]] = defaultdict(list)
    for call in calls:
        leads = (lead for lead, party in parties.items() if len(party) < MOST_HELPED and lead.suits(call))
        parties[next(leads, call)].append(call)
    return list(parties.values())
