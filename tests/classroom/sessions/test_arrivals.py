"""Children who sit down together play together."""

from datetime import timedelta
from random import Random

import pytest
from django.db.models import F

from classroom.classes.models import Tablet
from classroom.sessions.models import Seat
from classroom.sessions.seating import arrivals, controls, joining
from classroom.sessions.seating.opening import open_session, prepare_session
from classroom.sessions.seating.plans import form_tables
from classroom.sessions.tablet.handling import handle
from classroom.sessions.tablet.messages import Ping
from games.catalogue import game_named
from tests.seated import company, connected_tablet, more_pupils, seen, sit, tables_of


def by_arrival(school_class, pupils, game="gain-du-roi", **settings):
    plans = form_tables(game_named(game), pupils)
    return open_session(prepare_session(school_class, plans, by_arrival=True, **settings))


def wait(tablets, time):
    Seat.objects.update(joined_at=F("joined_at") - time)
    for tablet in tablets:
        handle(tablet, Ping(seen(tablet).table, seen(tablet).revision))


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
def test_a_whole_class_takes_turns_on_a_few_tablets(school_class, game, tablets, sizes):
    pupils = more_pupils(school_class, 15)
    session = by_arrival(school_class, pupils, game)
    tablets = [connected_tablet(school_class) for _ in range(tablets)]
    Random(0).shuffle(pupils)
    for turn, first in enumerate(range(0, len(pupils), len(tablets))):
        if turn:
            controls.next_wave(session)
        assert set(company(tablets[0])) == {pupil.display_name for pupil in pupils[first:]}
        seated = [sit(pupil, at=tablet) for pupil, tablet in zip(pupils[first:], tablets, strict=False)]
        wait(seated, arrivals.PATIENCE_WITH_CODES)
        assert {seen(tablet).screen for tablet in seated} == {"play"}
        assert turn or [len(table) for table in tables_of(session)][: len(sizes)] == sizes
        session.refresh_from_db()
    assert controls.next_tables(session) == []


def test_paired_tablets_wait_less_than_those_that_must_scan_a_code(school_class):
    pupils = more_pupils(school_class, 8)
    by_arrival(school_class, pupils)
    tablets = [sit(pupils[0]), sit(pupils[7])]
    wait(tablets, arrivals.PATIENCE_WITH_PAIRED)
    assert seen(tablets[0]).screen == "wait"
    Tablet.objects.update(paired=True)
    wait(tablets, timedelta())
    assert (seen(tablets[0]).screen, len(company(tablets[0]))) == ("play", 2)


def test_a_lone_child_ends_up_with_the_robot_until_another_comes(school_class, pupils):
    by_arrival(school_class, pupils)
    tablet = sit(pupils[0])
    wait([tablet], arrivals.PATIENCE_WITH_CODES)
    assert seen(tablet).screen == "wait"
    wait([tablet], arrivals.LONGEST_PATIENCE)
    assert company(tablet) == ["Léa", "Robot"]
    assert seen(sit(pupils[5])).screen == "play"
    assert company(tablet) == ["Léa", "Maël"]


def test_the_robot_keeps_the_seat_of_the_last_child_to_come(school_class, pupils):
    by_arrival(school_class, pupils[:3])
    tablets = [sit(pupils[0]), sit(pupils[1])]
    wait(tablets, arrivals.LONGEST_PATIENCE)
    assert [child.robot for child in seen(tablets[0]).children] == [False, False, True]
    assert seen(sit(pupils[2])).table == seen(tablets[0]).table


def test_a_child_who_tapped_the_wrong_picture_comes_back_to_the_same_game(school_class, pupils):
    session = by_arrival(school_class, pupils)
    first, _second, mistaken = (sit(pupil) for pupil in pupils[:3])
    joining.leave(mistaken)
    sit(pupils[5], at=mistaken)
    assert (seen(mistaken).screen, company(first)) == ("play", ["Léa", "Noé", "Maël"])
    assert sorted(pupil.pk for table in tables_of(session) for pupil in table) == [each.pk for each in pupils]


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
