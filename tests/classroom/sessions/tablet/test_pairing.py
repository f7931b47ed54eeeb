"""Pairing a tablet with the class's code, and what the teacher's pages then say."""

from datetime import timedelta
from http.cookies import SimpleCookie
from types import SimpleNamespace

import ifaddr
import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.classes.models import PairingRequest, SchoolClass, Tablet
from classroom.classes.tablets import find_tablet, issue_tablet
from classroom.form_safety.confirming import CONFIRMED
from classroom.machine import network
from classroom.sessions.seating.lifecycle import close_session
from classroom.sessions.tablet import pairing
from classroom.sessions.tablet.snapshots import for_tablet
from tests.seated import sit

PAGES = ["sessions:tablets", "sessions:tablets_poster", "sessions:network_help"]


def token_of(response):
    return response.url.split("/")[-2]


@pytest.fixture
def code(school_class):
    return pairing.code_of(school_class)


@pytest.fixture
def page(school_class):
    return reverse("sessions:tablets", args=[school_class.pk])


@pytest.fixture
def pair(scan, code, page, owner_client):
    def paired(browser=None, **more):
        token = token_of(scan(code, browser, **more))
        owner_client.post(page, {"approve": pairing.find_request(token).pk})
        return find_tablet(token)

    return paired


@pytest.fixture
def plug(monkeypatch):
    """`plug(ip, ...)` gives the laptop these addresses."""

    def plugged(*ips):
        adapters = [ifaddr.Adapter("wlan", "wlan", [ifaddr.IP(ip, 24, "wlan")]) for ip in ("127.0.0.1", *ips)]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    monkeypatch.setattr(network, "listening", network.Listening())
    yield plugged
    network._own_addresses.cache_clear()


def test_the_class_code_shows_nothing_of_the_class_until_the_teacher_approves(
    client, scan, code, start_session
):
    start_session()
    asked = scan(code)
    waiting = client.get(asked.url)
    assert waiting.status_code == 202
    assert "Tablette 1" in waiting.text
    assert "Hirondelles" not in waiting.text
    assert find_tablet(token_of(asked)) is None


def test_a_paired_tablet_shows_the_pupils_of_every_session_and_waits_in_between(pair, start_session, pupils):
    tablet = pair()
    assert for_tablet(tablet.pk).screen == "wait"
    for _day in range(2):
        session = start_session()
        assert {child.pupil for child in for_tablet(tablet.pk).children} == {pupil.pk for pupil in pupils}
        close_session(session)
        assert for_tablet(tablet.pk).screen == "wait"


def test_the_short_code_may_be_typed_in_any_case_and_spacing(client, code):
    response = client.get("/join/", {"code": f" {code[:4].lower()} - {code[4:]}"})
    assert pairing.find_request(token_of(response))


def test_scanning_again_is_the_same_tablet_before_and_after_approval(scan, code, pair, start_session):
    browser = SimpleCookie()
    first = scan(code, browser).url
    pair(browser)
    assert scan(code, browser).url == scan(start_session().code, browser).url == first
    assert (Tablet.objects.count(), PairingRequest.objects.count()) == (1, 0)


def test_the_home_screen_icon_needs_no_cookie(client, scan, code, pair):
    browser = SimpleCookie()
    pair(browser)
    start = scan(code, browser).url
    assert f'rel="manifest" href="{start}manifest.json"' in client.get(start).text
    assert client.get(f"{start}manifest.json").json()["start_url"] == start
    assert "Tablette 1 · Les Hirondelles" in client.get(start).text


def test_approving_all_pairs_only_those_that_the_page_showed(scan, code, page, owner_client):
    scan(code), scan(code)
    shown = " ".join(str(request.pk) for request in owner_client.get(page).context["requests"])
    scan(code)
    owner_client.post(page, {"approve": shown})
    assert sorted(Tablet.objects.values_list("number", flat=True)) == [1, 2]
    assert PairingRequest.objects.get().number == 3


def test_a_refused_or_expired_request_never_becomes_a_tablet(scan, code, page, owner_client):
    refused, expired = (pairing.find_request(token_of(scan(code))).pk for _each in range(2))
    owner_client.post(page, {"refuse": refused})
    PairingRequest.objects.update(created_at=timezone.now() - timedelta(minutes=31))
    response = owner_client.post(page, {"approve": f"{refused} {expired}"}, follow=True)
    assert "a expiré" in response.text
    assert not Tablet.objects.exists()


def test_too_many_waiting_requests_get_a_clear_refusal(scan, code, monkeypatch):
    monkeypatch.setattr(pairing, "MOST_REQUESTS", 2)
    *_asked, refused = (scan(code) for _tablet in range(3))
    assert (refused.status_code, PairingRequest.objects.count()) == (429, 2)
    assert "attendent déjà" in refused.text


def test_a_tablet_of_the_open_session_is_paired_in_one_click(scan, start_session, page, owner_client):
    tablet = find_tablet(token_of(scan(start_session().code)))
    assert "Pour cette séance seulement" in owner_client.get(page).text
    owner_client.post(page, {"keep": tablet.pk})
    start_session()
    assert for_tablet(tablet.pk).screen == "pick"


def test_revoking_frees_the_child_and_the_number(pair, start_session, pupils, page, owner_client):
    revoked, other = pair(), pair()
    start_session()
    sit(pupils[0], at=revoked.pk)
    owner_client.post(page, {"revoke": revoked.pk, CONFIRMED: "1"})
    assert for_tablet(revoked.pk).unknown
    assert for_tablet(revoked.pk).revoked
    sit(pupils[0], at=other.pk)
    assert for_tablet(other.pk).seats == (0,)
    assert pair().number == 1


def test_a_new_code_kills_the_poster_and_keeps_paired_tablets(scan, code, pair, page, owner_client):
    tablet = pair()
    scan(code)
    owner_client.post(page, {"renew": "", CONFIRMED: "1"})
    assert scan(code).status_code == 404
    assert (list(Tablet.objects.all()), PairingRequest.objects.count()) == ([tablet], 0)


def test_an_archived_class_pairs_nothing(scan, code):
    SchoolClass.objects.update(is_archived=True)
    assert scan(code).status_code == 404


@pytest.mark.parametrize("action", ["approve", "refuse", "keep", "revoke"])
def test_another_class_page_cannot_touch_these_tablets(action, scan, code, pair, outsider, client_of):
    tablet, request = pair(), pairing.find_request(token_of(scan(code)))
    hers = reverse("sessions:tablets", args=[SchoolClass.objects.create(name="PS", owner=outsider).pk])
    response = client_of(outsider).post(
        hers, {CONFIRMED: "1", action: f"{tablet.pk} {request.pk} x ² -1 {'9' * 30}"}
    )
    assert response.status_code == 302
    assert (list(Tablet.objects.all()), list(PairingRequest.objects.all())) == ([tablet], [request])


@pytest.mark.parametrize("name", PAGES)
def test_only_the_class_teachers_open_its_pages(name, school_class, colleague, outsider, client_of, client):
    url = reverse(name, args=[school_class.pk])
    browsers = (client_of(colleague), client_of(outsider), client)
    assert [browser.get(url).status_code for browser in browsers] == [200, 404, 302]


@pytest.mark.parametrize("name", PAGES)
def test_the_qr_code_carries_an_address_that_tablets_can_reach(name, school_class, owner_client, plug):
    plug("192.168.1.20", "10.0.0.5")

    def opened(**query):
        return owner_client.get(reverse(name, args=[school_class.pk]), query, HTTP_HOST="localhost:8000").text

    assert 'data-url="http://192.168.1.20:8000/' in opened()
    assert 'data-url="http://10.0.0.5:8000/' in opened(address="http://10.0.0.5:8000")
    assert "//elsewhere.test" not in opened(address="http://elsewhere.test")
    plug()
    assert "aucun réseau" in opened()


def test_a_session_invites_tablets_to_an_address_that_they_can_reach(start_session, owner_client, plug):
    plug("192.168.1.20")
    session = start_session()
    live = owner_client.get(
        reverse("planning:current", args=[session.school_class_id]), HTTP_HOST="localhost"
    )
    assert f"http://192.168.1.20:8000/join/{session.code}/" in live.text


@pytest.mark.parametrize("name", ["sessions:tablets", "planning:current", "classes:class"])
def test_she_is_warned_when_the_address_or_port_has_changed(name, school_class, owner_client, pair, plug):
    def warned():
        text = owner_client.get(reverse(name, args=[school_class.pk])).text
        return "cherche encore Dédo à l’adresse http://192.168.1.20:8000" in text

    plug("192.168.1.20")
    pair(HTTP_HOST="192.168.1.20:8000")
    assert not warned()
    plug("192.168.1.31")
    assert warned()
    plug("192.168.1.31", "192.168.1.20")
    assert not warned()
    network.listening.port = 8001
    assert warned()


@pytest.mark.parametrize("address", ["/", "/join/"])
def test_a_paired_tablet_that_opens_the_printed_address_gets_its_own_page(client, school_class, address):
    tablet, token = issue_tablet(school_class)
    client.cookies["dedo_tablet"] = token
    assert client.get(address).status_code == 200
    pairing.keep(tablet, school_class.owner)
    assert client.get(address).url == f"/tablet/{token}/"


def test_on_windows_the_request_names_the_program_and_the_rules_that_block_it(
    owner_client, school_class, monkeypatch
):
    python = r"C:\Dédo\python\pythonw.exe"
    monkeypatch.setattr(network, "sys", SimpleNamespace(platform="win32", executable=python))
    page = owner_client.get(reverse("sessions:network_help", args=[school_class.pk])).text
    assert python in page
    assert "qui bloquent ce programme" in page
    assert "huit appareils au plus" in page
