"""The browser neither repaints nor translates what Dédo draws."""

import pytest

# Under a forced dark theme, the system's colours are dark wherever the browser repaints.
CANVAS = """() => {
  const probe = document.body.appendChild(document.createElement("div"));
  probe.style.backgroundColor = "canvas";
  return getComputedStyle(probe).backgroundColor;
}"""
WHITE = "rgb(255, 255, 255)"


def force_dark_theme(page):
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})


def test_a_forced_dark_theme_changes_no_pixel_of_a_game(refereed):
    page = refereed("dominos-classiques", "GS", lambda it: it.question).page
    page.wait_for_function("() => document.fonts.status === 'loaded' && [...document.images].every((it) => it.complete)")
    before = page.screenshot()
    force_dark_theme(page)
    assert page.screenshot() == before
