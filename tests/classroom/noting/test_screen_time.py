"""Each child's minutes at a tablet, the cap on them, and the children who have none."""

from random import Random

import pytest
from django.urls import reverse

from classroom.classes.enrolment import save_pupil
from classroom.planning import changes
from classroom.planning.plan import Plan
from classroom.sessions.models import Seat, Session
from classroom.sessions.room import playing, store
from classroom.sessions.screen_time import screen_times
from classroom.sessions.seating import queue
from classroom.sessions.seating.lifecycle import close_session, open_session, prepare_session
from classroom.sessions.tablet.handling import handle
from classroom.sessions.tablet.messages import Again, Ping
from classroom.sessions.transport.publishing import LOOK_AGAIN, tablet_topic
from games.table.referee import Refused
from games.version import Version
from tests.seated import (
    beat,
    change_table,
    company,
    connected_tablet,
    give,
    leave,
    opened,
    planned,
    seat_of,
    seen,
    sit,
    table_at,
    tables_of,
)
from tests.stored_play import play_on


@pytest.fixture(autouse=True)
def on_a_tuesday(clock):
    clock.go_to("2027-01-12")


@pytest.fixture
def play(clock):
    """Time passes at a table whose children keep touching the screen."""

    def for_seconds(table_id, seconds):
        for _step in range(seconds // 10):
            clock.advance(10)
            beat(*table_at(table_id).tablets)
            store.apply(
                store.session_of_table(table_id),
                lambda draft: draft.change_game(table_id, waiting_since=draft.now),
            )

    return for_seconds


@pytest.fixture
def set_cap(owner_client, school_class):
    def to(minutes):
        reply = owner_client.post(
            reverse("noting:screen_time", args=[school_class.pk]), {"screen_cap": minutes}
        )
        school_class.refresh_from_db()
        return reply

    return to


def seconds(school_class, pupils):
    return [each.seconds for each in screen_times(school_class, pupils)]


def without_screen(*pupils):
    for pupil in pupils:
        pupil.no_screen = True
        save_pupil(pupil)


def played_for(school_class, pupil, how_long, play):
    session = opened(school_class, [pupil])
    sit(pupil)
    play(seat_of(pupil).table_id, how_long)
    close_session(session)


def test_each_child_has_her_own_time_through_leaving_pauses_and_moves_until_monday(
    school_class, pupils, play, clock, owner_client
):
    session = opened(school_class, pupils[:3], pupils[3:4])
    first, _second, _third, _fourth = (sit(pupil) for pupil in pupils[:4])
    table, other = (seat_of(pupil).table_id for pupil in pupils[2:4])
    change_table(other, seconds_played=500)
    play(table, 60)
    leave(first, with_adult=True)
    play(table, 60)
    give(session, "pause")
    clock.advance(600)
    give(session, "resume")
    give(session, "move", seat=seat_of(pupils[1]).pk, table=other)
    play(other, 30)
    assert seconds(school_class, [pupils[0], pupils[1], pupils[4]]) == [60, 150, 0]
    close_session(session)
    played_for(school_class, pupils[0], 120, play)
    assert seconds(school_class, pupils[:2]) == [180, 150]
    assert (
        "3 min d’écran cette semaine" in owner_client.get(reverse("progress:pupil", args=[pupils[0].pk])).text
    )
    clock.advance(6 * 24 * 3600)
    assert seconds(school_class, pupils[:2]) == [0, 0]


def test_the_limit_is_said_to_be_reached_only_once_it_is(school_class, pupils, play, set_cap, owner_client):
    set_cap(5)
    opened(school_class, pupils[:1])
    sit(pupils[0])
    play(seat_of(pupils[0]).table_id, 190)
    page = owner_client.get(reverse("noting:screen_time", args=[school_class.pk])).text
    assert ("reste moins de 2 min" in page, "limite atteinte" in page) == (True, False)


def test_at_her_cap_a_child_has_a_last_round_then_leaves_and_the_others_keep_their_time(
    school_class, pupils, play, set_cap, clock
):
    lea, noe = pupils[:2]
    played_for(school_class, lea, 120, play)
    set_cap(5)
    session = opened(school_class, [lea, noe])
    hers, his = sit(lea), sit(noe)
    table = seat_of(lea).table_id
    play(table, 110)
    assert table_at(table).game.match.last_turns is None
    play(table, 60)
    assert (table_at(table).game.match.last_turns is not None, table_at(table).game.last) == (True, False)
    clock.advance(10)
    assert (tablet_topic(hers), LOOK_AGAIN) in handle(his, Ping(table, 0)).published
    assert (seen(hers).screen, company(hers), seen(his).screen) == ("pick", ["Noé"], "play")
    for refused in (lambda: sit(lea, with_adult=True), lambda: give(session, "late", pupil=lea.pk)):
        with pytest.raises(Refused):
            refused()
    give(session, "last_round")
    play(table, 30)
    assert seconds(school_class, [lea, noe]) == [300, 210]


def test_the_next_game_is_dealt_without_a_child_whose_time_is_nearly_up(school_class, pupils, play, set_cap):
    played_for(school_class, pupils[0], 160, play)
    set_cap(5)
    session = opened(school_class, pupils[:2])
    hers, his = sit(pupils[0]), sit(pupils[1])
    table = seat_of(pupils[0]).table_id
    play(table, 90)
    store.apply(session.pk, lambda draft: playing.ring_bell(draft, draft.table(table)))
    assert seen(hers).screen == "over"
    handle(his, Again(table))
    assert (seen(hers).screen, seen(his).screen, company(his)) == ("pick", "play", ["Noé", "Robot"])


def test_more_time_does_not_pass_the_cap_and_lifting_it_lets_her_back(school_class, pupils, play, set_cap):
    set_cap(5)
    session = opened(school_class, pupils[:1])
    tablet = sit(pupils[0])
    table = seat_of(pupils[0]).table_id
    play(table, 250)
    play_on(table, Random(0), 200)
    assert table_at(table).done
    give(session, "more_time", table=table)
    play(table, 120)
    assert (seconds(school_class, pupils[:1]), company(tablet)) == ([300], [])
    set_cap("")
    sit(pupils[0], at=tablet)
    assert seen(tablet).table == table


def test_a_prepared_session_goes_by_the_week_in_which_it_opens(school_class, pupils, play, set_cap, clock):
    set_cap(5)
    plans = [planned("puce", pupils[:2])]
    today = prepare_session(school_class, plans)
    played_for(school_class, pupils[0], 200, play)
    next_week = prepare_session(school_class, plans)
    assert tables_of(open_session(today)) == [pupils[1:2]]
    clock.advance(7 * 24 * 3600)
    assert tables_of(open_session(next_week)) == [pupils[:2]]


@pytest.mark.parametrize("typed", ["0", "4", "601", "dix"])
def test_a_senseless_cap_is_refused(set_cap, school_class, typed):
    assert "field__error" in set_cap(typed).text
    assert school_class.screen_cap is None


def test_no_way_of_starting_a_session_seats_a_child_with_no_screen(owner_client, school_class, pupils):
    everyone, lea = [pupil.pk for pupil in pupils], pupils[0]
    plan = Plan(school_class)
    activity = changes.blank(plan, plan.today, "tablets")
    changes.change(plan, activity, Version.read("puce", "MS"), group=plan.groups[0])
    before = opened(school_class, pupils[:3])
    close_session(before)
    form = {"first_name": "Léa", "grade": "MS", "picture": lea.picture, "no_screen": "on"}
    owner_client.post(reverse("classes:edit_pupil", args=[lea.pk]), form)
    start = {"game": "puce", "pupils": everyone, "grouping": "arrival", "minutes": 10, "faces": "dots"}
    for name, about, data in [
        ("planning:first_steps", school_class, {"play": "tablets"}),
        ("planning:new", school_class, start),
        ("planning:repeat", before, {}),
        ("progress:bilan", school_class, {"pupils": everyone}),
        ("planning:act", school_class, {"key": activity.pk, "do": "tablets"}),
    ]:
        page = owner_client.post(reverse(name, args=[about.pk]), data, follow=True)
        session = Session.objects.open().get()
        assert "Sans tablette :</strong> Léa" in page.text.replace("\xa0", " "), name
        names = company(connected_tablet(school_class))
        assert ("Noé" in names, "Léa" in names) == (True, False), name
        assert lea.pk not in {each.id for each in queue.uncalled(store.current(session.pk))}
        close_session(session)


def test_with_only_such_children_a_launch_says_why_and_leaves_the_open_session(
    owner_client, school_class, pupils
):
    before = opened(school_class, pupils[:2])
    running = opened(school_class, pupils[2:4])
    without_screen(*pupils[:2])
    theirs = {"game": "puce", "preset": "MS", "pupils": [pupil.pk for pupil in pupils[:2]]}
    for name, about in [("planning:repeat", before), ("progress:bilan", school_class)]:
        page = owner_client.post(reverse(name, args=[about.pk]), theirs, follow=True)
        assert "Ces élèves sont absents, sans tablette" in page.text, name
    assert Session.objects.open().get() == running


def test_marked_during_a_session_she_leaves_her_tablet_and_nobody_waits_for_her(school_class, pupils):
    session = opened(school_class, pupils[:2], pupils[2:4])
    hers, his, waiting = (sit(pupil) for pupil in pupils[:3])
    without_screen(pupils[0], pupils[3])
    beat(hers, waiting)
    assert [seen(each).screen for each in (hers, his, waiting)] == ["pick", "play", "play"]
    assert table_at(seen(his).table).game.match.last_turns is None
    assert company(hers) == ["Inès", "Noé"]
    assert not Seat.objects.filter(pupil=pupils[3]).exists()
    assert queue.next_group(store.current(session.pk)) is None
