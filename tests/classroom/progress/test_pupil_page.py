"""A pupil's page, and the answers behind it."""

from random import Random

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.classes.year import move_to
from classroom.installation.demo_history import play_week
from games.table.simulated_pupils import SimulatedPupil
from tests.answering import answered, counted_the_starting_cell


@pytest.fixture
def page(owner_client, pupils):
    return lambda name, **query: owner_client.get(reverse(f"progress:{name}", args=[pupils[0].pk]), query)


def play(school_class, pupils, skill):
    rng = Random(2)
    children = {pupil: SimulatedPupil.drawn("MS", rng) for pupil in pupils}
    play_week(school_class, children, (skill,), skill, timezone.now(), rng)


def test_levels_stand_beside_what_the_programme_expects(page, pupils):
    answered(pupils[0], "11110111111", number=6)
    give = page("pupil").context["lines"][2]
    assert (give.expected, give.met) == (6, True)
    assert [(cell.right, cell.answers, cell.expected) for cell in give.cells[1:3]] == [
        (10, 11, True),
        (0, 0, False),
    ]


def test_answers_are_listed_with_their_form_and_setting(page, pupils):
    answered(pupils[0], "0", form="covered", setting="shared", expected=3, given=5)
    for name in ("pupil", "answers"):
        for words in ("dé caché", "sur une tablette partagée", "5 au lieu de 3"):
            assert words in page(name).text.lower()


def test_a_recurring_mistake_is_told_in_plain_words_with_how_often(page, pupils):
    counted_the_starting_cell(pupils[0], 7)
    assert "Compte la case de départ" in page("pupil").text
    assert "7 de ses 7 dernières erreurs" in page("pupil").text


def test_the_chart_has_a_bar_for_each_week(page, pupils):
    answered(pupils[0], "1" * 8, days_ago=14)
    answered(pupils[0], "1" * 8, number=6)
    assert [bar.acquired for bar in page("pupil").context["bars"]] == [1, 1, 2]


def test_time_played_counts_only_seats_that_were_taken(owner_client, pupils, seats):
    pages = [owner_client.get(reverse("progress:pupil", args=[pupil.pk])) for pupil in pupils[1:3]]
    assert [each.context["minutes"] for each in pages] == [10, 0]


def test_the_answers_behind_a_level_are_those_of_its_skill_and_band(page, pupils):
    behind = answered(pupils[0], "10", number=5)
    answered(pupils[0], "1", number=3)
    answered(pupils[0], "1", "add", number=5)
    assert [told.answer for told in page("answers", skill="give", band=6).context["answers"]] == behind[::-1]


def test_an_answer_that_does_not_count_says_why(page, pupils):
    answered(pupils[0], "11", kind="heap")
    assert [told.set_aside for told in page("answers").context["answers"]] == [
        "",
        "Ne compte pas : premier essai de ce geste.",
    ]


@pytest.mark.parametrize("skill", ["give", "track", "match"])
def test_every_answer_from_real_play_can_be_drawn(page, school_class, pupils, skill):
    play(school_class, pupils, skill)
    answers = page("answers").context["answers"]
    assert answers
    for told in answers:
        assert told.still["children"][told.still["task"]["seat"]]["name"] == "Léa"
        assert ("wrong" in told.still["marks"].values()) <= (not told.answer.correct)
        assert "right" in told.still["marks"].values()


def test_a_pupil_who_changed_class_brings_no_classmates_name(school_class, pupils, outsider, client_of):
    play(school_class, pupils[:3], "give")
    move_to(outsider.own_classes.create(name="Ailleurs"), pupils[:1])
    response = client_of(outsider).get(reverse("progress:answers", args=[pupils[0].pk]))
    assert {child["name"] for told in response.context["answers"] for child in told.still["children"]} == {
        "Léa",
        "",
    }
    assert {told.session_id for told in response.context["answers"]} == {None}
