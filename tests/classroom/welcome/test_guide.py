"""The guide opens for anyone, and stays true to the product."""

import re

import pytest
from django.urls import reverse
from django.utils.html import escape

from games.catalogue import all_games
from tests.serving import ROOT

SOURCES = ("templates/**/*.html", "classroom/**/*.py", "static/tablet/adult/*.js")


@pytest.fixture
def guide(db, client):
    return client.get(reverse("welcome:guide")).text


def test_it_opens_signed_in_or_not(client, owner_client):
    for visitor in (client, owner_client):
        assert "Dédo dans votre classe" in visitor.get(reverse("welcome:guide")).text


def test_the_sign_in_page_leads_to_it(db, client):
    assert f'href="{reverse("welcome:guide")}"' in client.get(reverse("teachers:sign_in")).text


def test_it_and_the_docs_say_that_no_button_gets_past_smart_app_control(guide):
    assert re.search(r"Contrôle intelligent des applications[^.]*aucun bouton", guide)
    docs = (ROOT / "docs" / "running" / "windows.md").read_text(encoding="utf-8")
    assert re.search(r"Smart App Control allows no exception", docs)


def test_its_pictures_exist_and_none_is_left_over(guide):
    shown = set(re.findall(r'src="/static/\w+/guide/([^"]+)"', guide))
    assert shown == {file.name for file in (ROOT / "static" / "guide").iterdir()} != set()


def test_every_label_that_it_names_is_on_some_page(guide):
    files = (file for pattern in SOURCES for file in ROOT.glob(pattern) if file.name != "guide.html")
    product = "".join(file.read_text(encoding="utf-8") for file in files).replace("\N{NO-BREAK SPACE}", " ")
    labels = re.findall(r"<b>(.+?)</b>", guide.replace("\N{NO-BREAK SPACE}", " "))
    assert labels
    assert [label for label in labels if not re.search(f'[">]{re.escape(label)}["<]', product)] == []


def test_every_objective_of_the_programmes_page_names_what_works_on_it(guide, client):
    address = reverse("welcome:programme")
    assert address in guide
    page = client.get(address)
    assert "pas eu le texte officiel" in page.text
    rows = {objective.key: (exercises, games) for objective, exercises, games in page.context["rows"]}
    assert len(rows) == 19
    assert all(exercises for exercises, _games in rows.values())
    assert rows["write"] == (["Le bon de commande"], [])
    giving = rows["give"][1]
    assert set(giving) == {game.about.name for game in all_games().values() if "give" in game.skills}
    assert escape(", ".join(giving)) in page.text
