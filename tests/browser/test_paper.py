"""Paper kits in Chromium: each is printed to PDF, and nothing in it is clipped or split."""

import json
import re
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from games.catalogue import all_games
from games.playtest import presets_of
from tests.accessibility import serious_violations
from tests.browsing import Devices

FAULTS = (Path(__file__).parent / "paper_faults.js").read_text(encoding="utf-8")
A4_IN_POINTS = (595, 842)


@pytest.fixture(scope="module")
def teacher(chromium, shared_server):
    """Her page, and the address of her games."""
    devices = Devices(chromium)
    page = devices.laptop()
    page.goto(shared_server.url + json.loads(shared_server.run("demo").stdout)["teacher"])
    yield page, shared_server.url + page.get_by_role("link", name="Jeux", exact=True).get_attribute("href")
    devices.close()
    assert devices.errors == []


def faults_in_print(teacher, slug, **query):
    page, games = teacher
    page.emulate_media(media="print")
    assert page.goto(f"{games}{slug}/paper/?{urlencode(query)}").ok
    page.evaluate("document.fonts.ready")
    return page.evaluate(FAULTS)


@pytest.mark.parametrize("rules", all_games().values(), ids=all_games())
def test_each_kit_prints_whole_on_as_many_a4_pages_as_it_shows(teacher, rules):
    page, _games = teacher
    assert faults_in_print(teacher, rules.slug, preset=presets_of(rules)[0], players=rules.seats[-1]) == []
    sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", page.pdf(prefer_css_page_size=True))
    rounded = [(round(float(width)), round(float(height))) for width, height in sizes]
    assert rounded == [A4_IN_POINTS] * page.locator(".leaf").count()
    assert len(sizes) >= 4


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
    page.emulate_media(media="screen")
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


def test_the_page_is_accessible_and_fits_a_phone(teacher):
    page, games = teacher
    page.emulate_media(media="screen")
    page.goto(f"{games}puce/paper/?preset=MS")
    assert serious_violations(page) == []
    laptop = page.viewport_size
    for width in (360, 630, 910, 1170):
        page.set_viewport_size({"width": width, "height": 740})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.set_viewport_size(laptop)
