"""A pupil's adjustments, from her page to any tablet."""

from random import Random

import pytest
from django.urls import reverse

from classroom.classes.adjustments import USUAL, Adjustments
from classroom.sessions.tablet.handling import handle
from classroom.sessions.tablet.messages import Advance, Tap
from classroom.sessions.tablet.snapshots import at_table
from games.table.simulation import guess
from tests.seated import beat, connected_tablet, opened, room_at, seen, sit


@pytest.fixture
def adjust(owner_client):
    def save(pupil, **ticked):
        fields = {"first_name": pupil.first_name, "grade": pupil.grade, "picture": pupil.picture}
        return owner_client.post(reverse("classes:edit_pupil", args=[pupil.pk]), fields | ticked)

    return save


def play_on(tablet, rng):
    shown = seen(tablet)
    if offered := shown.view.offered:
        gesture = guess(offered.task, rng)
        tap = Tap(
            shown.table, offered.task.seat, offered.id, offered.attempt, gesture.tap, gesture.picks, 400
        )
        handle(tablet, tap)
    else:
        handle(tablet, Advance(shown.table, shown.view.beat))


def test_they_reach_an_open_game_at_once_and_only_her_own_tablet(adjust, school_class, pupils):
    opened(school_class, pupils[:2])
    hers, other = sit(pupils[0]), sit(pupils[1])
    adjust(pupils[0], few_choices="on", pictured="on", calm="on", switches="2")
    assert seen(hers).adjustments == (Adjustments(few_choices=True, pictured=True, calm=True, switches=2),)
    room = room_at(seen(hers).table)
    table = room.tables[seen(hers).table]
    assert seen(other).adjustments == at_table(room, table, None).adjustments == ()
    learners = [player.learner for player in room.conditions(table, 2).players]
    assert [(each.few_choices, each.unhearing) for each in learners] == [(True, True), (False, False)]
    adjust(pupils[0])
    assert seen(hers).adjustments == ()
    assert not room_at(table.id).conditions(table, 2).players[0].learner.unhearing


def test_a_number_of_switches_that_does_not_exist_is_refused(adjust, pupils):
    assert adjust(pupils[0], calm="on", switches="3").context["form"].errors.keys() == {"switches"}
    pupils[0].refresh_from_db()
    assert pupils[0].adjustments == USUAL


def test_the_pictures_know_who_plays_with_switches(adjust, school_class, pupils):
    adjust(pupils[1], switches="1")
    opened(school_class, pupils[:2])
    children = seen(connected_tablet(school_class)).children
    assert {child.name: child.switches for child in children} == {"Léa": 0, "Noé": 1}


@pytest.mark.parametrize("ticked", [{"more_time": "on"}, {"switches": "1"}])
def test_the_robot_never_takes_over_from_an_unhurried_child(adjust, clock, school_class, pupils, ticked):
    adjust(pupils[0], **ticked)
    opened(school_class, pupils[:1])
    tablet = sit(pupils[0])
    while not seen(tablet).view.offered:
        play_on(tablet, Random(0))
    clock.advance(600)
    beat(tablet)
    assert seen(tablet).view.offered
    adjust(pupils[0])
    beat(tablet)
    assert seen(tablet).children[0].robot


def test_on_a_shared_tablet_only_her_tasks_are_pictured_and_untimed(adjust, school_class, pupils):
    adjust(pupils[1], pictured="on", more_time="on")
    opened(school_class, pupils[:2], shared_tablets=True)
    tablet, rng = sit(*pupils[:2]), Random(0)
    while (shown := seen(tablet)).screen == "play":
        offered = shown.view.offered
        assert bool(shown.signs) == bool(offered and shown.children[offered.task.seat].name == "Noé")
        play_on(tablet, rng)
    assert [set(pupil.answers.values_list("seconds", flat=True)) for pupil in pupils[:2]] == [{0.4}, {None}]
