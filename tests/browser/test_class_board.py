"""The whole class at the board, in a browser: by remote, by mouse and by touch."""

import json
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browsing import Devices, first_run
from tests.serving import Server

SCREEN = """() =>
  document.querySelector(".board").dataset.revision + document.querySelector(".key--main").textContent"""
MISFITS = """() => [
  ...document.querySelectorAll(".key, .verdicts, .called, .headline h1, .player, .target.is-open"),
].filter((it) => {
  const { left, top, right, bottom } = it.getBoundingClientRect();
  const cut = it.matches(".key") && it.scrollWidth > it.clientWidth + 1;
  return cut || left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
}).map((it) => it.className)"""
# Two clicks on one place count as one unless half a second parts them. Here the test says when it has passed.
HELD_TIME = "window.now = 0; Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.now })"


@pytest.fixture(scope="module")
def school(chromium, tmp_path_factory):
    """The board's address, and the teacher's cookies."""
    with Server(tmp_path_factory.mktemp("board")) as server:
        devices = Devices(chromium)
        page = devices.laptop()
        first_run(page, server, ["Léa", "Malo", "Noé", "Rose"])
        address = page.url + "board/"
        cookies = page.context.storage_state()
        devices.close()
        yield address, cookies
    assert not any("Traceback" in line for line in server.lines)


@pytest.fixture
def board(school, devices):
    def opened(game, size, *, touch=False, motion="reduce", **options):
        page = devices.laptop(*size, storage_state=school[1], has_touch=touch, reduced_motion=motion)
        page.add_init_script(HELD_TIME)
        page.goto(f"{school[0]}?{urlencode({'game': game, 'options': json.dumps(options)})}")
        expect(page.locator(".called")).to_be_visible()
        return page

    return opened


def press(page, key="PageDown"):
    before = page.evaluate(SCREEN)
    page.keyboard.press(key)
    page.wait_for_function(f"(before) => ({SCREEN})() !== before", arg=before)
    assert page.evaluate(MISFITS) == []


def tap(page, target):
    page.evaluate("window.now += 1000")
    (page.get_by_role("button", name=target) if isinstance(target, str) else target).tap()


def begin(page, *, real_dice=False):
    """Begin again, since the class's last game gave its dice to this one."""
    for name in ("Équipes et dés", "De vrais dés", "On commence"):
        button = page.get_by_role("button", name=name)
        if button.get_attribute("aria-pressed") != str(real_dice).lower():
            page.evaluate("window.now += 1000")
            button.click()
    expect(page.locator(".called")).to_be_visible()


def test_a_remote_plays_a_whole_game_and_its_other_keys_do_no_harm(board):
    page = board("dominos-classiques", (1024, 768))
    expect(page.locator(".saying")).to_contain_text("nous apprenons à trouver où il y a autant de points")
    press(page, "PageUp")
    expect(page.locator(".team")).to_have_count(2)
    press(page)
    page.evaluate("window.notReloaded = true")
    before = page.evaluate(SCREEN)
    for key in ("F5", "Shift+F5", "Escape", ".", "b"):
        page.keyboard.press(key)
    press(page, "Space")
    assert page.evaluate("window.notReloaded")
    assert int(page.locator(".board").get_attribute("data-revision")) == int(before[0]) + 1
    while not page.locator(".winners").count():
        press(page, "ArrowRight")
    expect(page.locator(".headline")).to_contain_text("Bravo")
    expect(page.locator(".saying")).to_contain_text("Nous avons appris")
    press(page, "PageUp")
    expect(page.locator(".winners")).to_have_count(0)


def test_the_game_is_played_in_its_scene_and_tokens_fly_once_they_are_checked(board):
    page = board("gain-du-roi", (1280, 720), motion="no-preference")
    begin(page)
    while not page.locator(".verdicts").count():
        press(page)
    expect(page.locator(".scenery--castle .character")).to_be_visible()
    page.evaluate("""new MutationObserver(() => { window.flew = true; })
      .observe(document.querySelector(".acting"), { childList: true })""")
    press(page)
    page.wait_for_function("() => window.flew")


def test_a_remote_enters_a_real_die_and_goes_round_the_choices(board):
    page = board("vingt-et-un", (1920, 1080), first=0)
    begin(page, real_dice=True)
    for _face in range(3):
        page.keyboard.press("PageUp")
    expect(page.locator(".is-picked")).to_have_attribute("data-key", "face:3")
    press(page)
    # The two other dice keep the first face offered.
    while not page.get_by_role("button", name="Je m’arrête").count():
        press(page)
    while not page.locator("[data-key=stop].is-picked").count():
        page.keyboard.press("PageUp")
    while not page.get_by_alt_text("lune", exact=True).count():
        press(page)
    expect(page.locator("[data-player='0'] .many")).to_have_text(str(3 + 1 + 1))


def test_the_class_predicts_by_touch_and_nothing_is_lost_to_a_second_tap_a_reload_or_back(board, school):
    page = board("puce", (1280, 800), touch=True, first=0)
    begin(page, real_dice=True)
    first = page.locator(".called .name").text_content()
    tap(page, "Un autre enfant")
    expect(page.locator(".called .name")).not_to_have_text(first)
    # What a French keyboard sends for its 2.
    page.dispatch_event("body", "keydown", {"key": "é", "code": "Digit2"})
    tap(page, "On valide")
    expect(page.get_by_role("heading")).to_contain_text("Où le soleil va-t-il arriver")
    page.locator(".key--main").tap()
    tap(page, "Case 3")
    tap(page, "On vérifie")
    expect(page.locator(".is-wrong")).to_have_attribute("data-key", "cell:3")
    tap(page, "Avec aide")
    expect(page.get_by_role("button", name="Avec aide", pressed=True)).to_be_visible()
    assert page.evaluate(MISFITS) == []
    page.reload()
    expect(page.locator(".is-right")).to_have_attribute("data-key", "cell:2")
    tap(page, "Comptons ensemble")
    expect(page.locator("[data-key='cell:1'].is-lit")).to_be_visible()
    address = page.url
    page.goto(school[0])
    page.goto(address)
    expect(page.get_by_role("button", name="Avec aide", pressed=True)).to_be_visible()
    page.go_back()
    expect(page.locator(".game-card").first).to_be_visible()
    page.go_forward()
    expect(page.locator(".is-right")).to_have_attribute("data-key", "cell:2")


def test_a_covered_die_is_hidden_when_the_teacher_says_and_shown_again_to_check(board):
    page = board("gain-du-roi", (1280, 720), covered=True, numerals=True, first=0)
    begin(page)
    while "On cache le dé" not in page.locator(".key--main").inner_text():
        press(page)
    cup = page.get_by_role("img", name="Caché")
    expect(cup).to_have_count(0)
    press(page)
    expect(cup).to_be_visible()
    press(page)
    expect(cup).to_have_count(0)
