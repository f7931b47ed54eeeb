"""A session that everybody has left closes by itself."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.urls import reverse

from classroom.sessions.models import Seat, Session, Table
from classroom.sessions.seating.abandonment import ABANDONED_AFTER
from classroom.sessions.tablet.handling import handle
from classroom.sessions.tablet.messages import Ping
from tests.seated import opened, seen, sit

A_NIGHT = ABANDONED_AFTER + timedelta(hours=10)


@pytest.fixture
def session(school_class, pupils):
    return opened(school_class, pupils[:2])


@pytest.fixture
def tablet(session, pupils):
    sit(pupils[0])
    return sit(pupils[1])


def leave_for(time):
    Session.objects.update(opened_at=F("opened_at") - time)
    Seat.objects.update(joined_at=F("joined_at") - time)
    Table.objects.update(changed_at=F("changed_at") - time.total_seconds())


def is_open(session):
    return Session.objects.get(pk=session.pk).is_open


def test_the_teacher_finds_it_closed_as_of_its_last_move(session, tablet, owner_client):
    leave_for(A_NIGHT)
    page = owner_client.get(reverse("sessions:current", args=[session.school_class_id]))
    assert "Nouvelle séance" in page.text
    session.refresh_from_db()
    assert session.closed_at - session.opened_at < timedelta(minutes=5)


def test_its_code_no_longer_works(session, client):
    leave_for(A_NIGHT)
    assert client.get(reverse("sessions:join", args=[session.code])).status_code == 404
    assert not is_open(session)


def test_a_tablet_that_wakes_at_its_table_does_not_revive_it(session, tablet):
    before = seen(tablet)
    leave_for(A_NIGHT)
    handle(tablet, Ping(before.table, before.revision))
    assert not is_open(session)


def test_a_tablet_that_reloads_shows_the_end(tablet):
    leave_for(A_NIGHT)
    assert seen(tablet).screen == "over"


def test_a_long_session_in_which_children_still_play_stays_open(session, tablet, client):
    Session.objects.update(opened_at=F("opened_at") - A_NIGHT)
    leave_for(ABANDONED_AFTER - timedelta(minutes=10))
    assert client.get(reverse("sessions:join", args=[session.code])).status_code == 302
    assert seen(tablet).screen == "play"
