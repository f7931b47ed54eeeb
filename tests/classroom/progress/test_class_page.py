"""The class page: its table, its periods, its targets."""

from datetime import datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from benchmarks.progress.class_page import add_answers
from classroom.classes.enrolment import NewPupil, enrol
from classroom.progress.periods import Period
from classroom.sessions.evidence.learners import targets_of
from games.counting.skills import SKILLS
from tests.answering import answered, observed


@pytest.fixture
def page(owner_client, school_class):
    return lambda **query: owner_client.get(reverse("progress:class", args=[school_class.pk]), query)


def first_cells(response):
    return {row.pupil.first_name: row.cells[0][1][0].level for row in response.context["overview"].rows}


def test_it_shows_each_pupils_level_in_words_too(page, pupils):
    answered(pupils[0], "1" * 8)
    observed(pupils[1], "not-yet")
    assert "Jusqu’à 3 : Réussit souvent" in page().text
    assert "Jusqu’à 3 : Ne réussit pas encore (votre observation)" in page().text


def test_it_sorts_by_name_or_by_need(page, pupils):
    answered(pupils[3], "1" * 8)
    answered(pupils[1], "0" * 8)
    assert list(first_cells(page())) == ["Adam", "Inès", "Jade", "Léa", "Maël", "Noé"]
    assert list(first_cells(page(sort="-name")))[:2] == ["Noé", "Maël"]
    assert list(first_cells(page(sort="give")))[::5] == ["Noé", "Adam"]
    assert list(first_cells(page(sort="-give")))[::5] == ["Adam", "Noé"]


def test_an_earlier_period_shows_levels_as_they_were_then(page, pupils):
    answered(pupils[0], "0" * 8, days_ago=150)
    answered(pupils[0], "1" * 12)
    then = Period.at(timezone.now() - timedelta(days=150))
    assert first_cells(page())["Léa"] == "acquired"
    assert first_cells(page(period=then.key))["Léa"] == "not-yet"


def test_periods_follow_one_another_without_a_gap():
    period = Period.at(datetime(2026, 9, 1, tzinfo=ZoneInfo("Europe/Paris")))
    keys = []
    for _period in range(6):
        keys.append(period.key)
        assert Period.at(period.start) == Period.at(period.end) == period
        period = Period.at(period.end + timedelta(microseconds=1))
    assert keys == ["2026-1", "2026-2", "2026-3", "2026-4", "2026-5", "2027-1"]


def test_its_queries_do_not_grow_with_pupils_or_answers(page, school_class, pupils):
    def queries():
        with CaptureQueriesContext(connection) as made:
            page()
        return len(made)

    add_answers(pupils, 60, timedelta(weeks=4), Random(0))
    few = queries(), queries()
    add_answers(pupils + enrol(school_class, [NewPupil("Zoé")] * 24), 3000, timedelta(), Random(0))
    assert (queries(), queries()) == few


def test_chosen_targets_come_first(page, owner_client, school_class, pupils):
    owner_client.post(reverse("progress:targets", args=[school_class.pk]), {"skills": ["subtract", "digit"]})
    assert targets_of(school_class.pk) == ("subtract", "digit")
    assert [column.skill for column in page().context["overview"].columns][:2] == ["subtract", "digit"]
    assert len(page(all="on").context["overview"].columns) == len(SKILLS)


@pytest.mark.parametrize("skills", [[], ["add"], ["add", "add"], ["add", "give", "count", "digit"]])
def test_targets_are_two_or_three(owner_client, school_class, skills):
    response = owner_client.post(reverse("progress:targets", args=[school_class.pk]), {"skills": skills})
    assert "Choisissez deux ou trois compétences." in response.text
    assert targets_of(school_class.pk) == ()


def test_a_skill_that_the_class_has_reached_is_no_longer_proposed(page, pupils):
    assert "give" in dict(page().context["targets"])
    for pupil in pupils:
        answered(pupil, "1" * 8, number=6)
    assert "give" not in dict(page().context["targets"])
