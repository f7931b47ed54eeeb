"""The progress pages of a demo class, in a real browser and on paper."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from games.counting.skills import SKILLS
from tests.accessibility import serious_violations
from tests.browsing import open_tab
from tests.serving import Server

PUPILS = 24
EVERY_SUCCESS = """
from games.counting.skills import SKILLS
for count, pupil in enumerate(Pupil.objects.all()[:18]):
    comment = "Il a beaucoup progressé. " * 16 if count % 3 else "Bravo\\n\\n" * 57
    Carnet.objects.create(pupil=pupil, comment=comment)
    if count in (3, 16):
        Pupil.objects.filter(pk=pupil.pk).update(first_name="W" * 39 + "MW"[count % 2])
    for skill in list(SKILLS)[-count:]:
        pupil.notes.create(topic=skill, reach=6 if skill in ("match", "recognise") else 30)
    for topic in ("recite", "write", "own-1", "own-2", "own-3") if count % 2 == 0 else ():
        pupil.notes.create(topic=topic, name="Je compte les absents " * 2, reach=29)
"""
THREE_HELPS = """
from datetime import timedelta
from django.utils import timezone
for pupil, skill in zip(Pupil.objects.all(), SKILLS):
    for number in (1, 2, 3):
        days = [timezone.now() - timedelta(days=200 - 20 * number - it) for it in range(5)]
        pupil.notes.create(topic=skill, reach=number, time=days[0])
        pupil.notes.create(topic=skill, reach=number + 1, time=days[4])
        start, *sittings, check = (str(it.date()) for it in days)
        pupil.helps.create(
            skill=skill, start=start, exercise="order-form", mistake="one-fewer",
            sittings=sittings, checks=[check]
        )
"""


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    """A data folder with three weeks of play, and its paths."""
    dedo = Server(tmp_path_factory.mktemp("demo")).make_tables()
    return dedo.data, json.loads(dedo.run("demo", "--weeks", 3, "--section", "GS").stdout)


@pytest.fixture
def paths(demo, tmp_path):
    """Ask for it before `server`, which then starts on a copy of the demo."""
    shutil.copytree(demo[0], tmp_path / "data")
    return demo[1]


@pytest.fixture
def page(paths, server, devices):
    page = devices.laptop()
    page.goto(server.url + paths["teacher"])
    open_tab(page, "Mes élèves")
    expect(page.get_by_role("heading", name="Jusqu’où vont mes élèves ?")).to_be_visible()
    page.wait_for_load_state()
    return page


def choose(page, field, label):
    """In a filter, which sends itself once its script has hidden its button."""
    page.wait_for_load_state()
    expect(page.locator("[data-filters] button")).to_be_hidden()
    with page.expect_navigation():
        page.get_by_label(field).select_option(label=label)


def sheets_printed(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True)))


def overflowing(page, selector):
    return page.locator(selector).evaluate_all(
        "all => all.filter(it => it.scrollWidth > it.clientWidth + 1).length"
    )


def test_a_teacher_goes_from_the_class_to_an_answer_and_has_the_last_word(page):
    assert serious_violations(page) == []
    page.get_by_label("Toutes les compétences").check()
    expect(page.get_by_role("link", name="Retirer", exact=True)).to_be_visible()
    page.get_by_role("table").get_by_role("link", name="Léa").click()
    expect(page.get_by_role("heading", name="Dernières réponses")).to_be_visible()
    assert serious_violations(page) == []
    page.get_by_role("link", name="Les voir toutes, en images").click()
    expect(page.locator("[data-still] .drawing")).to_have_count(12)
    assert serious_violations(page) == []

    page.set_viewport_size({"width": 360, "height": 700})
    open_tab(page, "Mes élèves")
    page.get_by_role("link", name="Noter", exact=True).first.click()
    choose(page, "Compétence", "Réciter la comptine numérique")
    choose(page, "Compétence", "Dénombrer")
    page.get_by_role("group", name="Léa").get_by_role("textbox").fill("30")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert serious_violations(page) == []
    page.get_by_role("link", name="Terminer").click()
    expect(page.get_by_role("img", name="noté par vous")).to_have_count(1)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_on_a_phone_she_notes_an_item_of_her_own_for_all_but_one(page):
    page.set_viewport_size({"width": 390, "height": 800})
    page.get_by_role("link", name="Noter", exact=True).first.click()
    choose(page, "Compétence", "Autre chose, avec un nombre…")
    page.get_by_label("Ce que vous notez").fill("Je saute à la corde")
    page.get_by_role("button", name="Continuer").click()
    adam = page.get_by_role("group", name="Adam")
    adam.get_by_role("textbox").fill("300")
    page.keyboard.press("Enter")
    expect(adam.get_by_role("alert")).to_contain_text("de 0 à 100")
    adam.get_by_role("textbox").fill("3")
    page.keyboard.press("Enter")
    expect(page.get_by_role("group", name="Alba").get_by_role("textbox")).to_be_focused()
    for number in ("14", "41"):
        page.get_by_role("textbox", name="Pour tous").fill(number)
        page.get_by_role("textbox", name="Pour tous").blur()
    expect(adam.locator("[data-reach]")).to_have_text("3")
    # A link waits two seconds at most for what is unsent, and a busy machine takes longer over 46 notes.
    expect(page.locator("#noting")).to_have_attribute("data-unsent", "0")

    page.get_by_role("link", name="Terminer").click()
    expect(page.get_by_role("img", name="jusqu’à 41")).to_have_count(PUPILS - 1)
    assert sheets_printed(page) == 1


def test_each_carnet_and_summary_prints_on_one_sheet_however_full(page, server):
    server.run("shell", "-c", EVERY_SUCCESS + THREE_HELPS)
    page.get_by_role("link", name="Carnets", exact=True).click()
    for button in ("Aperçu des carnets", "Synthèses"):
        page.get_by_role("button", name=button).click()
        expect(page.locator("article")).to_have_count(PUPILS)
        page.wait_for_load_state()
        assert (sheets_printed(page), overflowing(page, "article")) == (PUPILS, 0)
        page.get_by_role("link", name="Modifier").click()
    carnets = page.url
    for address, sheets in (("help/", len(SKILLS)), ("summaries/?section=GS&cp=on", 2)):
        page.goto(carnets + address)
        assert (sheets_printed(page), overflowing(page, "article")) == (sheets, 0)
    page.goto(carnets)
    page.get_by_role("button", name="Vignettes des nouveautés").click()
    expect(page.locator(".vignette").first).to_be_visible()
    assert overflowing(page, ".vignette") == 0
    open_tab(page, "Mes élèves")
    expect(page.locator(".reaches")).to_be_visible()
    assert overflowing(page, ".reaches .pupil") == 0
