"""Weeks of simulated play: what they teach Dédo, and the demo that they make."""

import json
from datetime import UTC, date, datetime
from io import StringIO
from random import Random
from statistics import mean

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse
from django.utils import timezone

from benchmarks.progress.term import CLASSES, SIZE, copiers_who_acquire, term
from classroom.catalogue.printing.stock import SUPPLIES
from classroom.classes.first_run import first_run_path
from classroom.classes.models import SchoolClass
from classroom.classes.periods import SchoolCalendar
from classroom.classes.week import PLACES
from classroom.evidence.models import Answer
from classroom.planning.pages.shown import ShownActivity
from classroom.planning.plan import Plan
from classroom.sessions.models import Session
from classroom.teachers.models import Teacher, has_owner
from classroom.welcome import views
from classroom.welcome.demo_history import QUESTIONS_A_DAY, _last_weeks

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("name", CLASSES)
@pytest.mark.long
def test_after_six_weeks_dedo_knows_how_far_most_pupils_go(name):
    """One class is a small sample, so skills are taken together. The benchmark gives each."""
    figures = term(CLASSES[name], 1, Random(1))
    assert mean(figures["known"].values()) >= 0.85
    assert figures["within_one"]["all"] >= 0.75
    assert 0.7 <= mean(figures["first_try"].values()) <= 0.82


@pytest.mark.long
def test_a_pupil_who_only_copies_dot_for_dot_never_acquires_give():
    assert copiers_who_acquire("MS", 8, Random(1)) == (0, 26)


@pytest.mark.long
def test_with_no_tablet_25_questions_a_day_place_most_pupils():
    figures = term(CLASSES["mixed"], 1, Random(1), tablets=0)
    assert figures["within_one"]["all"] >= 0.75
    assert figures["answers_a_week"] <= 4 * QUESTIONS_A_DAY / SIZE
    assert not Session.objects.exists()


def test_the_demo_has_followed_its_plan_and_has_a_session_that_is_open(clock):
    clock.now = datetime(2026, 12, 26, 12, tzinfo=UTC).timestamp()
    output = StringIO()
    call_command("demo", weeks=1, stdout=output)
    assert set(json.loads(output.getvalue())) == {"teacher", "join"}
    sessions = Session.objects.order_by("opened_at")
    assert [session.is_open for session in sessions] == [False] * 4 + [True]
    school_class = SchoolClass.objects.get()
    assert {it.tables.first().name for it in sessions[:4]} == {it.name for it in school_class.groups.all()}
    friday = Plan(school_class).on(date(2026, 12, 18))
    assert [(it.place, it.is_done) for it in friday] == [(place, True) for place in PLACES]
    assert Answer.objects.latest("time").time < timezone.now()
    assert ShownActivity(Plan(school_class), friday[0]).to_print == ""
    assert school_class.stock
    assert school_class.stock.keys().isdisjoint(SUPPLIES)


@pytest.mark.parametrize("weeks", [-1, 53])
def test_an_absurd_number_of_weeks_adds_nothing(weeks):
    with pytest.raises(CommandError, match="--weeks"):
        call_command("demo", weeks=weeks)
    assert not SchoolClass.objects.exists()


def test_the_first_run_offers_the_demo_and_the_way_back(client, monkeypatch):
    monkeypatch.setattr(views, "DEMO_WEEKS", 1)
    path = first_run_path()
    assert f'action="{path}demo/"' in client.get(path).text
    page = client.post(f"{path}demo/", follow=True)
    assert page.context["observed"]
    assert f'href="{path}"' in page.text
    assert not has_owner()
    client.post(
        path, {"username": "claire", "password1": "trois petits dés", "password2": "trois petits dés"}
    )
    assert has_owner()
    assert (SchoolClass.objects.count(), Teacher.objects.count()) == (0, 1)


def test_nobody_gets_a_demo_without_the_first_run_link(client):
    first_run_path()
    assert client.post(reverse("welcome:try_demo", args=["guessed"])).status_code == 404
    assert not SchoolClass.objects.exists()


def test_nobody_plays_during_the_holidays_nor_today(clock):
    clock.now = datetime(2026, 11, 5, 12, tzinfo=UTC).timestamp()
    weeks = [[f"{day:%d/%m}" for day in days] for days in _last_weeks(SchoolCalendar(zone="C"), 1)]
    assert weeks == [["12/10", "13/10", "15/10", "16/10"], ["02/11", "03/11"]]
