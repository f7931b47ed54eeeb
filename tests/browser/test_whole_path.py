"""From the first run to the report: one teacher, three touch tablets, a game of each kind."""

from collections import Counter

from playwright.sync_api import expect

from tests.browsing import first_run, open_tab
from tests.playing import HURRY, WIRETAP, expect_screen, tap_at_random
from tests.sockets import stored_answers

NAMES = ["Adam", "Léa", "Noé"]
SIZES = [(1024, 768), (768, 1024), (960, 600)]


def first_tries(wire):
    """Whether each accepted first try was right, as far as the tablet itself could tell."""
    questions, retried, accepted, last = set(), set(), Counter(), None
    for message in wire:
        offered = message.get("view", {}).get("offered", {})
        if offered.get("question"):
            (retried if offered["attempt"] else questions).add((message["table"], offered["id"]))
        elif message.get("type") == "tap":
            last = message["table"], message["task"], message["attempt"] or message["tap"] == "stuck"
            accepted[last] += 1
        elif message.get("type") == "refusal":
            accepted[last] -= 1
    tried = [(table, task) for table, task, attempt in +accepted if attempt == 0]
    return [question not in retried for question in tried if question in questions]


def start_session(teacher, class_page, game):
    teacher.goto(f"{class_page}session/new/")
    teacher.get_by_role("radio", name=game).first.check()
    teacher.get_by_role("button", name="Lancer la séance").click()
    code, agree = teacher.locator("[data-code]"), teacher.get_by_role("button", name="Terminer et lancer")
    expect(code.or_(agree)).to_be_visible()
    if agree.is_visible():
        agree.click()
    return code.inner_text()


def test_a_class_plays_and_the_report_holds_exactly_the_answers_given(devices, server):
    teacher = devices.laptop()
    first_run(teacher, server, NAMES)
    class_page = teacher.url
    tablets = {
        name: devices.tablet(*size, reduced_motion="reduce") for name, size in zip(NAMES, SIZES, strict=True)
    }
    for page in tablets.values():
        page.add_init_script(f"{HURRY};{WIRETAP}")
    given = Counter()

    for game in ("Le gain du roi", "La puce", "Dominos classiques"):
        code = start_session(teacher, class_page, game)
        for name, page in tablets.items():
            page.goto(f"{server.url}/join/{code.replace(' ', '')}/")
            page.get_by_role("button", name=name).tap()
        for page in tablets.values():
            expect_screen(page, "play")
        tap_at_random([*tablets.values()], before_tap=lambda page: page.evaluate("settled()"))
        for name, page in tablets.items():
            given.update((name, right) for right in first_tries(page.evaluate("settled().then(() => wire)")))

    assert {right for _name, right in given} == {True, False}
    assert Counter((row["name"], row["correct"] == "1") for row in stored_answers(server)) == given
    open_tab(teacher, "Mes élèves")
    teacher.get_by_role("link", name="Léa").first.click()
    expect(teacher.get_by_role("heading", level=1)).to_contain_text("Léa")
    expect(teacher.locator("main")).to_contain_text(f"{given['Léa', True] + given['Léa', False]} réponses")
