"""One server for all these tests, and tablets whose network and loudspeaker a test can reach."""

import json
from pathlib import Path

import pytest

from tests.browser.tablet.refereed import Refereed
from tests.playing import HURRY, demo, expect_screen, settle
from tests.serving import ROOT, SharedServer

PROBES = Path(__file__).with_name("probes.js")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with SharedServer(tmp_path_factory.mktemp("tablets")) as server:
        yield server
    assert not any("Traceback" in line for line in server.lines), "\n".join(server.lines)


@pytest.fixture(scope="session")
def new_demo(server):
    """`new_demo(players)` gives the addresses of a table of La puce."""
    return lambda players: {name: server.url + path for name, path in demo(server, "puce", players).items()}


@pytest.fixture
def open_tablet(devices):
    """`open_tablet(url)` gives a page on the pictures, with `wire` and `heard` of probes.js."""

    def opened(url, *, hurried=False):
        page = devices.tablet(reduced_motion="reduce")
        page.add_init_script(path=PROBES)
        if hurried:
            page.add_init_script(HURRY)
        page.goto(url)
        expect_screen(page, "pick")
        return page

    return opened


@pytest.fixture
def table(new_demo, open_tablet):
    """`table(players)` gives their tablets as a game starts, the one that may roll first."""

    def seated(players, **options):
        url = new_demo(players)["join"]
        pages = [open_tablet(url, **options) for _child in range(players)]
        for index, page in enumerate(pages):
            page.locator("[data-pupil]").nth(index).tap()
        for page in pages:
            expect_screen(page, "play")
        while not any(page.locator(".answer--roll").count() for page in pages):
            pages[0].wait_for_timeout(20)
        for page in pages:
            settle(page)
        return sorted(pages, key=lambda page: -page.locator(".answer--roll").count())

    return seated


@pytest.fixture
def refereed(devices, server):
    """`refereed(slug, section, holds)` gives a `Refereed`."""

    def opened(*moment, size=(1024, 768), **conditions):
        return Refereed(devices.tablet(*size, reduced_motion="reduce"), server, *moment, **conditions)

    return opened


@pytest.fixture(scope="session")
def clips():
    """By sentence, the name by which `heard` knows it."""
    return json.loads((ROOT / "static" / "voice" / "clips.json").read_bytes())
