"""What the live view and the projector are told, and the orders that come back."""

import re
from random import Random

import pytest
from django.urls import reverse

from classroom.classes.models import SchoolClass
from classroom.evidence.models import Answer
from classroom.sessions.live.overview import OverviewBuilder
from classroom.sessions.live.projection import TableFollower, projection_of
from classroom.sessions.live.words import live_words
from classroom.sessions.orders import all_orders
from classroom.sessions.room import presence, store
from classroom.sessions.tablet.snapshots import frame
from tests.seated import (
    deal_again,
    give,
    more_pupils,
    opened,
    room_at,
    seat_of,
    seen,
    sit,
    table_at,
    tables_of,
)
from tests.serving import ROOT
from tests.stored_play import play_on


@pytest.fixture
def session(school_class, pupils):
    return opened(school_class, pupils[:2], pupils[2:4], game="dominos-classiques")


@pytest.fixture
def tablets(session, pupils):
    return [sit(pupil) for pupil in pupils[:3]]


@pytest.fixture
def order(owner_client, session):
    def posted(action, **fields):
        return owner_client.post(
            reverse("sessions:control", args=[session.pk]), {"action": action, "wave": 0, **fields}
        )

    return posted


def overview_of(session):
    return OverviewBuilder(session.pk).overview(store.current(session.pk))


def lines(session):
    return {seat.name: seat for table in overview_of(session).tables for seat in table.seats}


def test_it_tells_who_is_awaited_missing_or_disconnected(session, tablets):
    table = play_on(seen(tablets[0]).table, Random(0), changes=3)
    presence.note_gone(tablets[1], "socket")
    shown = lines(session)
    assert {name for name, seat in shown.items() if seat.awaited} == {
        ["Léa", "Noé"][each.seat] for each in table.game.match.owed
    }
    assert (shown["Noé"].status, shown["Noé"].alert) == ("Tablette déconnectée", True)
    assert (shown["Adam"].status, shown["Adam"].alert) == ("Pas encore là", False)
    assert overview_of(session).tablets_text == "2 tablettes connectées"


@pytest.mark.parametrize(
    ("tries", "status"),
    [([1, 0, 0, 0], "3 erreurs de suite"), ([0, 0, 0, 1], "4 réponses"), ([0, 1, 0, 0], "4 réponses")],
)
def test_it_tells_who_has_missed_several_in_a_row(session, tablets, pupils, tries, status):
    for correct in tries:
        Answer.objects.create(
            pupil=pupils[0],
            seat=seat_of(pupils[0]),
            time=session.opened_at,
            number=3,
            choices=3,
            correct=correct,
        )
    assert lines(session)["Léa"].status == status


def test_the_projector_shows_no_hand_and_does_not_stir_at_a_wrong_try(tablets):
    table_id, rng, wrong_tries = seen(tablets[0]).table, Random(0), 0
    while wrong_tries < 3:
        if table_at(table_id).game.match.over:
            deal_again(table_id)
        before = table_at(table_id)
        after, room = play_on(table_id, rng, changes=1), room_at(table_id)
        assert projection_of(room, after).board.hand is None
        if sum(each.wrong_tries for each in after.game.match.owed) > sum(
            each.wrong_tries for each in before.game.match.owed
        ):
            wrong_tries += 1
            assert frame(projection_of(room, after)) == frame(projection_of(room, before))


def test_the_projector_follows_the_play(session, tablets, pupils):
    def on_the_wall():
        return [child.name for child in follower.projection().children]

    follower = TableFollower(session.pk, seen(tablets[0]).table)
    assert on_the_wall() == ["Léa", "Noé"]
    give(session, "move", seat=seat_of(pupils[0]).pk)
    assert on_the_wall() == ["Robot", "Noé"]
    give(session, "move", seat=seat_of(pupils[1]).pk, table=seat_of(pupils[0]).table_id)
    assert on_the_wall() == ["Léa", "Noé"]
    give(session, "next")
    sit(pupils[3])
    assert (on_the_wall(), follower.projection().screen) == (["Inès", "Adam"], "play")
    opened(session.school_class, pupils[4:])
    assert on_the_wall() == ["Jade", "Maël"]


def test_an_overview_that_is_kept_up_is_the_same_as_a_fresh_one(clock, session, tablets, pupils):
    builder, rng = OverviewBuilder(session.pk), Random(0)
    for step in range(40):
        play_on(seen(tablets[0]).table, rng, changes=1)
        if step % 10 == 9:
            give(session, rng.choice(["help", "robot", "child"]), seat=seat_of(pupils[0]).pk)
        assert builder.overview(store.current(session.pk)) == overview_of(session)
    assert overview_of(session).tables[0].version == "Étape 3\xa0: dominos jusqu’à 6"


def test_every_button_on_offer_is_an_order_that_is_carried_out(session, tablets, order):
    overview = overview_of(session)
    playing, waiting = overview.tables
    offered = [
        *(
            (each, {"seat": seat.id})
            for seat in (playing.seats[0], waiting.seats[1])
            for each in seat.controls[-1:]
        ),
        *((each, {"table": playing.id}) for each in playing.controls),
        *((each, {}) for each in overview.controls),
    ]
    assert [control.action for control, _fields in offered] == [
        "free",
        "remove",
        "more_time",
        "pause",
        "last_round",
        "next",
    ]
    assert [order(control.action, **fields).status_code for control, fields in offered[:-1]] == [204] * 5


def test_a_seat_goes_to_the_robot_and_back(session, tablets, pupils, order):
    order("robot", seat=seat_of(pupils[0]).pk)
    assert lines(session)["Léa"].status == "Le robot joue à sa place"
    order("child", seat=seat_of(pupils[0]).pk)
    assert lines(session)["Léa"].status == "À sa tablette"


def test_an_order_for_a_group_that_has_left_changes_nothing(session, tablets, order):
    assert order("next").status_code == 204
    refused = order("pause")
    assert (refused.status_code, "la séance a changé" in refused.text) == (409, True)


def test_no_order_reaches_another_class(session, order, outsider):
    other_class = SchoolClass.objects.create(name="Autre", owner=outsider)
    strangers = more_pupils(other_class, 2)
    other = opened(other_class, strangers)
    seat = seat_of(strangers[0])
    named = {"seat": seat.pk, "table": seat.table_id, "pupil": strangers[0].pk, "game": "puce"}
    for action in set(all_orders()) - {"pause", "resume", "last_round"}:
        assert order(action, **named).status_code == 409
    assert tables_of(other) == [strangers]


@pytest.mark.parametrize(
    "fields", [{"action": "dance"}, {"action": "robot", "seat": 10**30}, {"action": "game", "game": "échecs"}]
)
def test_a_malformed_order_is_refused(order, fields):
    assert order(**fields).status_code == 400


def test_closing_leads_to_the_sessions_report(session, owner_client):
    response = owner_client.post(reverse("sessions:close", args=[session.pk]))
    assert response.url == reverse("progress:session", args=[session.pk])
    session.refresh_from_db()
    assert not session.is_open


def test_with_real_dice_each_table_says_which_to_hand_out(school_class):
    session = opened(school_class, more_pupils(school_class, 2, "PS"), real_dice=True)
    assert (
        overview_of(session)
        .tables[0]
        .version.startswith("Étape 1\xa0: dé de 1 à 3 · Prévoyez 1 dé de 1 à 3.")
    )


def test_the_scripts_have_the_words_that_they_use_and_no_other(school_class):
    scripts = "".join(each.read_text(encoding="utf-8") for each in (ROOT / "static" / "live").glob("*.js"))
    assert set(re.findall(r"WORDS\.(\w+)", scripts)) == set(live_words(school_class.pk))
