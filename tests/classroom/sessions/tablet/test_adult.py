"""What the adult's messages do from a tablet, and how far they reach."""

import json

from classroom.classes.models import SchoolClass
from classroom.sessions.seating import controls
from classroom.sessions.seating.opening import open_session, prepare_session
from classroom.sessions.seating.plans import TablePlan
from classroom.sessions.tablet.handling import handle
from classroom.sessions.tablet.messages import Adult
from games.catalogue import game_named
from tests.seated import company, connected_tablet, more_pupils, opened, seat_of, seen, sit


def order(tablet, action, **fields):
    (panel,) = handle(tablet, Adult(action, **fields)).replies
    return json.loads(panel)


def test_a_tablet_with_no_seat_pauses_and_resumes_the_class(school_class, pupils):
    opened(school_class, pupils[:1])
    playing, spare = sit(pupils[0]), connected_tablet(school_class)
    assert order(spare, "pause")["paused"]
    assert seen(playing).screen == "paused"
    order(spare, "resume")
    assert seen(playing).screen == "play"


def test_the_absent_child_is_skipped_from_the_tablet_that_was_theirs(school_class, pupils):
    opened(school_class, pupils[:2], pupils[2:4])
    waiting, spare = sit(pupils[0]), connected_tablet(school_class)
    (absent,) = order(spare, "look")["seats"]
    assert absent["name"] == "Noé"
    order(spare, "skip", id=absent["id"])
    assert seen(waiting).screen == "play"


def test_two_adults_calling_the_next_group_skip_nobody(school_class, pupils):
    plans = [TablePlan(game_named("puce"), [pupils[n]], wave=n, name=name) for n, name in enumerate("ABC")]
    open_session(prepare_session(school_class, plans))
    one, other = connected_tablet(school_class), connected_tablet(school_class)
    assert order(one, "look")["next_group"] == "B"
    order(one, "next", wave=0)
    assert order(other, "next", wave=0)["next_group"] == "C"
    assert company(one) == ["Noé"]


def test_a_late_child_gets_their_picture_on_the_tablets(school_class, pupils):
    opened(school_class, pupils[:5])
    tablet = connected_tablet(school_class)
    (late,) = order(tablet, "look")["latecomers"]
    order(tablet, "late", id=late["id"])
    assert "Maël" in company(tablet)


def test_orders_reach_no_other_class(school_class, pupils, outsider):
    other_class = SchoolClass.objects.create(name="Autre", owner=outsider)
    (stranger,) = more_pupils(other_class, 1)
    opened(other_class, [stranger])
    opened(school_class, pupils[:2])
    tablet, seat = connected_tablet(school_class), seat_of(stranger)
    for action, named in (("skip", seat.pk), ("help", seat.pk), ("late", stranger.pk)):
        order(tablet, action, id=named)
    assert (seat_of(stranger), seat_of(stranger).robot, seat_of(stranger).helped) == (seat, False, False)


def test_once_the_session_is_closed_the_panel_names_nobody(school_class, pupils):
    session = opened(school_class, pupils[:1])
    tablet = sit(pupils[0])
    controls.close_session(session)
    assert order(tablet, "pause") == {"type": "panel"}
