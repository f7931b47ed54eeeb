"""The robot's questions between two games."""

from random import Random

from playwright.sync_api import expect

from games.catalogue import game_named
from games.counting.learner import Learner
from games.table.match import Conditions, Player
from games.table.referee import Referee
from tests.browser.staging import Stage, snapshot_of
from tests.playing import OFFERED, expect_screen, settle, tap_at_random

RACE_OF_ONE_CELL = """
from classroom.sessions.seating.lifecycle import open_session, prepare_session
from classroom.sessions.seating.plans import TablePlan
from classroom.welcome.demo import demo_class
from games.version import Version
school_class, pupils = demo_class("MS")
plan = TablePlan(Version.read("puce", "MS", {"target": 1}), pupils[:2])
print(open_session(prepare_session(school_class, [plan])).code)
"""
# Stars and waits pass too soon to be looked for afterwards.
NOTE_WHAT_PASSES = """() => {
  window.noted = { asked: new Set(), awaited: new Set(), starred: new Set() };
  const note = () => {
    if (document.querySelector(".asker") && window.wire) noted.asked.add(wire.snapshot.view.offered?.id);
    for (const it of document.querySelectorAll(".tray .portrait.waiting")) noted.awaited.add(it.outerHTML);
    for (const it of document.querySelectorAll(".praise"))
      noted.starred.add(it.closest("[data-player]")?.dataset.player ?? "tray");
  };
  note();
  const changes = { childList: true, subtree: true, attributeFilter: ["data-revision"] };
  new MutationObserver(note).observe(document.body, changes);
}"""


def test_a_child_who_has_answered_sees_whom_she_waits_for_and_then_the_game_begins(
    server, open_tablet, clips
):
    code = server.run("shell", "-v0", "-c", RACE_OF_ONE_CELL).stdout.strip()
    quick, slow = pages = [open_tablet(f"{server.url}/join/{code}/", hurried=True) for _child in range(2)]
    for index, page in enumerate(pages):
        page.locator("[data-pupil]").nth(index).tap()
    tap_at_random(pages)
    for page in pages:
        settle(page)
        page.get_by_role("button", name="Rejouer").tap()
    for page in pages:
        expect(page.locator(".caption")).to_contain_text("Avant de rejouer, réponds au robot.")
    quick.evaluate(NOTE_WHAT_PASSES)
    quick.evaluate("heard.length = 0")
    rng = Random(0)
    while quick.locator(".asker").count():
        if targets := quick.evaluate(OFFERED, True)[1]:
            quick.touchscreen.tap(*rng.choice(targets))
    quick.wait_for_function("(clip) => heard.includes(clip)", arg=clips["On attend les autres."])
    assert quick.evaluate("[[...noted.asked].filter(Boolean).length, noted.awaited.size]") == [3, 1]
    # The slow child touches nothing, and holds the game up for a moment only.
    expect(slow.locator(".asker")).to_have_count(0)
    for page in pages:
        expect_screen(page, "play")
        expect(page.locator("[data-board]")).to_be_visible()
    # The second game is the second child's to begin.
    expect(slow.locator(".answer--roll")).to_be_visible()


def test_on_a_shared_tablet_the_star_goes_to_the_child_who_answered(devices, server):
    puce = game_named("puce")
    game = puce(2, puce.preset("MS", 2))
    conditions = Conditions((Player(Learner("MS"), tablet=0),) * 2)
    matches = (Referee.start(game, conditions, Random(seed), again=True).match for seed in range(50))
    match = next(each for each in matches if each.asides[0].question.kind != "heap")
    asked = match.asides[0]
    right = asked.question.rights[0]
    stage = Stage(devices.tablet(reduced_motion="reduce"), server)
    stage.show(snapshot_of(game, conditions, match, [0, 1]))
    expect(stage.page.locator(".player--awaited")).to_have_attribute("data-player", "0")
    stage.page.evaluate(NOTE_WHAT_PASSES)
    stage.page.locator(f"[data-key='{right.tap}']").tap()
    answered = Referee(game, conditions, match, Random(0)).tap(0, asked.id, 0, right).match
    stage.send(snapshot_of(game, conditions, answered, [0, 1]))
    expect(stage.page.locator(".player--awaited")).to_have_attribute("data-player", "1")
    stage.page.wait_for_function("() => noted.starred.size")
    assert stage.page.evaluate("[...noted.starred]") == ["0"]
