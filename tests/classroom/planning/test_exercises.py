"""The whole class's five minutes, and the exercises of groups whose need no game serves."""

import html
import re
from collections import defaultdict
from datetime import date
from itertools import pairwise
from statistics import median

import pytest
from django.urls import reverse

from classroom.classes.enrolment import NewPupil, enrol
from classroom.classes.models import Pupil
from classroom.classes.periods import monday_of
from classroom.planning import changes
from classroom.planning.exercises import for_the_class, of_the_day, sizes, variants
from classroom.planning.models import Activity
from classroom.planning.pages.shown import ShownActivity, shown_on
from classroom.planning.plan import Plan
from games.counting.learner import Need
from games.counting.objectives import OBJECTIVES
from games.exercises.catalogue import EXERCISES
from tests.every_table import every_row
from tests.page_forms import form_with


def of_sections(term, *sections):
    for index, section in enumerate(sections):
        Pupil.objects.filter(pk__in=[it.pk for it in term.pupils[index :: len(sections)]]).update(
            section=section
        )


def year(term):
    plan = Plan(term.school_class, date(2026, 9, 1))
    return plan, [day for period in plan.calendar.year(2026) for day in period.school_days]


def said(term, day):
    plan = term.plan
    return [
        each.say for variant in ShownActivity(plan, plan.together(day)).variants for each in variant.rounds
    ]


def page(term, client, name, **query):
    return client.get(reverse(name, args=[term.school_class.pk]), query)


@pytest.mark.parametrize("weekdays", [[0, 1], [0, 1, 3], [0, 1, 3, 4], [0, 1, 2, 3, 4]])
@pytest.mark.parametrize("section", ["PS", "MS", "GS"])
def test_every_week_has_two_problems_and_each_exercise_comes_back_within_a_month(term, section, weekdays):
    of_sections(term, section)
    term.has(weekdays=weekdays)
    plan, days = year(term)
    problems, weeks = defaultdict(list), defaultdict(list)
    for day in days:
        problems[monday_of(day)].append(plan.together(day).exercise.is_problem)
        for each in of_the_day(plan, day):
            weeks[each].append(plan.weeks.number(day))
    assert all(sum(week) == min(2, len(week)) for week in problems.values())
    assert set(weeks) == set(for_the_class([section]))
    for own in weeks.values():
        assert len(own) >= 7
        assert median(later - earlier for earlier, later in pairwise(own)) <= 4


@pytest.mark.parametrize("sections", [["PS"], ["MS"], ["GS"], ["PS", "MS", "GS"]], ids="-".join)
def test_a_year_of_the_plan_brings_every_pupil_to_each_objective_of_the_section(term, sections):
    of_sections(term, *sections)
    plan, days = year(term)
    met = defaultdict(set)
    for each in (it for day in days for it in shown_on(plan, day)):
        for objective, section in each.objectives:
            for pupil in (it for it in each.activity.pupils if it.section == section):
                met[pupil].add(objective.key)
    assert len(met) == len(term.pupils)
    for pupil, keys in met.items():
        assert keys == {key for key, each in OBJECTIVES.items() if each.expected(pupil.section)}


def test_an_outing_takes_the_five_minutes_and_leaves_the_week_its_two_problems(term):
    changes.set_day_aside(term.plan, term.day(1, 4), "Piscine")
    plan = term.plan
    assert plan.together(term.day(1, 4)) is None
    assert [plan.together(term.day(1, day)).exercise.is_problem for day in (0, 1, 3)] == [False, True, True]


@pytest.mark.parametrize("outing", [0, 1, 3, 4])
def test_a_week_that_was_printed_keeps_two_problems_after_an_outing(term, outing):
    of_sections(term, "PS", "MS", "GS")
    plan, days = term.plan, [term.day(1, day) for day in (0, 1, 3, 4)]
    assert len(said(term, days[0])) == 6
    for day in days:
        changes.fix(plan, plan.together(day))
    changes.set_day_aside(term.plan, term.day(1, outing), "Piscine")
    plan = term.plan
    held = {it.exercise for each in map(plan.together, days) if each for it in variants(plan, each)}
    assert sum(each.is_problem for each in held) == 2


def test_numbers_follow_each_section_as_of_monday_and_stay_once_stored(term):
    of_sections(term, "PS", "GS")
    term.note(term.pupils[1::2], 4, days_ago=3)

    def size(day):
        plan = term.plan
        return sizes(plan, plan.together(day), EXERCISES["closed-box"])

    assert size(term.day(1, 1)) == {"PS": 3, "GS": 5}
    plan = term.plan
    changes.fix(plan, plan.together(term.day(2, 1)))
    before = [said(term, term.day(week, 1)) for week in (1, 2)]
    term.note(term.pupils[1::2], 9)
    assert [said(term, term.day(week, 1)) for week in (1, 2)] == before
    assert size(term.day(3, 1)) == {"PS": 3, "GS": 10}


def test_done_five_minutes_change_nothing_in_the_ateliers_and_outlast_their_week(term):
    term.note(term.pupils, 6, days_ago=3)
    term.note(term.pupils[:2], 0, days_ago=2)
    changes.adopt_groups(term.plan)
    before = term.story(1), term.story(2)
    for day in (0, 1, 3, 4):
        plan = term.plan
        changes.mark(plan, plan.together(term.day(1, day)), "done")
    assert (term.story(1), term.story(2)) == before
    assert not any(each.is_done for each in term.week(1))
    term.go_to(3)
    enrol(term.school_class, [NewPupil("Nino")])
    assert len(term.plan.together(term.day(1)).pupils) == len(term.pupils)
    assert term.plan.together(term.day(2)) is None


def test_the_board_shows_what_the_card_says_and_stores_only_that_it_is_done(term, owner, client_of):
    of_sections(term, "MS", "GS")
    client = client_of(owner)
    card = page(term, client, "planning:today")
    rows = every_row()
    board = client.get(html.unescape(re.search(r'href="([^"]*)">Projeter', card.text)[1]))
    slides = board.context["slides"]
    assert {slide["title"][-2:] for slide in slides} == {"MS", "GS"}
    assert all(slide["say"] in html.unescape(card.text) for slide in slides)
    assert every_row() == rows
    form_with(board, "key").send(client, do="done")
    assert term.plan.together(term.day(1)).is_done


def test_a_section_with_no_screen_is_not_projected_to(term, owner, client_of):
    of_sections(term, "PS", "GS")
    client, key = client_of(owner), term.plan.together(term.day(1)).key
    term.has(screens={"PS": "none"})
    slides = page(term, client, "board:board", activity=key).context["slides"]
    assert {slide["title"][-2:] for slide in slides} == {"GS"}
    term.has(screens={"PS": "none", "GS": "none"})
    assert "Projeter" not in page(term, client, "planning:today").text
    assert page(term, client, "board:board", activity=key).status_code == 302


def test_the_teacher_changes_the_five_minutes_then_gives_them_back(term, owner, client_of):
    client, usual = client_of(owner), term.plan.together(term.day(1))
    form_with(page(term, client, "planning:change", key=usual.key), "instead").send(client, instead="fetch")
    assert "Un seul voyage" in page(term, client, "planning:period").text
    changes.release(term.plan.together(term.day(1)))
    assert term.plan.together(term.day(1)).exercise == usual.exercise


def test_a_need_that_no_game_serves_gets_an_exercise_with_the_teacher(term):
    of_sections(term, "GS")
    term.note(term.pupils, 10, days_ago=3)
    exercises = [each for week in (1, 2, 3, 4, 5) for each in term.week(week) if each.kind == "exercise"]
    assert {each.place for each in exercises if each.group} == {"teacher"}
    assert all(each.skill in each.exercise.topics for each in exercises)


def test_a_groups_exercise_is_stored_and_can_be_noted(term, owner, client_of):
    plan, activity = term.today("teacher")
    changes.change(plan, activity, None, Need("give", 6))
    assert Activity.objects.get().exercise_key == "fetch"
    text = page(term, client_of(owner), "planning:today").text
    card = re.search(r'(?s)data-place="teacher".*?</article>', text)[0]
    assert all(words in card for words in ("Un seul voyage", "juste assez", "tas de jetons", ">Noter<"))
