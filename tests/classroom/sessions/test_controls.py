"""Pausing, ringing the bell, calling the next group, and the length of play."""

from random import Random

import pytest
from django.db.models import F

from classroom.sessions.models import Table
from classroom.sessions.room import store
from classroom.sessions.seating import controls, placing
from classroom.sessions.seating.opening import open_session, prepare_session
from classroom.sessions.seating.plans import TablePlan
from games.catalogue import game_named
from games.table.referee import Refused
from tests.seated import company, connected_tablet, opened, seat_of, seen, sit
from tests.stored_play import play_on


@pytest.fixture
def session(school_class, pupils):
    return opened(school_class, pupils[:2], game="puce")


@pytest.fixture
def tablet(session, pupils):
    sit(pupils[1])
    return sit(pupils[0])


def test_a_pause_reaches_every_tablet_and_is_not_counted_as_play(session, tablet, school_class):
    before, idle = seen(tablet).view, connected_tablet(school_class)
    controls.set_paused(session, paused=True)
    assert (seen(tablet).screen, seen(idle).screen) == ("paused", "paused")
    played = session.tables.get().seconds_played
    Table.objects.update(changed_at=F("changed_at") - 60)
    controls.set_paused(session, paused=False)
    assert (seen(tablet).view, session.tables.get().seconds_played) == (before, played)


def test_after_the_last_round_nobody_plays_again(session, tablet):
    controls.last_round(session)
    play_on(seen(tablet).table, Random(0))
    assert (seen(tablet).screen, seen(tablet).may_play_again) == ("over", False)


def test_the_bell_rings_after_the_length_of_play_until_more_time_is_given(session, tablet):
    Table.objects.update(seconds_played=15 * 60, revision=F("revision") + 1)
    room = play_on(seen(tablet).table, Random(0))
    assert room.play.last
    assert not seen(tablet).may_play_again
    placing.give_more_time(session.tables.get())
    assert seen(tablet).screen == "play"
    assert not store.current(room.id).out_of_time


def test_closing_ends_the_games_and_kills_the_code(session, tablet):
    controls.close_session(session)
    session.refresh_from_db()
    assert (seen(tablet).screen, session.code, session.is_open) == ("over", None, False)


def test_the_next_group_gets_the_tablets_and_is_called_only_once(school_class, pupils):
    game = game_named("puce")
    plans = [TablePlan(game, pupils[2 * n : 2 * n + 2], wave=n, name=name) for n, name in enumerate("ABC")]
    session = open_session(prepare_session(school_class, plans))
    tablet, _other = sit(pupils[0]), sit(pupils[1])
    controls.next_wave(session)
    with pytest.raises(Refused):
        controls.next_wave(session)
    assert (seen(tablet).screen, company(tablet)) == ("pick", ["Adam", "Inès"])


def test_no_group_follows_the_last(session, tablet):
    with pytest.raises(Refused):
        controls.next_wave(session)
    assert seen(tablet).screen == "play"


def test_skipping_the_absent_child_starts_the_game(session, pupils):
    tablet = sit(pupils[0])
    controls.set_robot(seat_of(pupils[1]), robot=True)
    assert seen(tablet).screen == "play"


def test_answers_given_with_an_adult_are_marked_so(tablet, pupils):
    controls.set_helped(seat_of(pupils[0]), helped=True)
    play_on(seen(tablet).table, Random(0))
    assert {answer.setting for answer in pupils[0].answers.all()} == {"helped"}
    assert not pupils[1].answers.filter(setting="helped").exists()


def test_only_a_silent_game_lets_the_adult_say_that_a_child_spoke(tablet, school_class, pupils):
    with pytest.raises(Refused):
        controls.mark_spoken(seat_of(pupils[0]))
    opened(school_class, pupils[:2], game="progression-muette")
    sit(pupils[0])
    room, rng = store.current(seen(sit(pupils[1])).table), Random(0)
    while controls.must_keep_silent(room) != {0, 1}:
        room = play_on(room.id, rng, changes=1)
    controls.mark_spoken(seat_of(pupils[1]))
    assert Table.objects.get(pk=room.id).events.latest("pk").moves == "- spoke 1"
