"""An adult's orders: pausing, ringing the bell, the length of play, help, and a game's own signals."""

from random import Random

import pytest

from classroom.sessions.models import Table
from classroom.sessions.orders import all_orders, live_controls, padlock_controls
from classroom.sessions.room import store
from classroom.sessions.seating.lifecycle import close_session
from games.table.referee import Refused
from tests.seated import change_table, connected_tablet, give, opened, seat_of, seen, sit, table_at
from tests.stored_play import play_on


@pytest.fixture
def session(school_class, pupils):
    return opened(school_class, pupils[:2], game="puce")


@pytest.fixture
def tablet(session, pupils):
    sit(pupils[1])
    return sit(pupils[0])


def test_a_pause_reaches_every_tablet_and_is_not_counted_as_play(clock, session, tablet, school_class):
    before, idle = seen(tablet).view, connected_tablet(school_class)
    clock.advance(20)
    give(session, "pause")
    assert (seen(tablet).screen, seen(idle).screen) == ("paused", "paused")
    clock.advance(60)
    give(session, "resume")
    assert (seen(tablet).view, session.tables.get().seconds_played) == (before, 20)


def test_a_pause_shows_on_the_end_screen_too(session, tablet):
    play_on(seen(tablet).table, Random(0))
    give(session, "pause")
    assert (seen(tablet).screen, seen(tablet).may_play_again) == ("paused", False)
    give(session, "resume")
    assert (seen(tablet).screen, seen(tablet).may_play_again) == ("over", True)


def test_after_the_last_round_nobody_plays_again(session, tablet):
    give(session, "last_round")
    play_on(seen(tablet).table, Random(0))
    assert (seen(tablet).screen, seen(tablet).may_play_again) == ("over", False)


def test_the_bell_rings_after_the_length_of_play_until_more_time_is_given(session, tablet):
    change_table(seen(tablet).table, seconds_played=15 * 60)
    table = play_on(seen(tablet).table, Random(0))
    assert table.game.last
    assert not seen(tablet).may_play_again
    give(session, "more_time", table=table.id)
    assert seen(tablet).screen == "play"
    assert not table_at(table.id).out_of_time


def test_closing_ends_the_games_and_kills_the_code(session, tablet):
    close_session(session)
    session.refresh_from_db()
    assert (seen(tablet).screen, session.code, session.is_open) == ("over", None, False)


def test_skipping_the_absent_child_starts_the_game(session, pupils):
    tablet = sit(pupils[0])
    give(session, "robot", seat=seat_of(pupils[1]).pk)
    assert seen(tablet).screen == "play"


def test_answers_given_with_an_adult_are_marked_so(session, tablet, pupils):
    give(session, "help", seat=seat_of(pupils[0]).pk)
    play_on(seen(tablet).table, Random(0))
    assert {answer.setting for answer in pupils[0].answers.all()} == {"helped"}
    assert not pupils[1].answers.filter(setting="helped").exists()


def test_a_games_own_signal_is_an_order_on_both_screens_while_its_rules_offer_it(session, tablet, pupils):
    with pytest.raises(Refused):
        give(session, "spoke", seat=seat_of(pupils[0]).pk)
    session = opened(session.school_class, pupils[:2], game="progression-muette")
    sit(pupils[0])
    table_id, seat, rng = seen(sit(pupils[1])).table, seat_of(pupils[1]).pk, Random(0)
    while live_controls(store.current(session.pk), "seat", seat=seat)[0].action != "spoke":
        play_on(table_id, rng, changes=1)
    assert padlock_controls(store.current(session.pk), "seat", seat=seat)[0].label == "A parlé"
    give(session, "spoke", seat=seat)
    assert Table.objects.get(pk=table_id).events.latest("pk").moves == "- spoke 1"


@pytest.mark.parametrize("action", [action for action, order in all_orders().items() if not order.padlock])
def test_an_order_that_has_no_button_behind_the_padlock_cannot_be_given_there(
    session, tablet, pupils, action
):
    seat = seat_of(pupils[0])
    with pytest.raises(Refused):
        give(session, action, table=seat.table_id, seat=seat.pk, game="puce", group=0, tablet=tablet)
