"""Children who sit down together play together, and none waits long."""

from random import Random

import pytest

from classroom.sessions.seating.gathering import PATIENCE_SECONDS, PLANNED_PATIENCE_SECONDS
from tests.seated import (
    beat,
    by_arrival,
    change_table,
    company,
    connected_tablet,
    give,
    leave,
    more_pupils,
    opened,
    seen,
    sit,
    table_at,
    tables_of,
)
from tests.stored_play import play_on

pytestmark = pytest.mark.usefixtures("clock")


def first_tap(tablet):
    rng = Random(0)
    while not table_at(seen(tablet).table).game.match.acted:
        play_on(seen(tablet).table, rng, changes=1)


@pytest.mark.parametrize(
    ("game", "tablets", "sizes"),
    [
        ("gain-du-roi", 4, [4]),
        ("gain-du-roi", 5, [3, 2]),
        ("gain-du-roi", 6, [3, 3]),
        ("grande-course", 6, [2, 2, 2]),
        ("sultan", 6, [3, 3]),
    ],
)
def test_the_tablets_make_even_tables_that_start_at_once(school_class, game, tablets, sizes):
    pupils = more_pupils(school_class, 15)
    session = by_arrival(school_class, pupils, game)
    tablets = [connected_tablet(school_class) for _ in range(tablets)]
    for pupil, tablet in zip(Random(0).sample(pupils, len(tablets)), tablets, strict=True):
        sit(pupil, at=tablet)
    tables = {shown.table: shown for shown in map(seen, tablets)}
    assert {shown.screen for shown in tables.values()} == {"play"}
    assert [sum(child.here for child in shown.children) for shown in tables.values()] == sizes
    assert sum(map(len, tables_of(session))) == 15


def test_children_whose_tablets_come_one_by_one_play_together(school_class):
    pupils = more_pupils(school_class, 12)
    by_arrival(school_class, pupils)
    tablets = [sit(pupil) for pupil in pupils[::3]]
    assert company(tablets[0]) == [pupil.display_name for pupil in pupils[::3]]


def test_a_lone_child_soon_plays_and_another_can_still_join_her(school_class, clock):
    pupils = more_pupils(school_class, 24)
    by_arrival(school_class, pupils)
    tablet = sit(pupils[0])
    assert seen(tablet).screen == "wait"
    clock.advance(PATIENCE_SECONDS)
    beat(tablet)
    assert (seen(tablet).screen, company(tablet)[1:]) == ("play", ["Robot"])
    first_tap(tablet)
    assert seen(sit(pupils[20])).screen == "play"
    assert company(tablet) == [pupils[0].display_name, pupils[20].display_name]


def test_nobody_is_put_in_a_game_that_has_little_time_left(school_class, pupils, clock):
    by_arrival(school_class, pupils)
    tablet = sit(pupils[0])
    clock.advance(PATIENCE_SECONDS)
    beat(tablet)
    change_table(seen(tablet).table, seconds_played=10 * 60)
    assert seen(sit(pupils[1])).table != seen(tablet).table


def test_a_robot_holds_a_place_while_a_tablet_still_shows_the_pictures(school_class, pupils, clock):
    by_arrival(school_class, pupils[:3])
    slow = connected_tablet(school_class)
    tablets = [sit(pupils[0]), sit(pupils[1])]
    clock.advance(PATIENCE_SECONDS)
    beat(*tablets)
    assert company(tablets[0]) == ["Léa", "Noé", "Robot"]
    first_tap(tablets[0])
    assert company(sit(pupils[2], at=slow)) == ["Léa", "Noé", "Inès"]


def test_a_child_who_tapped_the_wrong_picture_comes_back_to_the_same_game(school_class, pupils):
    session = by_arrival(school_class, pupils)
    first, _second, mistaken = (sit(pupil) for pupil in pupils[:3])
    leave(mistaken)
    sit(pupils[5], at=mistaken)
    assert (seen(mistaken).screen, company(first)) == ("play", ["Léa", "Noé", "Maël"])
    assert sorted(pupil.pk for table in tables_of(session) for pupil in table) == [each.pk for each in pupils]


@pytest.mark.parametrize("arrival", [True, False])
def test_two_who_leave_and_come_back_in_the_other_order_each_get_their_own_tiles(
    school_class, pupils, arrival
):
    opened(school_class, pupils[:2], game="roue-de-la-charrette", by_arrival=arrival)
    tablets = [sit(pupils[0]), sit(pupils[1])]
    hands = [seen(tablet).view.board.hand for tablet in tablets]
    leave(tablets[0])
    leave(tablets[1])
    back = [sit(pupils[1], at=tablets[0]), sit(pupils[0], at=tablets[1])]
    assert [seen(tablet).view.board.hand for tablet in reversed(back)] == hands
    assert hands[0] != hands[1]


def test_children_at_one_tablet_start_at_once_by_themselves(school_class):
    pupils = more_pupils(school_class, 8)
    by_arrival(school_class, pupils, shared_tablets=True)
    tablet = sit(pupils[0], pupils[7])
    assert (seen(tablet).screen, len(company(tablet))) == ("play", 2)


def test_arriving_never_takes_a_child_to_the_game_of_another_section(school_class):
    young, old = more_pupils(school_class, 2, "PS"), more_pupils(school_class, 2, "GS")
    session = by_arrival(school_class, young + old)
    sit(young[0])
    sit(old[0])
    assert tables_of(session) == [young, old]


@pytest.mark.parametrize(
    ("paired", "free", "screen"), [(True, 0, "play"), (True, 1, "wait"), (False, 0, "wait")]
)
def test_a_planned_table_stops_waiting_when_no_tablet_is_left(
    school_class, pupils, clock, paired, free, screen
):
    opened(school_class, pupils[:4])
    tablets = [connected_tablet(school_class, paired=paired) for _ in range(3 + free)]
    for pupil, tablet in zip(pupils[:3], tablets, strict=False):
        sit(pupil, at=tablet)
    clock.advance(PLANNED_PATIENCE_SECONDS)
    beat(tablets[0])
    assert seen(tablets[0]).screen == screen
    assert ("Adam" in company(tablets[0])) == (screen == "wait")


def test_a_child_whose_table_has_no_more_games_gets_another(school_class, pupils):
    session = opened(school_class, pupils[:3])
    tablet, _other = sit(pupils[0]), sit(pupils[1])
    give(session, "start", table=seen(tablet).table)
    give(session, "last_round")
    late = sit(pupils[2])
    assert (seen(late).screen, company(late)) == ("play", ["Inès", "Robot"])
