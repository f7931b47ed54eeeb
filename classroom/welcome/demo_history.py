"""Weeks of history for a demo class: simulated pupils follow the plan, through the real engine."""

import dataclasses
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from itertools import count, islice
from random import Random

import msgspec
from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from classroom.catalogue.printing.stock import remember, usual_stock
from classroom.classes.models import Absence, Pupil, SchoolClass
from classroom.classes.periods import DAY, WEEK, SchoolCalendar, monday_of
from classroom.evidence.answers import ObservedDetail, answer_values
from classroom.evidence.models import Answer
from classroom.evidence.standings import standings_of
from classroom.evidence.topics import SKILL_TOPICS
from classroom.noting.selection import Selection
from classroom.planning import changes
from classroom.planning.launching import table_plans
from classroom.planning.models import Activity
from classroom.planning.needs import morning_of
from classroom.planning.pages.shown import ShownActivity
from classroom.planning.plan import Plan
from classroom.planning.printing.job import Job
from classroom.sessions.learners import learner_from
from classroom.sessions.models import Session
from classroom.sessions.room import store
from classroom.sessions.room.dealing import setup_for
from classroom.sessions.room.draft import Draft
from classroom.sessions.room.state import TableState
from classroom.sessions.seating.lifecycle import prepare_session
from classroom.sessions.seating.plans import split
from games.counting.levels import OBSERVED
from games.counting.mistakes import Mistake
from games.counting.spoken import SpokenQuestion
from games.table.simulated_pupils import SimulatedPupil
from games.table.simulated_table import SimulatedChild, play

MOST_WEEKS = 52
QUESTIONS_A_DAY = 25
_ABSENT = 0.05
_HABITS: tuple[Mistake, ...] = (
    *("starting-cell",) * 3,
    "whole-heap",
    "one-more",
    "one-die",
    "one-die",
    "haste",
)
_LONG_ABSENCE = 3
_NINE_THIRTY = timedelta(hours=9, minutes=30)
_SECONDS_TO_ASK = 24

Children = dict[Pupil, SimulatedPupil]


class SimulatedTerm:
    """A class that does all that its plan proposes. With no tablets, its teacher notes answers each day."""

    def __init__(self, school_class: SchoolClass, children: Children, rng: Random) -> None:
        self.children = children
        self.away: set[Pupil] = set()
        self._class = school_class
        self._rng = rng
        self._weeks = 0

    def play_week(self, days: Sequence[date]) -> None:
        """Do the activities of some days of one week, then make all the pupils a week older."""
        Absence.objects.bulk_create(
            Absence(pupil=pupil, day=day)
            for day in days
            for pupil in self.children
            if pupil in self.away or self._rng.random() < _ABSENT
        )
        plan = Plan(self._class, days[0])
        if self._weeks == 1 and plan.week.tablets:
            # The first groups were made before the bilan.
            changes.regroup(plan)
            plan = Plan(self._class, days[0])
        for day, activities in [(each, plan.on(each)) for each in days]:
            time = morning_of(day) + _NINE_THIRTY
            for activity in (each for each in activities if each.present):
                if activity.place == "tablets":
                    self._play(plan, activity, time)
                elif activity.place == "teacher" and not plan.week.tablets:
                    self._ask(activity, time)
                changes.mark(plan, activity, "done")
            if together := plan.together(day):
                changes.mark(plan, together, "done")
        self._weeks += 1
        for simulated in self.children.values():
            simulated.grow_a_week()

    def _play(self, plan: Plan, activity: Activity, time: datetime) -> None:
        """Play an activity through the real engine, at tables no larger than the class has tablets."""
        plans = [
            dataclasses.replace(table, pupils=pupils)
            for table in table_plans(plan, activity)
            for pupils in split(table.pupils, table.version, plan.week.tablets)
        ]
        needs = plan.needs_for(plan.today)
        children = {
            each.pupil.pk: SimulatedChild(
                self.children[each.pupil],
                learner_from(each, needs[each.pupil.pk].targets.skills, time),
                each.summary.estimator,
            )
            for each in standings_of(activity.present)
        }
        session = prepare_session(self._class, plans)
        room = store.current(session.pk)
        assert room is not None
        # Played before the transaction, which would keep a running server from writing.
        answers = [each for table in room.tables.values() for each in self._answers(table, children, time)]
        _record(session, answers, time, plans[0].minutes)

    def _ask(self, activity: Activity, time: datetime) -> None:
        """Open an activity's « Noter », take its cards in order, and follow its link until time is up."""
        day, pupils, chosen = time.date(), self._class.pupils_by_name(), activity.present
        moments = [time + timedelta(seconds=_SECONDS_TO_ASK * each) for each in range(QUESTIONS_A_DAY)]
        topic = SKILL_TOPICS[activity.need.skill] if activity.need else None
        rules = activity.version.rules if activity.version else None
        for simulated in self.children.values():
            simulated.sit_down()
        while moments:
            everyone, answers = standings_of(pupils), []
            theirs = [each for each in everyone if each.pupil in chosen]
            page = Selection(self._class, everyone, theirs, topic, rules, day, [], today=day)
            for sitting in (each for each in page.sittings(page.topic()) if each.is_to_ask):
                pupil, interview = sitting.standing.pupil, sitting.interview
                while moments and interview and (question := interview.question):
                    correct = self.children[pupil].answers_aloud(question)
                    answers.append(_noted(pupil, question, page.game_slug, moments.pop(0), correct=correct))
                    interview = interview.after(correct=correct)
            following = page.following(page.topic())
            Answer.objects.bulk_create(answers)
            if following is None:
                return
            chosen, topic, rules = following.pupils, following.topic(), following.game

    def _answers(
        self, table: TableState, children: dict[int, SimulatedChild], day: datetime
    ) -> Iterator[Answer]:
        kind, seated = table.kind, [children[seat.pupil or 0] for seat in table.seats]
        game = setup_for(kind, kind.version.players_for(len(seated))).rules
        for tried in play(game, seated, kind.minutes, self._rng, kind.need):
            position = tried.first_try.seat
            values = answer_values(
                tried.first_try,
                pupil_id=table.seats[position].pupil or 0,
                seat_id=table.seats[position].id,
                time=day + timedelta(seconds=tried.second),
                game=game.slug,
                board=game.board(tried.shown, position),
                faces="dots",
                seconds=seated[position].pupil.thinking_time(),
            )
            yield Answer(**values)


def add_history(school_class: SchoolClass, weeks: int) -> None:
    """Follow the plan for the last weeks. A few pupils have a mistake of their own, and one is away."""
    rng = Random(1)
    standings = standings_of(school_class.pupils_by_name())
    children = {each.pupil: SimulatedPupil.drawn(each.section, rng) for each in standings}
    away, *others = rng.sample(list(children), len(children))
    for pupil, habit in zip(others, _HABITS, strict=False):
        children[pupil].habit = habit
    term = SimulatedTerm(school_class, children, rng)
    for week, days in enumerate(_last_weeks(SchoolCalendar.of(school_class.pk), weeks)):
        if week >= weeks - _LONG_ABSENCE and week >= _LONG_ABSENCE:
            term.away.add(away)
        term.play_week(days)
    _print_what_was_played(school_class)


def _print_what_was_played(school_class: SchoolClass) -> None:
    """Give the class the fiches and boards of its past weeks, as a teacher who followed them has."""
    plan = Plan(school_class)
    played = [ShownActivity(plan, each) for each in plan.stored if each.is_done]
    job = Job(played, usual_stock(school_class), whole=True)
    remember(school_class, {each.key: each.needed for each in job.to_print})


def _last_weeks(calendar: SchoolCalendar, weeks: int) -> list[list[date]]:
    """Return the days of each of the last whole weeks of school, oldest first, and this week's so far."""
    today = timezone.localdate()
    mondays = (monday_of(today) - back * WEEK for back in count())
    found = (calendar.school_days(monday, min(monday + WEEK, today) - DAY) for monday in mondays)
    this_week = next(found)
    return [
        *reversed(list(islice(filter(None, found), weeks))),
        *([this_week] if weeks and this_week else []),
    ]


@transaction.atomic
def _record(session: Session, answers: Sequence[Answer], day: datetime, minutes: int) -> None:
    def as_played(draft: Draft) -> None:
        draft.change_session(opened_at=day, closed_at=day + timedelta(minutes=minutes))
        for table in draft.room.tables.values():
            seats = tuple(
                replace(seat, joined_at=day, played=True, screen_seconds=minutes * 60) for seat in table.seats
            )
            draft.change_table(table.id, seats=seats, seconds_played=minutes * 60)

    store.apply_quietly(session.pk, as_played)
    Session.objects.filter(pk=session.pk).update(created_at=day)
    Answer.objects.bulk_create(answers)


def _noted(pupil: Pupil, question: SpokenQuestion, game: str, time: datetime, *, correct: bool) -> Answer:
    """Return an answer as an adult would have noted it at that time."""
    asked = {name: getattr(question, name) for name in ("skill", "form", "number", "choices", "expected")}
    return Answer(
        pupil=pupil,
        key=f"{time:%Y%m%d%H%M%S}",
        time=time,
        entered_at=time,
        game=game,
        kind=OBSERVED,
        setting="observed",
        about="aside",
        correct=correct,
        detail=msgspec.json.encode(ObservedDetail(question.sentence)).decode(),
        **asked,
    )
