"""Whole games with one key and no sound, and the other adjustments, on a clock that the test moves."""

import json
import re

import pytest
from playwright.sync_api import expect

from classroom.classes.adjustments import Adjustments
from games.table.simulation import sensible_move, solution
from tests.browser.staging import FIT
from tests.browser.tablet.refereed import Refereed
from tests.playing import MUTE, WIRETAP, screen

EVERYTHING = Adjustments(few_choices=True, pictured=True, calm=True, switches=1)
# The name of what the frame is round, once it is there.
FRAMED = """() => {
  const it = document.activeElement;
  const open = it.matches("button, [role=button]") && !it.closest(":disabled");
  return open && document.querySelector(".scan") ? it.dataset.key || it.getAttribute("aria-label") : "";
}"""
HER_DEMO = """
from django.core.management import call_command
from classroom.classes.enrolment import save_pupil
from classroom.classes.models import Pupil
call_command("demo", "--game", "gain-du-roi", "--players", "1")
pupil = Pupil.objects.latest("pk").school_class.sessions.get().tables.get().seats.get().pupil
pupil.switches, pupil.pictured = 1, True
save_pupil(pupil)
"""


def choose(table, key):
    """Wait for the frame to reach a name that matches, then press the one key."""
    for _look in range(40):
        if re.fullmatch(key, table.page.evaluate(FRAMED)):
            table.page.keyboard.press("Space")
            table.wait(400, 400)
            return
        table.wait(900, 900)
    raise AssertionError(f"the frame never came to {key}")


def keys_for(table):
    task = table.offered.task
    if table.question is None:
        gesture = sensible_move(table.game, table.conditions, table.match, None)
    else:
        gesture = solution(table.question, task)
    if task.layout == "heap":
        return [*["token:.*"] * table.question.expected, "done"]
    cup = any(figure.covered and figure.style != "gap" for figure in task.exhibit)
    return [*["cup"] * cup, *gesture.picks, gesture.tap]


@pytest.mark.parametrize(
    ("kind", "slug", "section", "holds"),
    [
        ("heap", "gain-du-roi", "PS", lambda task: task.layout == "heap"),
        ("choice", "gain-du-roi", "GS", lambda task: task.layout == "panel"),
        ("rows", "justice", "PS", lambda task: task.layout == "rows"),
        ("cell", "puce", "MS", lambda task: task.cells),
        ("tile", "dominos-classiques", "PS", lambda task: task.picks),
        ("picks", "fermez-la-boite", "MS", lambda task: task.picks),
    ],
)
def test_one_key_finishes_a_game_of_each_gesture_with_no_sound(devices, server, kind, slug, section, holds):
    """From the first question of that kind."""
    page = devices.tablet(reduced_motion="reduce")
    page.add_init_script(MUTE)
    table = Refereed(
        page, server, slug, section, lambda it: holds(it.task), robot=True, adjustments=EVERYTHING
    )
    assert page.locator("body.calm").count() == 1
    while not table.match.over:
        if table.offered:
            assert page.locator(".instruction").count() == 1
            for key in keys_for(table):
                choose(table, key)
        else:
            table.wait(1600, 1600)
    assert all(tried.correct for tried in table.first_tries)
    assert table.first_tries[0].question.kind == kind
    choose(table, "Rejouer")
    assert table.told("again")


def test_one_key_goes_from_her_picture_through_the_examples_to_another_game(devices, server):
    page = devices.tablet(examples=True, reduced_motion="reduce")
    page.add_init_script(f"{MUTE};{WIRETAP}")
    page.clock.install()
    page.goto(server.url + json.loads(server.run("shell", "-v0", "-c", HER_DEMO).stdout)["join"])
    expect(page.locator("[data-pupil]")).to_be_visible()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 3)
    assert not page.evaluate(FRAMED)
    page.keyboard.press("Enter")
    seen = []
    while seen[-2:] != ["over", "play"]:
        # The clock waits for the server, or the tablet would lose patience with an example.
        page.evaluate("settled()")
        page.clock.run_for(900)
        page.evaluate("settled()")
        example = page.evaluate("document.querySelector('.example__play, .gesture__card')?.className")
        if (now := example or screen(page)) not in seen[-1:]:
            seen.append(now)
        framed, bowl = page.evaluate(FRAMED), page.locator(".bowl .thing").count()
        if framed and not example and (framed == "done" or not bowl):
            page.keyboard.press("Enter")
    assert (seen.count("whole example__play"), "whole gesture__card" in seen) == (1, True)


def test_with_two_switches_the_frame_waits_and_a_double_press_is_one(refereed):
    table = refereed(
        "gain-du-roi", "PS", lambda it: it.task.layout == "heap", adjustments=Adjustments(switches=2)
    )
    page = table.page
    table.wait(6000, 2000)
    assert page.evaluate(FRAMED) == "token:0"
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    table.wait(500)
    assert page.locator(".bowl .thing").count() == 1
    page.keyboard.press("Space")
    table.wait(500)
    assert page.evaluate(FRAMED) == "done"


@pytest.mark.parametrize("switches", [0, 1])
def test_a_key_that_is_held_is_one_press_even_as_ios_reports_it(refereed, switches):
    table = refereed(
        "gain-du-roi", "PS", lambda it: it.task.layout == "heap", adjustments=Adjustments(switches=switches)
    )
    page, bowl = table.page, table.page.locator(".bowl .thing")

    def send(event):
        page.locator(".token").first.dispatch_event(event, {"key": " ", "repeat": False})
        table.wait(400, 400)

    for _repeat in range(12):
        send("keydown")
    assert (bowl.count(), table.told("tap")) == (1, [])
    send("keyup")
    send("keydown")
    assert bowl.count() + len(table.told("tap")) != 1


def test_pictures_say_that_the_die_will_hide_and_the_eyes_stay_after_a_wrong_try(refereed):
    def covered(it):
        return it.task.cells and it.task.exhibit[0].covered and not it.attempt

    table = refereed("puce", "GS", covered)
    table.adjust(Adjustments(pictured=True))
    assert table.page.locator(".instruction").get_attribute("data-signs").startswith("eyes → cup ")
    table.tap(next(tap for tap in table.offered.task.taps if tap != table.question.rights[0].tap))
    assert table.offered.attempt == 1
    eyes = table.page.get_by_role("button", name="Répéter")
    assert eyes.locator("img").get_attribute("src").endswith("eyes.svg")
    eyes.tap()
    table.wait(250)
    assert table.told("show")


def test_on_a_shared_tablet_the_frame_comes_for_her_task_alone(refereed):
    for seat in (0, 1):
        hers = {"shared": True, "adjustments": Adjustments(switches=1)}
        table = refereed("puce", "MS", lambda it, seat=seat: it.task.seat == seat, **hers)
        assert table.page.evaluate(FRAMED) == ("" if seat else "roll:1")


def test_no_clock_covers_the_die_of_an_unhurried_child(refereed):
    def covered(it):
        return it.task.cells and it.task.exhibit[0].covered and not it.attempt

    table = refereed("puce", "GS", covered, adjustments=Adjustments(more_time=True))
    cup, cells = table.page.locator(".felt .cover"), table.page.locator(".cell[role=button]")
    table.wait(30_000, 5000)
    assert (cup.count(), cells.count()) == (0, 0)
    table.tap("cup")
    assert cup.count() == 1
    table.tap(table.question.rights[0].tap)
    assert table.first_tries[0].correct


def test_fewer_choices_are_larger_and_everything_still_fits(refereed):
    table = refereed("progression", "PS", lambda it: it.task.layout == "panel")
    answer = table.page.locator(".answer").first
    usual = answer.bounding_box()["width"]
    table.adjust(EVERYTHING)
    assert answer.bounding_box()["width"] >= 1.3 * usual
    table.page.clock.resume()
    assert table.page.evaluate(FIT) == []
