"""A class's plan as it stands today: what is stored, with Dédo's proposals around it. Reading stores nothing.

    plan = Plan(school_class)
    for activity in plan.on(day):
        print(activity.place_name, activity.name, activity.title, activity.aim, activity.is_done)

This week is proposed from the pupils' numbers of Monday morning, and later weeks from all that is known.
"""

from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from datetime import date
from functools import cached_property
from itertools import chain, groupby

from django.db.models import Q, QuerySet
from django.utils import timezone

from classroom.classes.models import Absence, ClassWeek, Pupil, SchoolClass, Stay
from classroom.classes.periods import DAY, WEEK, SchoolCalendar, monday_of, span_of
from classroom.evidence.standings import Standing, standings_of
from classroom.planning.exercises import of_the_day
from classroom.planning.groups import LARGEST, PlanGroup, Suggestion, proposed_groups, suggestions
from classroom.planning.helping.offering import Offers
from classroom.planning.helping.scheduling import Schedule
from classroom.planning.models import (
    BOARD,
    CHECK,
    HELP_PLACES,
    PLACE_NAMES,
    TOGETHER,
    WHOLE_DAY,
    Activity,
    Participant,
    PlanSettings,
)
from classroom.planning.needs import PupilNeeds, morning_of, needs_on
from classroom.planning.plays import Play, plays_since
from classroom.planning.proposing import Proposer
from classroom.planning.recommending import Choice, Recommender, SchoolWeeks
from classroom.sessions.version_choice import ClassVersions
from games.counting.learner import Need
from games.version import Version

FURTHEST = 53 * WEEK
"""Nothing is proposed beyond this."""
MOST_ALTERNATIVES = 5


class Plan:
    """It reads the database once: after a change, make a new one. `today` is by default the clock's."""

    def __init__(self, school_class: SchoolClass, today: date | None = None) -> None:
        self.school_class = school_class
        self.today = today or timezone.localdate()
        self.monday = monday_of(self.today)
        self.calendar = SchoolCalendar.of(school_class.pk)
        self.week = ClassWeek.of(school_class)
        self.settings = PlanSettings.of(school_class)
        self._year = self.calendar.period_on(self.today).year
        self._year_to_plan_opens = span_of(self.calendar.year_to_plan(self.today)).first
        self._proposed: dict[date, list[Activity]] = {}
        self._needs: dict[date, dict[int, PupilNeeds]] = {}
        self._recommenders: dict[tuple[object, ...], Recommender] = {}

    @cached_property
    def is_wanted(self) -> bool:
        """Whether the teacher plans with Dédo: the class has a week or groups, and a place to fill."""
        has_begun = not self.week._state.adding or self.school_class.groups.exists()
        return has_begun and bool(self.week.filled_places) and not self.school_class.is_archived

    def on(self, day: date) -> list[Activity]:
        """Return a day's activities in the order of `PLACE_NAMES`, those put off and help sittings included.

        Before this week, only what was stored or played on tablets is there.
        """
        if self.monday <= day <= self.today + FURTHEST and not self.school_class.is_archived:
            while self._proposer.next_monday <= day:
                self._proposed |= self._proposer.next_week()
        found = self._proposed.get(day) or self.stored_on(day)
        shown = [each for each in found if each.state != "moved"]
        if day < self.today:
            sessions = (it for it in self._plays_by_day[day] if it.held_by == self.school_class.pk)
            shown += [self._as_activity(play) for play in sessions if not any(map(play.shows, shown))]
        return sorted(shown, key=lambda each: list(PLACE_NAMES).index(each.place))

    def together(self, day: date) -> Activity | None:
        """Return the whole class's five minutes. They are apart from `on`: no turn or need counts them."""
        stored = next((each for each in self._rows if each.place == TOGETHER and each.day == day), None)
        if stored:
            return stored if stored.exercise and (stored.is_done or day not in self.days_aside) else None
        is_open = self.monday <= day <= self.today + FURTHEST and not self.school_class.is_archived
        if not (is_open and (exercises := of_the_day(self, day))):
            return None
        activity = Activity(school_class=self.school_class, day=day, place=TOGETHER)
        activity.exercise_key = exercises[0].key
        self.complete(activity, self.pupils)
        return activity

    @cached_property
    def days_aside(self) -> set[date | None]:
        """The days that are given to something else, such as an outing."""
        return {each.day for each in self.stored if each.place == WHOLE_DAY}

    @property
    def reserve(self) -> list[Activity]:
        """The activities that have no day. Each can be launched, moved to a day or removed."""
        return self.stored_on(None)

    def find(self, key: str) -> Activity | None:
        """Return the activity that has this `Activity.key`, or None if the plan has changed since."""
        try:
            day = date.fromisoformat(key.partition("_")[0]) if "_" in key else None
        except ValueError:
            return None
        if day is None:
            day = next((each.day for each in self._rows if each.key == key), None)
        found = filter(None, [*self.on(day), self.together(day)] if day else self.reserve)
        return next((each for each in found if key in {each.key, each.proposal_key}), None)

    def alternatives(self, activity: Activity) -> list[Choice]:
        """Return a few other things for its pupils: the steps on either side, then games for other needs."""
        pupils = [pupil for pupil in activity.pupils if pupil in self.pupils]
        if not pupils or activity.place in HELP_PLACES:
            return []
        recommender = self.recommender(pupils, activity.day or self.today, activity.place)
        version = activity.version
        steps = (version.easier, version.harder) if version and activity.kind == "game" else ()
        need = Need(activity.need.skill) if activity.need else None
        near = (recommender.played_for(it, need) for it in steps if it and recommender.is_within_reach(it))
        others: dict[Version | None, Choice] = {}
        for choice in chain(near, recommender.choices(())):
            others.setdefault(choice.version, choice)
        return [choice for choice in others.values() if choice.version != version][:MOST_ALTERNATIVES]

    @cached_property
    def groups(self) -> list[PlanGroup]:
        """The teacher's groups, then proposed ones if there are none or if they leave out many pupils."""
        rows = self.school_class.groups.prefetch_related("pupils")
        groups = [PlanGroup(row, [it for it in row.members() if it in self.pupils]) for row in rows]
        grouped = {pk for group in groups for pk in group.ids}
        others = [each for pk, each in self.needs_for(self.monday).items() if pk not in grouped]
        if len(others) > LARGEST or not grouped:
            groups += proposed_groups(self.school_class, others, {group.name for group in groups})
        return groups

    @property
    def ungrouped(self) -> list[Pupil]:
        """The pupils who are in no group, such as a newcomer."""
        grouped = {pk for group in self.groups for pk in group.ids}
        return [pupil for pupil in self.pupils if pupil.pk not in grouped]

    def suggestions(self) -> list[Suggestion]:
        """Return the pupils to put in a group or to move, the most useful first, as of this morning."""
        return suggestions(self.groups, self.needs_on(self.today))

    @cached_property
    def versions(self) -> ClassVersions:
        return ClassVersions(self.school_class.pk)

    @cached_property
    def offers(self) -> Offers:
        return Offers(self)

    @cached_property
    def schedule(self) -> Schedule:
        """The days of help, as far as the plan has been read."""
        return Schedule(self)

    def with_helps_reread(self) -> "Plan":
        """Return a copy whose `offers` and `schedule` know of the helps that were stored since."""
        plan = copy(self)
        plan.offers = Offers(plan)
        plan.schedule = Schedule(plan)
        return plan

    @cached_property
    def pupils(self) -> list[Pupil]:
        return [each.pupil for each in self.standings]

    @cached_property
    def standings(self) -> list[Standing]:
        return standings_of(self.school_class.pupils_by_name())

    def needs_for(self, day: date) -> dict[int, PupilNeeds]:
        """Return, by pupil, the needs from which a day is proposed."""
        return self.needs_on(self.monday if day < self.monday + WEEK else self.today + DAY)

    def needs_on(self, morning: date) -> dict[int, PupilNeeds]:
        """Return, by pupil, the needs as they stood before anything of a day."""
        # In July, pupils who have moved up would be held to the end of a year that they have yet to begin.
        morning = max(morning, self._year_to_plan_opens)
        if morning not in self._needs:
            self._needs[morning] = needs_on(morning, self.school_class.pk, self.standings)
        return self._needs[morning]

    def recommender(self, pupils: Sequence[Pupil], day: date, place: str) -> Recommender:
        """Return the recommender for some of the class's pupils, on a day and at a place."""
        on_paper = place not in {"tablets", BOARD}
        key = (day < self.monday + WEEK, on_paper, *(pupil.pk for pupil in pupils))
        if key not in self._recommenders:
            needs = self.needs_for(day)
            own = [needs[it.pk] for it in pupils]
            self._recommenders[key] = Recommender(own, self.settings, self.weeks, on_paper=on_paper)
        return self._recommenders[key]

    @cached_property
    def weeks(self) -> SchoolWeeks:
        periods = chain(self.calendar.year(self._year), self.calendar.year(self._year + 1))
        return SchoolWeeks(sorted({monday for period in periods for monday in period.mondays}))

    @cached_property
    def stored(self) -> list[Activity]:
        """The stored activities of this school year and later, and those in reserve, but for `together`."""
        return [each for each in self._rows if each.place != TOGETHER]

    def stored_on(self, day: date | None) -> list[Activity]:
        """Return a day's stored activities. One whose pupils have all left no longer holds its slot."""
        return [it for it in self.stored if it.day == day and (it.pupils or it.kind == "other")]

    @cached_property
    def _rows(self) -> list[Activity]:
        """What is done keeps its pupils. What is to come has those that its group or its class has now."""
        groups = {group.row.pk: group for group in self.groups if group.row.pk}
        for each in self._as_stored:
            group = groups.get(each.group_id or 0)
            each.group = group.row if group else None
            self.complete(each, each.pupils)
            if (each.day or self.today) >= self.today and not each.is_done:
                here = [it for it in self.pupils if it in each.pupils or each.place == TOGETHER]
                each.name = group.name if group else each.name
                self.complete(each, group.pupils if group else here)
        return self._as_stored

    @cached_property
    def _as_stored(self) -> list[Activity]:
        activities = list(self._this_year)
        seats: dict[int, dict[int, int]] = defaultdict(dict)
        rows = Participant.objects.filter(activity__in=self._this_year)
        for activity_id, pupil_id, table in rows.values_list("activity", "pupil", "table"):
            seats[activity_id][pupil_id] = table
        for each in activities:
            each.table_numbers, each.absent = seats[each.pk], self.absent_on(each.day)
            each.pupils = [pupil for pupil in self._everyone if pupil.pk in each.table_numbers]
        return activities

    @property
    def _this_year(self) -> QuerySet[Activity]:
        return self.school_class.activities.filter(Q(day__gte=self._first_day) | Q(day=None))

    @cached_property
    def _everyone(self) -> list[Pupil]:
        """Its pupils and those who have left it this school year, by name."""
        stays = Stay.objects.filter(school_class=self.school_class, until__gte=morning_of(self._first_day))
        seats = Participant.objects.filter(activity__in=self._this_year)
        left = Pupil.objects.filter(Q(pk__in=stays.values("pupil")) | Q(pk__in=seats.values("pupil")))
        return sorted({*self.pupils, *left}, key=Pupil.alphabetical)

    @cached_property
    def plays(self) -> list[Play]:
        """What was really played this school year, in or out of the plan, oldest first."""
        boards = (Play.of(each) for each in self._as_stored if each.place == BOARD and each.day)
        return sorted(chain(plays_since(self._first_day, self._everyone), boards), key=lambda play: play.day)

    def absent_on(self, day: date | None) -> frozenset[int]:
        """Return the ids of the pupils who are absent on a day, by default today."""
        return frozenset(self._absences[day or self.today])

    def complete(self, activity: Activity, pupils: Sequence[Pupil]) -> None:
        """Give an activity its pupils, and tell it who is absent and whether it was played."""
        activity.pupils, activity.absent = pupils, self.absent_on(activity.day)
        plays = self._plays_by_day[activity.day]
        activity.was_played = any(play.shows(activity) for play in plays) or self._was_noted(activity)

    def _was_noted(self, activity: Activity) -> bool:
        """Tell whether it is a check, and the teacher gave one of its pupils a number in it."""
        own = (it for it in self.standings if it.pupil in activity.pupils)
        return activity.place == CHECK and any(
            timezone.localdate(it.time) == activity.day
            for each in own
            for it in each.judgements(activity.skill)
        )

    @property
    def _first_day(self) -> date:
        return span_of(self._year).first

    @cached_property
    def _proposer(self) -> Proposer:
        return Proposer(self)

    @cached_property
    def _plays_by_day(self) -> dict[date | None, list[Play]]:
        days = groupby(self.plays, lambda play: play.day)
        return defaultdict(list, {day: list(plays) for day, plays in days})

    @cached_property
    def _absences(self) -> dict[date | None, set[int]]:
        absences: dict[date | None, set[int]] = defaultdict(set)
        rows = Absence.objects.filter(pupil__in=self._everyone, day__gte=self._first_day)
        for day, pupil in rows.values_list("day", "pupil"):
            absences[day].add(pupil)
        return absences

    def _as_activity(self, play: Play) -> Activity:
        """Return a session that was played outside the plan, as an activity that was done."""
        activity = Activity(school_class=self.school_class, day=play.day, place=play.place, name=play.name)
        activity.set_content(play.version, None)
        activity.skill = play.skill
        self.complete(activity, [pupil for pupil in self._everyone if pupil.pk in play.pupils])
        return activity
