"""The robot keeps the seat of a child who has walked away, until she returns."""

from random import Random

import pytest

from classroom.sessions.room import presence
from classroom.sessions.room.deadlines import DISCONNECTED_SECONDS, IDLE_SECONDS
from classroom.sessions.tablet.handling import greet, handle
from classroom.sessions.tablet.messages import Resume
from tests.seated import beat, give, opened, room_at, seat_of, seen, sit, table_at
from tests.stored_play import next_message, play_on


def waits_for(absent, table_id, clock, changes=150):
    """How many times the table waited for the child at this tablet, who touches nothing."""
    waits, rng = 0, Random(0)
    for _change in range(changes):
        table = table_at(table_id)
        if table.game.match.over:
            break
        shown = seen(absent).view
        if shown.offered and not shown.offered.watching:
            waits += 1
            clock.advance(IDLE_SECONDS)
            beat(absent)
        else:
            handle(*next_message(room_at(table_id), table, rng, but=absent))
    return waits


def wait_until_asked(tablet):
    rng = Random(0)
    while not (offered := seen(tablet).view.offered) or offered.watching:
        play_on(seen(tablet).table, rng, changes=1)


def test_the_others_wait_for_her_once(school_class, pupils, clock):
    opened(school_class, pupils[:2], game="puce")
    absent, _other = sit(pupils[0]), sit(pupils[1])
    assert waits_for(absent, seen(absent).table, clock) == 1
    assert seen(absent).children[0].may_return
    assert not pupils[0].answers.exists()
    handle(absent, Resume())
    assert not seen(absent).children[0].robot


def test_the_robot_does_not_finish_the_game_of_a_child_who_is_alone(school_class, pupils, clock):
    opened(school_class, pupils[:1], game="puce")
    absent = sit(pupils[0])
    assert waits_for(absent, seen(absent).table, clock, changes=40) > 1


def test_a_child_whose_tablet_comes_back_has_her_seat_back(school_class, pupils, clock):
    opened(school_class, pupils[:2], game="puce")
    lost, other = sit(pupils[0]), sit(pupils[1])
    wait_until_asked(lost)
    presence.note_gone(lost, "socket")
    clock.advance(DISCONNECTED_SECONDS)
    beat(other)
    assert seen(other).children[0].robot
    greet(lost)
    beat(other)
    assert not seen(other).children[0].robot


@pytest.mark.parametrize("resume", [Resume(), Resume(0), Resume(1)])
def test_on_a_shared_tablet_only_the_adult_takes_a_seat_back_from_the_robot(school_class, pupils, resume):
    session = opened(school_class, pupils[:2], game="puce", shared_tablets=True)
    tablet = sit(*pupils[:2])
    give(session, "robot", seat=seat_of(pupils[0]).pk)
    play_on(seen(tablet).table, Random(0), changes=30)
    handle(tablet, resume)
    greet(tablet)
    assert [(child.robot, child.may_return) for child in seen(tablet).children] == [
        (True, False),
        (False, False),
    ]
    give(session, "child", seat=seat_of(pupils[0]).pk)
    assert not seen(tablet).children[0].robot
