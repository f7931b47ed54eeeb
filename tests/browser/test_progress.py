"""The progress pages of a demo class, in a real browser and on paper."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.accessibility import serious_violations

PUPILS = 24
EVERY_SUCCESS = """
from django.utils import timezone
from games.counting.skills import SKILLS
for count, pupil in enumerate(Pupil.objects.all()[:12]):
    Carnet.objects.create(pupil=pupil, comment="Il a beaucoup progressé. " * 16)
    for skill in list(SKILLS)[-count:]:
        pupil.observations.create(time=timezone.now(), skill=skill, band=30, level="acquired")
"""


@pytest.fixture
def page(server, devices):
    paths = json.loads(server.run("demo", "--weeks", 3, "--section", "GS").stdout)
    page = devices.laptop()
    page.goto(server.url + paths["teacher"])
    page.get_by_role("link", name="Progrès").click()
    expect(page.get_by_role("heading", name="Où en sont mes élèves ?")).to_be_visible()
    return page


def sheets_printed(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True)))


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
    page.get_by_role("link", name="Progrès").click()
    page.get_by_role("link", name="Noter une observation").click()
    page.get_by_role("group", name="Léa").get_by_label("Réussit souvent").check()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert serious_violations(page) == []
    page.get_by_role("button", name="Enregistrer").click()
    expect(page.get_by_role("img", name="Réussit souvent (votre observation)")).to_have_count(1)


def test_each_carnet_and_summary_prints_on_one_sheet_however_full(page, server):
    server.run("shell", "-c", EVERY_SUCCESS)
    page.get_by_role("link", name="Imprimer les carnets").click()
    for button in ("Aperçu des carnets", "Synthèses de fin de GS"):
        page.get_by_role("button", name=button).click()
        expect(page.locator("article")).to_have_count(PUPILS)
        page.wait_for_load_state()
        assert sheets_printed(page) == PUPILS
        page.get_by_role("link", name="Modifier").click()
