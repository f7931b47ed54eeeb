"""What Dédo prints, at 100% and with no `@page`: laid out by Chromium, and printed by it and by Firefox."""

import json
import subprocess
from io import BytesIO
from pathlib import Path
from urllib.parse import urlencode

import pytest
from PIL import Image, ImageOps
from playwright.sync_api import expect

from classroom.catalogue.printing.booklet import PARTS
from games.catalogue import all_games
from games.playtest import presets_of
from tests.accessibility import serious_violations
from tests.browsing import Devices, create_account
from tests.dated_server import DatedServer
from tests.firefox import WITHOUT_PAGE_RULES, launch_firefox
from tests.serving import Server, dedo_after

FAULTS = (Path(__file__).parent / "paper_faults.js").read_text(encoding="utf-8")
MONDAY = "2027-01-18"
PRINTERS_MARGIN, FIREFOXS_MARGIN = 12, 12.7
# 184 mm, in CSS pixels.
SHEET = {"width": 696, "height": 1020}
# Each kind of printed page, with the most sheets that it may take. With 0, it takes as many as it shows.
PRINTED = {
    "{home}games/jackpot/paper/?preset=GS&players=6": 0,
    f"{{home}}period/?week={MONDAY}": 0,
    "{home}fiches/quinze/": 1,
    "{home}period/": 8,
    "{home}cards/": 2,
    "{home}progress/": 2,
    "{home}progress/carnets/pages/?pupil=1": 1,
    "{home}progress/carnets/summaries/?pupil=1": 1,
    "{home}progress/carnets/vignettes/": 9,
    "{home}progress/carnets/summaries/?section=GS&cp": 2,
    "{home}ask/grid/?skill=give&" + urlencode({"pupil": range(1, 7)}, doseq=True): 1,
    "{home}tablets/poster/": 1,
    "{home}tablets/help/": 1,
    "/pupils/1/progress/": 2,
    "/privacy/": 2,
    "/privacy/notice/": 1,
    "/guide/": 8,
    "/guide/programme/": 2,
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with DatedServer(tmp_path_factory.mktemp("paper"), MONDAY) as server:
        yield server


@pytest.fixture(scope="module")
def teacher(chromium, server):
    """Her page, and the address of her games."""
    devices = Devices(chromium)
    page = devices.laptop()
    page.goto(
        server.url + json.loads(server.run("demo", "--section", "GS", "--weeks", "1").stdout)["teacher"]
    )
    yield page, server.url + page.get_by_role("link", name="Jeux", exact=True).get_attribute("href")
    devices.close()
    assert devices.errors == []


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with launch_firefox(tmp_path_factory.mktemp("firefox")) as firefox:
        yield firefox


def faults_at(page, address):
    page.emulate_media(media="print")
    page.set_viewport_size(SHEET)
    assert page.goto(address).ok
    page.evaluate(WITHOUT_PAGE_RULES)
    return page.evaluate(FAULTS)


def faults_in_print(teacher, slug, **query):
    page, games = teacher
    return faults_at(page, f"{games}{slug}/paper/?{urlencode({'parts': [*PARTS], **query}, doseq=True)}")


def on_screen(page):
    page.emulate_media(media="screen")
    page.set_viewport_size({"width": 1280, "height": 768})


def poppler(*command, pdf):
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout


def pages_of(pdf):
    return poppler("pdftotext", "-", "-", pdf=pdf).decode().split("\f")[:-1]


def printed_by_both(page, firefox, server, margin=PRINTERS_MARGIN):
    """Return Chromium's and Firefox's PDF of the page that Chromium shows."""
    for cookie in page.context.cookies():
        firefox.set_cookie(cookie["name"], cookie["value"])
    firefox.goto(page.url.replace(server.url, server.local_url))
    margins = dict.fromkeys(("top", "right", "bottom", "left"), f"{margin}mm")
    return page.pdf(format="A4", margin=margins), firefox.pdf(margin)


@pytest.mark.parametrize(("address", "most"), PRINTED.items(), ids=PRINTED)
def test_every_kind_of_page_prints_whole_in_both_browsers(teacher, firefox, server, address, most):
    page, games = teacher
    address = address.format(home=games.removeprefix(server.url).removesuffix("games/"))
    assert faults_at(page, server.url + address) == []
    # What fits Firefox's own margins, which are the widest, fits the printer's.
    for pdf in printed_by_both(page, firefox, server, FIREFOXS_MARGIN):
        pages = pages_of(pdf)
        assert len(pages) <= most if most else len(pages) == page.locator(".sheet").count()
        assert all(each.strip() for each in pages)


def test_the_recovery_words_print_on_one_sheet_and_can_be_copied_from_its_pdf(devices, firefox, tmp_path):
    # The longest of all, and each group of letters that the font can join.
    words = ["hippopotame", "buffet", "figue", "fleur", "chiffon", "sifflet"]
    drawing = f"from classroom.backups.locking import words; words.WORDS = {words}"
    with Server(tmp_path, dedo_after(drawing)) as server:
        page = devices.laptop()
        create_account(page, server)
        assert faults_at(page, server.url + "/backup/words/") == []
        for pdf in printed_by_both(page, firefox, server):
            (text,) = pages_of(pdf)
            assert [word for word in words if word not in text] == []


def test_jackpot_takes_four_sheets_and_its_tokens_are_25_mm(teacher, firefox, server):
    assert faults_in_print(teacher, "jackpot", preset="GS") == []
    for pdf in printed_by_both(teacher[0], firefox, server):
        assert len(pages_of(pdf)) == 4
        # At 254 dots to the inch, a millimetre is 10 dots. This band crosses a row of seven tokens.
        band = ("-f", "4", "-l", "4", "-r", "254", "-y", "700", "-H", "100", "-gray", "-")
        left, _top, right, _bottom = ImageOps.invert(
            Image.open(BytesIO(poppler("pdftoppm", *band, pdf=pdf)))
        ).getbbox()
        assert (right - left) / 70 == pytest.approx(25, abs=0.1)


@pytest.mark.parametrize("rules", all_games().values(), ids=all_games())
def test_each_kit_fits_its_sheets(teacher, rules):
    assert faults_in_print(teacher, rules.slug, preset=presets_of(rules)[0], players=rules.seats[-1]) == []


@pytest.mark.parametrize(
    ("slug", "options"),
    [
        ("yams", {"order": "free", "bonus_from": 10}),
        ("quinze", {"target": 100, "tokens": 10_000}),
        ("martinetti", {"steal": True}),
        ("saut-de-la-mort", {}),
        ("marathon", {"faces": 3, "target": 100}),
        ("puce-a-chicanes", {"faces": 3, "target": 200}),
        ("onze", {"small": True, "rounds": 101}),
    ],
)
def test_the_longest_rules_and_the_largest_boards_fit(teacher, slug, options):
    assert faults_in_print(teacher, slug, preset="classic", options=json.dumps(options), players=8) == []


def test_the_check_finds_what_is_clipped(teacher):
    page, _games = teacher
    assert faults_in_print(teacher, "puce") == []
    page.evaluate("""() => {
      document.querySelector(".half .numbered li").append(" encore".repeat(300));
      document.querySelector(".piece text").setAttribute("x", 400);
    }""")
    found = "\n".join(page.evaluate(FAULTS))
    assert "spills out of its place" in found
    assert "leaves its drawing" in found


def test_she_chooses_her_table_and_her_pages_and_goes_back_to_her_version(teacher):
    page, games = teacher
    on_screen(page)
    page.goto(f"{games}puce/?preset=MS")
    page.get_by_label("Case d’arrivée").fill("14")
    page.get_by_role("link", name="à imprimer").click()
    with page.expect_navigation():
        page.get_by_label("Joueurs à la table").select_option("5")
    expect(page.locator(".piece--pawns .cut")).to_have_count(5)
    with page.expect_navigation():
        page.get_by_label("La fiche").uncheck()
    expect(page.get_by_label("La fiche")).to_be_focused()
    expect(page.get_by_role("button", name="Imprimer 4 feuilles")).to_be_enabled()
    expect(page.locator(".piece--board .number").last).to_have_text("14")
    page.get_by_role("link", name="Retour au jeu").click()
    expect(page.get_by_label("Case d’arrivée")).to_have_value("14")


@pytest.mark.parametrize("address", ["puce/paper/?preset=MS", f"../period/?week={MONDAY}"])
def test_the_page_is_accessible_and_fits_a_phone(teacher, address):
    page, games = teacher
    on_screen(page)
    page.goto(games + address)
    assert serious_violations(page) == []
    for width in (360, 630, 870, 950, 1210):
        page.set_viewport_size({"width": width, "height": 740})
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_she_prints_her_week_and_takes_it_back_when_nothing_came_out(teacher):
    page, games = teacher
    on_screen(page)
    page.add_init_script(
        "print = () => (document.body.dataset.printed = document.querySelectorAll('.sheet').length)"
    )
    page.goto(games.replace("games/", "today/"))
    with page.expect_navigation():
        page.get_by_role("link", name="Imprimer ma semaine").click()
    sheets = page.locator(".sheet").count()
    button = page.get_by_role("button", name=f"Imprimer {sheets} feuilles")
    assert sheets <= 10
    button.click()
    expect(page.locator("body")).to_have_attribute("data-printed", str(sheets))
    page.get_by_role("button", name="Je n’ai rien imprimé").click()
    expect(button).to_be_enabled()
    with page.expect_navigation():
        page.get_by_label("Des jetons").uncheck()
    expect(page.locator(".piece--tokens, .piece--pawns").first).to_be_visible()
