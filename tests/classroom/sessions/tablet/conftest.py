"""An open session, and browsers that have never been here."""

from http.cookies import SimpleCookie

import pytest
from django.test import Client

from classroom.sessions.seating.lifecycle import open_session, prepare_session
from classroom.sessions.seating.plans import form_tables
from games.catalogue import game_named


@pytest.fixture
def start_session(school_class, pupils):
    return lambda: open_session(prepare_session(school_class, form_tables(game_named("puce"), pupils)))


@pytest.fixture
def scan(db):
    """`scan(code)` opens the QR code's link in a new browser, or in the one whose cookies are given."""
    client = Client()

    def scanned(code, cookies=None, **more):
        client.cookies = SimpleCookie() if cookies is None else cookies
        return client.get(f"/join/{code}/", **more)

    return scanned
