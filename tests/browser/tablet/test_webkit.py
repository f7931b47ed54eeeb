"""Safari's engine, as WebKitGTK under Xvfb. Its driver has no touch, so a mouse plays."""

import shutil
import subprocess
from pathlib import Path
from random import Random

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from tests.browsing import NO_EXAMPLES
from tests.playing import HURRY, TARGETS
from tests.serving import HOST, PATIENCE

NOTE_ERRORS = """
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
"""
STATE = f"return [document.body.dataset.screen, ({TARGETS})()]"


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def webkit(display, monkeypatch):
    driver = shutil.which("WebKitWebDriver")
    assert driver, "WebKitWebDriver is not on PATH: scripts/test installs it"
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    monkeypatch.setenv("no_proxy", "localhost,127.0.0.1")
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setenv("WEBKIT_DISABLE_COMPOSITING_MODE", "1")
    with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver)) as browser:
        browser.set_window_size(1024, 820)
        yield browser


def test_a_child_plays_a_whole_game_in_webkit(webkit, new_demo):
    def next_state(_browser):
        screen, targets = webkit.execute_script(STATE)
        return (screen, targets) if screen == "over" or targets else None

    webkit.get(new_demo(1)["join"].replace(HOST, "127.0.0.1"))
    webkit.execute_script(f"{NOTE_ERRORS};{HURRY};{NO_EXAMPLES}")
    rng, seen = Random(0), []
    while "over" not in seen:
        screen, targets = WebDriverWait(webkit, PATIENCE, poll_frequency=0.03).until(next_state)
        seen.append(screen)
        assert len(seen) < 2000, "the game did not end"
        if screen != "over":
            mouse = ActionBuilder(webkit, duration=0)
            mouse.pointer_action.move_to_location(*map(int, rng.choice(targets))).click()
            mouse.perform()
    assert set(seen) >= {"pick", "play", "over"}
    assert webkit.execute_script("return errors") == []
