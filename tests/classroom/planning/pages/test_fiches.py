"""A fiche is the same from the day's card as in print, and follows the class's week."""

import pytest
from django.urls import reverse
from msgspec.structs import replace

from classroom.planning.models import Activity
from classroom.planning.pages.shown import ShownActivity
from classroom.sessions.seating.plans import group_tables
from games.catalogue import game_named
from games.counting.learner import Need
from games.version import Version
from tests.phones import phone_of


def test_each_card_opens_the_fiche_that_is_printed_for_it(term, owner, client_of):
    term.has(minutes=20)
    plan, client = term.plan, client_of(owner)
    exercise = Activity(school_class=term.school_class, day=term.day(1), place="atsem")
    exercise.set_content(None, Need("share", 6))
    exercise.pupils = term.pupils[:5]
    shown = [ShownActivity(plan, each) for each in (exercise, *term.week(1, plan))]
    with_one = [each for each in shown if each.fiche]
    assert {each.activity.place for each in shown if not each.fiche_address} == {"tablets"}
    assert {each.fiche.lesson.leader for each in with_one} >= {"teacher", "atsem"}
    for each in with_one:
        lesson = client.get(each.fiche_address).context["fiche"].lesson
        printed = each.fiche.lesson
        assert (lesson.minutes, sum(lesson.tables)) == (20, len(each.activity.pupils))
        assert replace(lesson, seating=(), phases=()) == replace(printed, seating=(), phases=())
        assert printed.phases[0].name != "Rappeler la règle"
    today = client.get(reverse("planning:today", args=[term.school_class.pk]))
    assert with_one[1].fiche_address.replace("&", "&amp;") in today.text


def test_a_phone_reads_a_fiche_and_six_children_get_tables_that_suit_the_game(owner, school_class, pupils):
    page = phone_of(owner, school_class).get(reverse("catalogue:fiche", args=[school_class.pk, "sultan"]))
    assert "2 tables de 3 enfants" in page.text
    small_set = Version(game_named("dominos-classiques"), "PS")
    assert [*map(len, group_tables(range(6), small_set))] == [3, 3]


@pytest.mark.parametrize("tables", ["0", "3,x", "-1", "30,30", "²"])
def test_tables_that_no_class_has_are_refused(owner_client, school_class, tables):
    address = reverse("catalogue:fiche", args=[school_class.pk, "puce"])
    assert owner_client.get(address, {"tables": tables}).status_code == 400
