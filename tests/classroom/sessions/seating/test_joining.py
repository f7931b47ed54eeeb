"""Children taking their seats at tables that the teacher fixed."""

import pytest

from classroom.classes.models import SchoolClass
from classroom.sessions.room import presence
from classroom.sessions.tablet.handling import handle
from classroom.sessions.tablet.messages import Resume
from games.table.referee import Refused
from tests.seated import (
    company,
    connected_tablet,
    give,
    more_pupils,
    opened,
    seat_of,
    seen,
    sit,
    tables_of,
)


def test_a_game_starts_once_all_its_children_are_there(school_class, pupils):
    opened(school_class, pupils[:2], pupils[2:4])
    first, elsewhere = sit(pupils[0]), sit(pupils[2])
    assert (seen(first).screen, seen(elsewhere).screen) == ("wait", "wait")
    sit(pupils[1])
    assert (seen(first).screen, seen(elsewhere).screen) == ("play", "wait")


def test_a_seat_at_a_connected_tablet_is_taken_only_with_the_adult(school_class, pupils):
    opened(school_class, pupils[:2])
    first, second = sit(pupils[0]), connected_tablet(school_class)
    with pytest.raises(Refused):
        sit(pupils[0], at=second)
    sit(pupils[0], at=second, with_adult=True)
    assert (seen(first).screen, seen(second).screen) == ("pick", "wait")


def test_a_child_whose_tablet_died_carries_on_at_another(school_class, pupils):
    opened(school_class, pupils[:2])
    dead, _other = sit(pupils[0]), sit(pupils[1])
    before = seen(dead).view
    presence.note_gone(dead, "socket")
    assert seen(sit(pupils[0])).view == before


def test_only_a_pupil_of_the_session_can_join_and_only_once(school_class, pupils, outsider):
    opened(school_class, pupils[:3])
    (stranger,) = more_pupils(SchoolClass.objects.create(name="Autre", owner=outsider), 1)
    seated, free = sit(pupils[0]), connected_tablet(school_class)
    for tablet, chosen in (
        (free, [pupils[5]]),
        (free, [stranger]),
        (free, pupils[1:3]),
        (seated, [pupils[1]]),
    ):
        with pytest.raises(Refused):
            sit(*chosen, at=tablet)
    assert seen(free).screen == "pick"


def test_nobody_joins_during_a_pause(school_class, pupils):
    give(opened(school_class, pupils[:2]), "pause")
    with pytest.raises(Refused):
        sit(pupils[0])


def test_children_who_share_a_tablet_are_brought_to_one_table(school_class, pupils):
    session = opened(school_class, pupils[:2], pupils[2:4], shared_tablets=True)
    tablet = sit(pupils[0], pupils[3])
    assert (seen(tablet).screen, company(tablet)) == ("play", ["Léa", "Adam"])
    assert set(tables_of(session)[1]) == {pupils[1], pupils[2]}


def test_a_table_grows_for_a_shared_tablet_and_an_emptied_one_goes(school_class, pupils):
    session = opened(school_class, pupils[:2], pupils[2:3], shared_tablets=True)
    assert seen(sit(*pupils[:3])).seats == (0, 1, 2)
    assert len(tables_of(session)) == 1


def test_a_shared_tablet_takes_no_more_children_than_the_game(school_class, pupils):
    opened(school_class, pupils[:2], pupils[2:4], game="grande-course", shared_tablets=True)
    tablet = connected_tablet(school_class)
    assert seen(tablet).most_together == 2
    with pytest.raises(Refused):
        sit(*pupils[:3], at=tablet)


def test_a_child_takes_their_seat_back_from_the_robot(school_class, pupils):
    session = opened(school_class, pupils[:2])
    tablet, _other = sit(pupils[0]), sit(pupils[1])
    give(session, "robot", seat=seat_of(pupils[0]).pk)
    handle(tablet, Resume())
    assert not seen(tablet).children[0].robot
