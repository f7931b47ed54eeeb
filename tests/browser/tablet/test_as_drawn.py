"""The browser neither repaints nor translates what Dédo draws."""

from io import BytesIO

import pytest
from PIL import Image, ImageStat

from tests.playing import expect_screen

LOADED = "() => document.fonts.status === 'loaded' && [...document.images].every((it) => it.complete)"
OPTED_OUT = """() => [
  document.querySelector("[name=color-scheme]").content,
  [...document.querySelectorAll("body, body *")].some((it) => it.translate),
]"""


def brightness(page):
    """From 0 to 255. Two pictures of one screen differ by far less than 1."""
    return ImageStat.Stat(Image.open(BytesIO(page.screenshot())).convert("L")).mean[0]


def test_a_forced_dark_theme_does_not_repaint_a_game(refereed):
    page = refereed("dominos-classiques", "GS", lambda it: it.question).page
    page.wait_for_function(LOADED)
    as_drawn = brightness(page)
    # Android does both. Under a light preference, Chromium lets no page opt out.
    page.emulate_media(color_scheme="dark")
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert brightness(page) == pytest.approx(as_drawn, abs=1)
    page.locator("[name=color-scheme]").evaluate("(it) => it.remove()")
    assert brightness(page) < as_drawn - 30, "the theme was never forced"


def test_every_scripted_screen_opts_out_of_both(devices, server, new_demo, open_tablet):
    addresses = new_demo(1)
    tablet, laptop = open_tablet(addresses["join"]), devices.laptop()
    tablet.locator("[data-pupil]").tap()
    expect_screen(tablet, "play")
    assert tablet.evaluate(OPTED_OUT) == ["only light", False]
    table = tablet.evaluate("wire.snapshot.table")
    for address in (addresses["teacher"], f"{server.url}/tables/{table}/projector/"):
        assert laptop.goto(address).ok
        assert laptop.evaluate(OPTED_OUT) == ["only light", False], address
