"""Guessing codes is throttled, and a class behind one address is not."""

from datetime import timedelta
from http.cookies import SimpleCookie

import pytest
from django.db.models import F

from classroom.classes.models import WrongCode
from classroom.sessions.tablet.wrong_codes import MOST_WRONG

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def guess(scan):
    return lambda times: [scan(f"FAUX{n}").status_code for n in range(times)]


def test_thirty_five_tablets_behind_one_address_get_in_after_a_stale_code_and_typos(
    scan, guess, start_session
):
    yesterday, today = start_session().code, start_session().code
    browsers = [SimpleCookie() for _tablet in range(35)]
    assert {scan(yesterday, browser).status_code for browser in browsers} == {404}
    guess(20)
    assert len({scan(today, browser).url for browser in browsers}) == 35


def test_past_the_limit_a_guess_learns_nothing(scan, guess, start_session):
    code = start_session().code
    assert guess(MOST_WRONG + 1) == [404] * MOST_WRONG + [429]
    assert scan(code).status_code == 429
    assert scan(code, REMOTE_ADDR="192.0.2.7").status_code == 302


def test_a_right_code_is_tried_again_by_itself_within_a_minute_whatever_is_typed_meanwhile(
    scan, guess, start_session
):
    code = start_session().code
    guess(MOST_WRONG)
    WrongCode.objects.update(time=F("time") - timedelta(seconds=30))
    guess(2 * MOST_WRONG)
    wait = int(scan(code)["Refresh"])
    assert wait == 30
    WrongCode.objects.update(time=F("time") - timedelta(seconds=wait))
    assert scan(code).status_code == 302


def test_a_tablet_that_has_joined_is_never_throttled(client, scan, guess, start_session):
    code, browser = start_session().code, SimpleCookie()
    own_page = scan(code, browser).url
    guess(MOST_WRONG)
    assert scan(code, browser).url == scan("FAUX", browser).url == own_page
    assert client.get(own_page).status_code == 200


def test_old_failures_are_forgotten_and_none_holds_an_address(scan, guess):
    guess(3)
    WrongCode.objects.update(time=F("time") - timedelta(minutes=1))
    scan("AUTRE", REMOTE_ADDR="192.0.2.7")
    assert "192.0.2.7" not in WrongCode.objects.get().source


@pytest.mark.parametrize("typed", ["<script>", "é" * 500, "\0", "---"])
def test_any_typed_text_gets_the_form_again(db, client, typed):
    response = client.get("/join/", {"code": typed})
    assert response.status_code == 404
    assert "Ce code n’ouvre rien" in response.text
    assert "<script>" not in response.text
