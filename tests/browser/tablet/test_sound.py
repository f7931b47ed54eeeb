"""What comes out of a tablet's loudspeaker, and when."""

from playwright.sync_api import expect

from classroom.sessions.tablet.speech import SENTENCES
from tests.playing import MUTE, expect_screen, screen, tap_at_random

RUNNING = "() => contexts.at(-1).state === 'running'"


def repeat(page):
    page.get_by_role("button", name="Répéter").tap()


def hears(page, clip):
    page.wait_for_function("(clip) => heard.includes(clip)", arg=clip)


def test_the_first_tap_unlocks_our_own_clips_and_never_the_browser_speech(new_demo, open_tablet, clips):
    page = open_tablet(new_demo(1)["join"])
    page.evaluate("speechSynthesis.speak = () => { throw new Error('the browser spoke'); }; 0")
    assert page.evaluate("contexts.length") == 0
    repeat(page)
    hears(page, clips[SENTENCES["who"]])
    page.wait_for_function(RUNNING)


def test_sound_comes_back_on_return_from_another_app_and_on_the_next_tap(new_demo, open_tablet):
    page = open_tablet(new_demo(1)["join"])
    repeat(page)
    page.wait_for_function(RUNNING)
    page.evaluate("contexts[0].suspend()")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function(RUNNING)
    for taken_away in ("suspend", "close"):
        page.evaluate(f"contexts[0].{taken_away}()")
        page.get_by_role("heading").tap()
        page.wait_for_function(RUNNING)


def test_with_no_sound_at_all_a_hand_shows_where_to_touch(new_demo, open_tablet):
    page = open_tablet(new_demo(1)["join"])
    page.add_init_script(MUTE)
    page.reload()
    page.locator("[data-pupil]").tap()
    expect(page.locator(".answer--roll .pointer")).to_be_visible()
    page.locator(".answer--roll").tap()
    page.wait_for_function("() => wire.taps().length === 1")


def test_only_the_tablet_concerned_speaks(table, clips):
    pages = table(2, hurried=True)
    children = pages[0].evaluate("wire.snapshot.children")
    calls = [
        clips[SENTENCES["turn"][children[page.evaluate("wire.snapshot.seats[0]")]["picture"]]]
        for page in pages
    ]
    hears(pages[0], calls[0])
    tap_at_random(pages)
    assert [screen(page) for page in pages] == ["over", "over"]
    bravo = clips[SENTENCES["bravo"]]
    while not any(bravo in page.evaluate("heard") for page in pages):
        pages[0].wait_for_timeout(20)
    first, second = (set(page.evaluate("heard")) for page in pages)
    assert calls[0] not in second
    assert calls[1] not in first
    assert (bravo in first) != (bravo in second)


def test_a_clip_that_cannot_be_fetched_holds_nothing_up(new_demo, open_tablet, devices, clips):
    page = open_tablet(new_demo(2)["join"])
    page.route("**/voice/*", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        repeat(page)
    page.unroute("**/voice/*")
    page.locator("[data-pupil]").first.tap()
    expect_screen(page, "wait")
    hears(page, clips[SENTENCES["waiting"]])
    devices.errors[:] = [error for error in devices.errors if "ERR_FAILED" not in error]
