"""The teacher's pages and the assistant's panel, reached by the links that the guide names."""

import tempfile
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urljoin

from classroom.welcome.demo import NAMES
from tests.adults import pass_gate
from tests.browsing import first_run, follow_session, new_session
from tests.dated_server import DatedServer
from tests.playing import demo, seat_children
from tests.screenshots import school_day
from tests.screenshots.pictures import GUIDE, README, capture, montage, save

SCHOOL_DAY = "2027-01-12"


def in_database(work):
    """The ORM refuses to run in the browser's thread."""
    with ThreadPoolExecutor(1) as thread:
        thread.submit(work).result()


def follow(page, *links):
    for name in links:
        page.get_by_role("link", name=name, exact=True).click()
        page.wait_for_load_state()
    page.mouse.move(0, 0)


def top_of(page, height):
    page.set_viewport_size({"width": page.viewport_size["width"], "height": height})
    return capture(page)


def take_session(devices, server):
    page = devices.laptop()
    first_run(page, server, NAMES)
    new_session(page)
    page.get_by_role("button", name="Lancer la séance").click()
    code = page.locator("[data-code]").inner_text().replace(" ", "")
    (tablet,) = seat_children(devices, f"{server.url}/join/{code}/", [(860, 700)])
    tablet.get_by_role("button", name="Pour l’adulte").tap()
    tablet.wait_for_selector("[data-riddle]")
    riddle = capture(tablet)
    tablet.get_by_role("button", name="Fermer").tap()
    pass_gate(tablet).get_by_role("button", name="Groupe suivant").wait_for()
    save(montage([riddle, capture(tablet)], 2, 520), GUIDE / "gate.webp")
    tablet.close()

    follow(page, "Mes élèves")
    in_database(school_day.play_at_four_tables)
    follow_session(page)
    page.locator(".felt").nth(len(school_day.UNDER_WAY) - 1).wait_for()
    last = page.locator("[data-table]").last.bounding_box()
    save_both(top_of(page, round(last["y"] + last["height"]) + 14), "live")


def take_day(devices, _server):
    """On a school day, whatever the day on which the pictures are taken."""
    with tempfile.TemporaryDirectory() as folder, DatedServer(folder, SCHOOL_DAY) as server:
        page = devices.laptop()
        page.goto(server.url + demo(server, "gain-du-roi", 2, "--section", "MS", "--weeks", 12)["teacher"])
        follow_session(page)
        page.get_by_role("button", name="Terminer").click()
        follow(page, "Revenir à ma journée")
        take_plan(page)
        take_progress(page)
        take_board(page)
        page.close()


def take_plan(page):
    with page.expect_navigation():
        page.locator(".face").nth(3).click()
    follow(page, "Aujourd’hui")
    save_both(top_of(page, 720), "today")
    with page.expect_navigation():
        page.get_by_role("button", name="Noter").first.click()
    while not page.get_by_role("button", name="Réussi").count():
        with page.expect_navigation():
            page.locator(".noting__next a").click()
    save(top_of(page, 600), GUIDE / "noting.webp")
    follow(page, "Ma période")
    save_both(top_of(page, 720), "period")


def take_progress(page):
    follow(page, "Mes élèves")
    page.locator(".legend").wait_for()
    save_both(top_of(page, 800), "progress")

    follow(page, "Carnets")
    page.get_by_label("Un mot pour la famille").first.fill("Tu aimes compter les jetons. Bravo !")
    page.get_by_role("button", name="Aperçu des carnets").click()
    sheet = page.locator(".carnet").first.bounding_box()
    save(capture(page, clip=sheet, full_page=True), GUIDE / "carnet.webp")


def take_board(page):
    page.set_viewport_size({"width": 1280, "height": 720})
    follow(page, "Jeux")
    page.goto(urljoin(page.url, "../board/?game=puce"))
    while not page.get_by_role("button", name="On vérifie").count():
        page.wait_for_timeout(2000)
        page.keyboard.press("PageDown")
        page.wait_for_timeout(2000)
    save_both(capture(page), "board")


def save_both(picture, name):
    save(picture, README / f"{name}.png")
    save(picture, GUIDE / f"{name}.webp")
