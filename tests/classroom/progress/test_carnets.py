"""The carnet de suivi, its vignettes and the GS summary."""

import pytest
from django.urls import reverse

from classroom.progress.carnets import sheets_of
from classroom.progress.illustrations import HEIGHT, WIDTH, illustration
from games.counting.skills import SKILLS
from tests.answering import answered, observed


@pytest.fixture
def url(school_class):
    return lambda name: reverse(f"progress:{name}", args=[school_class.pk])


def test_a_carnet_has_successes_only_and_the_number_really_managed(owner_client, url, pupils):
    answered(pupils[0], "1" * 8, number=5)
    answered(pupils[0], "0" * 8, "add")
    page = owner_client.get(url("carnet_pages"), {"pupil": pupils[0].pk}).text
    assert "Je sais prendre 5 jetons." in page
    assert "en tout" not in page
    assert "Noé" not in page


def test_no_child_gets_a_blank_page(owner_client, url, pupils):
    answered(pupils[0], "0" * 8)
    page = owner_client.get(url("carnet_pages")).text
    assert page.count("Je joue avec les dés") == 1
    assert page.count("je découvre les nombres") == len(pupils) - 1


def test_what_she_unticks_and_writes_is_kept_and_a_later_success_is_not_lost(owner_client, url, pupils):
    for skill in ("give", "count", "digit"):
        observed(pupils[0], "acquired", skill)
    fields = {"offered": "give:3 count:3", "ticked": "count:3", "comment": "Bravo <Léa>"}
    sent = {f"{pupils[0].pk}-{name}": value for name, value in fields.items()}
    page = owner_client.post(url("carnets"), {**sent, "print": "pages"}, follow=True).text
    assert [success.key for success in sheets_of(pupils)[0].ticked] == ["count:3", "digit:3"]
    assert "Bravo &lt;Léa&gt;" in page
    assert "Je sais prendre" not in page


def test_a_comment_that_is_too_long_is_shown_again_and_nothing_is_saved(owner_client, url, pupils):
    sent = {f"{pupils[0].pk}-offered": "", f"{pupils[0].pk}-comment": "x" * 401}
    assert "x" * 401 in owner_client.post(url("carnets"), sent).text
    assert sheets_of(pupils)[0].carnet.comment == ""


def test_vignettes_are_what_is_new_since_the_last_printing(owner_client, url, pupils):
    observed(pupils[0], "acquired")
    assert "3 jetons" in owner_client.get(url("carnet_vignettes")).text
    observed(pupils[0], "acquired", "count")
    owner_client.post(url("carnet_vignettes"), {f"{pupils[0].pk}-printed": "give:3"})
    page = owner_client.get(url("carnet_vignettes")).text
    assert "3 objets" in page
    assert "3 jetons" not in page


def test_the_summary_is_for_gs_and_says_what_dedo_cannot_see(owner_client, url, school_class, pupils):
    school_class.pupils.filter(pk=pupils[0].pk).update(section="GS")
    answered(pupils[0], "1" * 8, number=6)
    answered(pupils[0], "1" * 8, "add", number=20)
    response = owner_client.get(url("carnet_summaries"))
    (sheet,) = response.context["sheets"]
    summary = {mark.skill: (mark.band, mark.level, lower and lower.band) for mark, lower in sheet.summary}
    assert (summary["give"], summary["add"]) == ((10, "unknown", 6), (10, "acquired", None))
    assert "Réciter la comptine" in response.text
    assert "Écrire les nombres" in response.text


@pytest.mark.parametrize("number", [3, 5, 6, 8, 10, 17, 30])
def test_a_picture_shows_its_number_and_stays_in_its_frame(number):
    assert len(illustration("give", number)) == number
    for shape in (shape for skill in SKILLS for shape in illustration(skill, number)):
        assert shape.half <= shape.x <= WIDTH - shape.half
        assert shape.half <= shape.y <= HEIGHT - shape.half
