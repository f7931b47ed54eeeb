"""The room is the one owner of its tables: what it caches, what it stores, and what it can still read."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from django.db import transaction

import classroom
from classroom.classes.enrolment import save_pupil
from classroom.classes.year import move_to
from classroom.sessions.models import Event, Seat, Table
from classroom.sessions.room import store
from classroom.sessions.room.reading import read_room
from classroom.sessions.seating.lifecycle import close_session
from classroom.sessions.tablet.handling import handle
from classroom.sessions.tablet.messages import Busy, Ping, Watched, Watching
from classroom.sessions.tablet.snapshots import at_tablets
from games.catalogue import game_named
from tests.seated import beat, company, connected_tablet, give, opened, seen, sit, table_at
from tests.stored_play import next_message, play_on


@pytest.fixture
def session(school_class, pupils):
    return opened(school_class, pupils[:2], game="puce")


@pytest.fixture
def tablet(session, pupils):
    sit(pupils[1])
    return sit(pupils[0], at=connected_tablet(session.school_class, paired=True))


def heard(tablet, shown):
    """All that a tablet gets for a heartbeat."""
    reaction = handle(tablet, Ping(shown.table, shown.revision))
    pushed = [text for topic, text in reaction.published if topic == f"tablet.{tablet}"]
    return [json.loads(text) for text in (*reaction.replies, *pushed)]


def test_only_the_room_writes_tables_seats_and_events():
    writes = re.compile(
        r"(?:\b(?:Table|Seat|Event)\.objects|\.(?:tables|seats|events))\b[^\n]*\.(?:update|\w*create|bulk_update|delete)\("
    )
    root = Path(classroom.__file__).parent
    writers = {
        path.relative_to(root).as_posix() for path in root.rglob("*.py") if writes.search(path.read_text())
    }
    assert writers == {"sessions/room/store.py", "sessions/room/writing.py"}


def test_a_new_name_or_picture_reaches_tablets_at_their_next_heartbeat(tablet, pupils):
    before = seen(tablet)
    pupils[0].first_name, pupils[0].picture = "Lou", pupils[1].picture
    save_pupil(pupils[0])
    (after,) = heard(tablet, before)
    assert [(child["name"], child["picture"]) for child in after["children"]] == [
        ("Lou", "frog"),
        ("Noé", "fox"),
    ]


def test_a_pupil_who_moves_up_is_known_to_the_room(session, pupils):
    move_to(pupils[0].school_class, pupils[:1], {pupils[0].pk: "GS"})
    assert store.current(session.pk).pupils[pupils[0].pk].section == "GS"


def test_a_tablet_that_missed_the_next_session_is_healed_by_its_heartbeat(session, tablet, pupils):
    close_session(session)
    before = seen(tablet)
    opened(session.school_class, pupils[2:4])
    assert [frame["screen"] for frame in heard(tablet, before)] == ["pick"]


def test_a_change_that_was_undone_is_not_remembered(session, tablet):
    before = seen(tablet)
    with transaction.atomic():
        play_on(before.table, Random(0), changes=4)
        transaction.set_rollback(True)
    assert seen(tablet) == before
    play_on(before.table, Random(1), changes=4)
    assert store.current(session.pk) == read_room(session.pk)


SPOILED = {
    "a renamed option": lambda play: play["setup"]["options"].update(gone=1),
    "another version": lambda play: play["setup"].update(version=99),
    "a game that is gone": lambda play: play["setup"].update(game="gone"),
    "a changed task": lambda play: play["match"].update(turn={"id": 1, "seat": 0, "question": {"task": 3}}),
    "a changed fact": lambda play: play["match"].update(news=[{"number": 1, "fact": {"type": "gone"}}]),
    "more players than seats": lambda play: play["setup"].update(players=5),
}


@pytest.mark.parametrize("spoil", SPOILED.values(), ids=SPOILED)
@pytest.mark.parametrize("then", ["heartbeat", "close"])
def test_a_game_that_cannot_be_read_is_no_game(session, tablet, spoil, then):
    play = json.loads(Table.objects.get().play)
    spoil(play)
    Table.objects.update(play=json.dumps(play))
    store.supersede(0)
    assert seen(tablet).screen == "wait"
    if then == "close":
        close_session(session)
        assert not session.is_open
    else:
        beat(tablet)
        assert (seen(tablet).screen, company(tablet)) == ("play", ["Léa", "Noé"])


@pytest.mark.parametrize("stored", [{"game": "gone"}, {"options": {"gone": 1}}])
def test_a_table_whose_next_game_or_option_is_gone_still_plays(session, pupils, stored):
    Table.objects.update(**stored)
    Seat.objects.update(learner={"section": "CP"})
    store.supersede(0)
    sit(pupils[0])
    assert seen(sit(pupils[1])).screen == "play"


def test_a_game_whose_bell_fails_does_not_keep_its_session_open(session, tablet, monkeypatch):
    monkeypatch.setattr(game_named("puce"), "apply", lambda *_: 1 / 0)
    close_session(session)
    assert (session.is_open, seen(tablet).screen) == (False, "over")


def test_the_log_grows_with_moves_alone(session, tablet):
    table_id, rng = seen(tablet).table, Random(0)
    for _change in range(60):
        play_on(table_id, rng, changes=1)
        handle(tablet, Busy(table_id))
    give(session, "pause")
    assert [bool(event.setup) for event in Event.objects.filter(moves="")] in ([], [True])
    assert 1 < Event.objects.count() < table_at(table_id).revision / 2


def test_what_is_kept_between_moves_is_what_a_fresh_reading_shows(session, tablet):
    table_id, rng = seen(tablet).table, Random(0)
    for message in (Watching(table_id), Watched(table_id), Watching(table_id), *[None] * 25):
        room = store.current(session.pk)
        handle(*((tablet, message) if message else next_message(room, room.tables[table_id], rng)))
        kept, fresh = (
            at_tablets(each, each.tables[table_id], [None, *each.tables[table_id].tablets])
            for each in (store.current(session.pk), read_room(session.pk))
        )
        assert kept == fresh
