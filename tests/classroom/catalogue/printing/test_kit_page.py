"""The page from which a kit is printed: what she chooses there, and what it refuses."""

import json
import re

import pytest
from django.urls import reverse

from classroom.classes.models import SavedVersion
from games.dice.puce import Puce
from games.widgets.journey import Journey
from tests.page_forms import form_with


@pytest.fixture
def get(owner_client, school_class):
    def page(slug, options=None, **query):
        written = {"options": json.dumps(options)} if options else {}
        return owner_client.get(reverse("catalogue:paper", args=[school_class.pk, slug]), query | written)

    return page


def pages(reply):
    return len(re.findall(r'<section class="sheet leaf', reply.text))


def test_the_whole_kit_is_printed_unless_she_chooses(get):
    whole = get("puce", preset="MS")
    assert [part for part, _label in whole.context["parts"]] == [
        "rules",
        "card",
        "board",
        "die",
        "pawns",
        "home",
    ]
    assert pages(whole) == 5
    assert "Imprimer 5 feuilles" in whole.text

    board = get("puce", preset="MS", parts=["", "board"])
    assert pages(board) == 1
    assert "La piste" in board.text
    assert "la case 10 gagne" not in board.text

    nothing = get("puce", preset="MS", parts="")
    assert pages(nothing) == 0
    assert 'name="print" disabled' in nothing.text


def test_the_supplies_that_she_has_are_remembered_and_not_cut_out(get, owner_client):
    form_with(get("puce", preset="MS"), "print").send(owner_client, supplies=["tokens", "dice"])
    assert get("jackpot").context["booklet"].wanted.isdisjoint({"tokens", "pawns", "boxes", "die"})
    assert "piece--tiles" in get("matador").text
    assert "piece--tokens" in get("jackpot", parts="tokens").text


def test_a_part_that_no_kit_has_is_refused(get):
    assert get("puce", parts="cover").status_code == 400


def test_a_game_of_stakes_has_no_page_for_home(get):
    assert "maison" in get("puce").text
    assert "maison" not in get("poker").text


def test_the_half_page_comes_twice_and_is_for_two_players(get):
    page = get("dominos-hongrois", preset="GS", players=3).text
    assert page.count("À 3 joueurs, chacun reçoit 8 dominos") == 2
    assert page.count("À 2 joueurs, chacun reçoit 12 dominos") == 2


def test_a_table_that_is_too_large_for_the_options_gets_the_largest_kit_that_suits_them(get):
    page = get("dominos-classiques", {"hand": 7}, preset="GS", players=5).text
    assert "Un groupe plus grand fait plusieurs tables" in page
    assert "À 4 joueurs, chacun reçoit 7 dominos" in page


def test_what_is_too_large_for_paper_is_named_on_screen_and_on_the_first_page(get):
    page = get("puce", {"target": 201}).text
    assert len(re.findall(r"Trop grand pour être imprimé avec ces réglages\s: la piste", page)) == 2
    assert "Trop grand" not in get("puce", {"target": 200}).text


def test_a_saved_version_gives_its_name_as_text(get, school_class):
    SavedVersion.objects.create(
        school_class=school_class, game="puce", preset="MS", options={"target": 12}, name="<b>Douze</b>"
    )
    assert "&lt;b&gt;Douze&lt;/b&gt;" in get("puce", {"target": 12}, preset="MS").text
    assert "case d’arrivée\xa0: 13" in get("puce", {"target": 13}, preset="MS").text


def test_a_new_kind_of_board_is_printed_as_the_tablets_draw_it_if_its_game_asks(get, monkeypatch):
    monkeypatch.setattr(Puce, "blank_widget", lambda game: Journey(("cat",), 0))
    assert get("puce").context["still"] is None
    monkeypatch.setattr(Puce, "paper", True)
    reply = get("puce")
    assert reply.context["still"]["board"]["widget"]["type"] == "journey"
    assert pages(reply) == reply.context["booklet"].page_count == 5


def test_an_option_that_is_the_presets_own_for_fewer_players_is_not_dropped_in_silence(get):
    notice = "Un groupe plus grand fait plusieurs tables"
    assert notice in get("dominos-classiques", {"hand": 3}, preset="PS", players=4).text
    assert notice not in get("dominos-classiques", {"hand": 3}, preset="PS", players=3).text
