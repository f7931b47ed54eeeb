"""Weeks of history for a demo class, played by simulated pupils through the real engine."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from random import Random
from typing import cast

from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from classroom.classes.models import Pupil, SchoolClass
from classroom.progress.advice import pick_for
from classroom.progress.programme import expected_band, proposed_targets
from classroom.sessions.evidence.answers import answer_from
from classroom.sessions.evidence.learners import learner_from
from classroom.sessions.evidence.standings import standings_of
from classroom.sessions.models import DEFAULT_MINUTES, Answer, Session, Table, Target
from classroom.sessions.room import store
from classroom.sessions.room.draft import Draft
from classroom.sessions.seating.lifecycle import prepare_session
from classroom.sessions.seating.plans import TablePlan, form_tables
from games.catalogue import game_named
from games.counting.learner import Learner
from games.counting.mistakes import Mistake
from games.counting.skills import Skill
from games.engine.game import Preset
from games.table.match import Conditions, Player
from games.table.simulated_pupils import SimulatedPupil, sitting

MOST_WEEKS = 52
WEEKS_FOR_EACH_TARGET = 6
_ABSENT = 0.05
_HABITS: tuple[Mistake, ...] = ("starting-cell",) * 3 + (
    "whole-heap",
    "one-more",
    "one-die",
    "one-die",
    "haste",
)
_LONG_ABSENCE = 3

Children = dict[Pupil, SimulatedPupil]


def add_history(school_class: SchoolClass, weeks: int) -> None:
    """A session a week up to yesterday. A few pupils have a mistake of their own, and one has been away."""
    rng = Random(1)
    standings = standings_of(school_class.pupils_by_name())
    children = {each.pupil: SimulatedPupil.drawn(each.section, rng) for each in standings}
    away, *others = rng.sample(list(children), len(children))
    for pupil, habit in zip(others, _HABITS, strict=False):
        children[pupil].habit = habit
    targets: tuple[Skill, ...] = ()
    for week, day in enumerate(_school_days(weeks)):
        if week % WEEKS_FOR_EACH_TARGET == 0:
            targets = proposed_targets(standings_of(list(children)), besides=targets)
        if week >= weeks - _LONG_ABSENCE and week:
            children.pop(away, None)
        play_week(school_class, children, targets, targets[week % len(targets)], day, rng)
    now = timezone.now()
    Target.objects.bulk_create(
        Target(school_class=school_class, skill=each, chosen_at=now) for each in targets
    )


def _school_days(weeks: int) -> list[datetime]:
    """One morning in each of the last weeks, oldest first."""
    last = timezone.localtime().replace(hour=9, minute=30, second=0, microsecond=0) - timedelta(days=1)
    while last.weekday() not in (0, 1, 3, 4):
        last -= timedelta(days=1)
    return [last - timedelta(weeks=back) for back in reversed(range(weeks))]


def play_week(
    school_class: SchoolClass,
    children: Children,
    targets: tuple[Skill, ...],
    skill: Skill,
    day: datetime,
    rng: Random,
) -> None:
    """Those who are at school play the game that Dédo advises for a skill, then grow a week older."""
    present = [pupil for pupil in rng.sample(list(children), len(children)) if rng.random() >= _ABSENT]
    standings = standings_of(present)
    band = min((expected_band(skill, each.section) or 3 for each in standings), default=0)
    if present and (pick := pick_for(skill, band, present, day)):
        plans = [TablePlan(pick.game, plan.pupils, pick.preset) for plan in form_tables(pick.game, present)]
        session = prepare_session(school_class, plans)
        learners = {each.pupil: learner_from(each, targets, day) for each in standings}
        # Played before the transaction, which would keep a running server from writing.
        answers = [
            each for table in session.tables.all() for each in _played(table, children, learners, day, rng)
        ]
        _record(session, answers, day)
    for simulated in children.values():
        simulated.grow_a_week()


def _played(
    table: Table, children: Children, learners: dict[Pupil, Learner], day: datetime, rng: Random
) -> Iterator[Answer]:
    seats = [(seat, seat.pupil) for seat in table.seats.select_related("pupil") if seat.pupil]
    rules = game_named(table.game)
    players = [Player(learners[pupil]) for _seat, pupil in seats]
    players += [Player(robot=True)] * (rules.seats[0] - len(players))
    game = rules(len(players), rules.preset(cast("Preset", table.preset), len(players)))
    seated = [children[pupil] for _seat, pupil in seats]
    for tried in sitting(game, Conditions(tuple(players)), seated, DEFAULT_MINUTES, rng):
        position = tried.first_try.seat
        seat, pupil = seats[position]
        yield answer_from(
            tried.first_try,
            pupil_id=pupil.pk,
            seat_id=seat.pk,
            time=day + timedelta(seconds=tried.second),
            game=game.slug,
            board=game.board(tried.shown, position),
            faces="dots",
            seconds=seated[position].thinking_time(),
        )


@transaction.atomic
def _record(session: Session, answers: Sequence[Answer], day: datetime) -> None:
    def as_played(draft: Draft) -> None:
        draft.change_session(opened_at=day, closed_at=day + timedelta(minutes=DEFAULT_MINUTES))
        for table in draft.room.tables.values():
            seats = tuple(replace(seat, joined_at=day, played=True) for seat in table.seats)
            draft.change_table(table.id, seats=seats, seconds_played=DEFAULT_MINUTES * 60)

    store.apply_quietly(session.pk, as_played)
    Session.objects.filter(pk=session.pk).update(created_at=day)
    Answer.objects.bulk_create(answers)
