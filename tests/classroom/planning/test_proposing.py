"""What is proposed to each group, day after day."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from classroom.classes.models import Absence, Pupil
from classroom.classes.week import PLACES
from classroom.evidence.models import Answer
from classroom.planning import changes
from classroom.planning.models import HELP_PLACES, Help, PlanSettings
from classroom.planning.needs import morning_of
from games.counting.skills import CORE_SKILLS
from games.demands import band_worked, is_within_reach, rehearsal_of
from tests.every_table import every_row
from tests.seated import more_pupils


def games_of(activities):
    return [each.version for each in activities if each.kind == "game"]


def one_group(term, **week):
    """Keep six pupils, who meet the teacher every day."""
    Pupil.objects.filter(pk__in=[pupil.pk for pupil in term.pupils[6:]]).delete()
    term.has(places=["teacher"], **week)
    return term.pupils[:6]


def test_each_group_goes_through_every_place_once_a_week(term):
    term.note(term.pupils, 5, days_ago=3)
    term.do(1)
    turns = Counter((each.name, each.place) for each in term.week(2))
    assert turns == {(group.name, place): 1 for group in term.plan.groups for place in PLACES}
    assert len({(each.day, each.name) for each in term.week(2)}) == 16


def test_five_groups_take_equal_turns_with_the_teacher(term):
    more_pupils(term.school_class, 10)
    term.has(places=["teacher"])
    turns = Counter(each.name for week in range(1, 6) for each in term.week(week))
    assert list(turns.values()) == [4] * 5


def test_nothing_is_proposed_in_the_holidays(term):
    assert [bool(term.plan.on(term.day(week))) for week in range(5, 9)] == [True, False, False, True]


def test_looking_stores_nothing(term):
    newcomer = more_pupils(term.school_class, 1)[0]
    term.plan.standings  # noqa: B018
    before = every_row()
    plan = term.plan
    assert newcomer in {pupil for each in term.week(3, plan) for pupil in each.pupils}
    plan.suggestions(), plan.alternatives(plan.on(plan.today)[0])
    assert every_row() == before
    term.go_to(2)
    assert term.week(1) == []


def test_the_week_stays_as_printed_while_answers_and_absences_arrive(term):
    term.note(term.pupils, 5, days_ago=3)
    printed = [term.story(week) for week in (1, 2, 3)]
    Absence.objects.bulk_create(Absence(pupil=pupil, day=term.day(1)) for pupil in term.pupils[:12])
    assert [term.story(week) for week in (1, 2, 3)] == printed
    term.note(term.pupils[:9], 0)
    Absence.objects.all().delete()
    for weekday in (0, 1, 3):
        term.go_to(1, weekday)
        plan = term.plan
        for each in plan.on(plan.today):
            changes.mark(plan, each, "done")
        assert term.story(1) == printed[0]
    assert term.story(2) != printed[1]


def test_a_recurring_mistake_counts_from_the_next_morning(term):
    pupil = one_group(term)[0]
    wrong = {
        "game": "",
        "form": "named",
        "kind": "observed",
        "setting": "observed",
        "choices": 9,
        "correct": False,
    }
    detail = '{"offered": [1, 2, 3, 4, 5, 6, 7, 8, 9]}'
    for weekday in (0, 1):
        term.go_to(1, weekday)
        for _answer in range(6):
            term.clock.now += 10
            Answer.objects.create(
                pupil=pupil,
                time=timezone.now(),
                skill="give",
                number=4,
                expected=4,
                given=5,
                detail=detail,
                **wrong,
            )
    summary = next(it for it in term.plan.standings if it.pupil == pupil).summary
    mornings = [morning_of(term.day(1, weekday)) for weekday in range(3)]
    assert [summary.mistaken_skills(morning) for morning in mornings] == [(), ("give",), ("give",)]


def test_a_place_with_no_adult_gets_only_a_game_that_was_played(term):
    term.note(term.pupils, 5, days_ago=3)
    known = set()
    for each in (it for week in range(1, 6) for it in term.week(week)):
        if each.place in {"alone", "tablets"}:
            assert (each.name, each.version) in known
        known.add((each.name, each.version))
    assert "alone" in {each.place for each in term.plan.on(term.day(1, 1))}
    term.go_to(1, 1)
    assert "alone" not in {each.place for each in term.plan.on(term.day(1, 1))}


@pytest.mark.parametrize("section", ["PS", "MS", "GS"])
def test_a_new_class_neither_keeps_to_one_game_nor_changes_at_every_turn(term, section):
    Pupil.objects.update(section=section)
    plan = term.plan
    for group in plan.groups:
        weeks = [[it.game for it in term.week(week, plan, of=group.name)] for week in range(1, 6)]
        assert all(max(Counter(games).values()) <= 3 and len(set(games)) >= 2 for games in weeks)
        assert 3 <= len({game for games in weeks for game in games} - {"bilan"}) <= 8


def test_a_class_of_two_sections_has_a_second_game_in_its_second_week(term):
    Pupil.objects.filter(pk__in=[pupil.pk for pupil in term.pupils[:12]]).update(section="GS")
    term.do(1)
    for group in term.plan.groups:
        games = {it.place: it.game for it in term.week(2, of=group.name)}
        assert games["teacher"] != games["atsem"]


@pytest.mark.parametrize("sections", ["MS GS", "PS MS GS"])
def test_each_section_of_a_new_class_begins_at_its_own_step(term, sections):
    sections = sections.split()
    for index, pupil in enumerate([*term.pupils, *more_pupils(term.school_class, 2)]):
        Pupil.objects.filter(pk=pupil.pk).update(section=sections[index % len(sections)])
    games = [each for each in term.week(1) if each.kind == "game"]
    bands = {(each.pupils[0].section, band_worked(each.version, each.skill)) for each in games}
    assert bands == {(section, {"PS": 3, "MS": 6, "GS": 10}[section]) for section in sections}
    assert len({each.game for each in games}) == 2


@pytest.mark.parametrize("places", [["tablets", "alone"], list(PLACES)])
@pytest.mark.parametrize(("section", "number"), [("PS", 1), ("MS", 2), ("MS", 4), ("GS", 5)])
def test_a_game_on_paper_is_for_a_skill_that_its_own_rules_call_on(term, section, number, places):
    Pupil.objects.update(section=section)
    term.note(term.pupils, number, days_ago=3)
    term.has(places=places)
    plan = term.plan
    games = [it for week in range(1, 6) for it in term.week(week, plan) if it.kind == "game"]
    on_paper = [each for each in games if each.place != "tablets"]
    aims = {(each.version, each.skill) for each in on_paper}
    aims |= {(it.version, it.need.skill) for it in plan.alternatives(on_paper[0])}
    assert all(rehearsal_of(version).numbers.get(skill, 0) > 1 for version, skill in aims)


def test_with_tablets_alone_new_games_come_there(term):
    term.has(places=["tablets"])
    assert [each.kind for week in (1, 2) for each in term.week(week)] == ["bilan"] * 4 + ["game"] * 4


def test_a_section_with_no_tablets_is_never_planned_on_them(term):
    Pupil.objects.filter(pk__in=[pupil.pk for pupil in term.pupils[:6]]).update(section="PS")
    term.has(screens={"PS": "board"})
    sections = {
        (pupil.section, each.place) for week in (1, 2) for each in term.week(week) for pupil in each.pupils
    }
    assert {("PS", "teacher"), ("MS", "tablets")} <= sections
    assert ("PS", "tablets") not in sections


def test_a_week_that_was_missed_is_proposed_again(term):
    term.note(term.pupils, 4, days_ago=3)
    missed = [line[1:] for line in term.story(1)]
    term.go_to(2)
    assert [line[1:] for line in term.story(2)] == missed
    assert not any(each.is_done or each.last_play for each in term.plan.on(term.day(2)))


def test_a_group_climbs_only_when_its_answers_say_so(term):
    pupils = one_group(term)
    term.note(pupils, 6, give=2, days_ago=3)
    games = (each for week in (1, 2, 3) for each in term.do(week) if each.version)
    assert {each.version.step for each in games if each.skill == "give"} == {1}
    term.go_to(3, 4)
    term.note(pupils, give=4)
    term.go_to(4)
    assert {each.version.step for each in term.week(4) + term.week(5) if each.skill == "give"} == {2}


def test_no_bilan_comes_two_weeks_running(term):
    bilans = [
        (each.name, week) for week in (1, 2, 3, 4, 5, 8, 9) for each in term.do(week) if each.kind == "bilan"
    ]
    assert sorted(bilans) == sorted((group.name, week) for group in term.plan.groups for week in (1, 9))


def test_a_bilan_that_was_missed_comes_at_the_groups_next_turn_on_the_tablets(term):
    one_group(term)
    term.has(places=["tablets"])
    assert [each.kind for each in term.week(1)] == ["bilan", "game", "game", "game"]
    term.go_to(1, 1)
    assert [each.kind for each in term.week(1)] == ["bilan", "bilan", "game", "game"]


def test_no_bilan_comes_again_in_groups_that_were_made_again(term):
    term.do(1)
    for start, group in enumerate(term.plan.groups):
        group.row.pupils.set(term.pupils[start::4])
    assert {each.kind for each in term.week(2)} == {"game"}


def test_a_gs_pupil_who_cannot_give_one_token_plays_within_reach(term):
    Pupil.objects.update(section="GS")
    term.note(term.pupils[1:], 9, days_ago=3)
    term.note(term.pupils[:1], 0, days_ago=3)
    own = [it for week in (1, 2) for it in term.week(week) if term.pupils[0] in it.pupils]
    assert games_of(own)
    assert all(is_within_reach(version, dict.fromkeys(CORE_SKILLS, 0)) for version in games_of(own))


@pytest.mark.parametrize("places", [["teacher"], list(PLACES)])
def test_one_weak_pupil_has_her_game_every_other_week_and_her_group_keeps_its_level(term, places):
    Pupil.objects.update(section="GS")
    term.has(places=places)
    weak = term.pupils[0]
    term.note(term.pupils[1:], 8, days_ago=3)
    term.note([weak], 0, days_ago=3)
    weeks = [[it for it in term.do(week) if it.group and weak in it.pupils] for week in range(1, 6)]
    for first, second in pairwise(weeks):
        games = [each for each in first + second if each.version]
        small = [each for each in games if band_worked(each.version, each.skill) < 10]
        assert "Constituer jusqu’à 3" in {each.aim.replace("\xa0", " ") for each in small}
        assert sum(each.place in {"teacher", "atsem"} for each in small) <= 1


@pytest.mark.parametrize("places", [["teacher"], list(PLACES)])
@pytest.mark.parametrize("is_confirmed", [False, True])
def test_no_clear_need_waits_more_than_two_weeks(term, places, is_confirmed):
    rng = Random(int(is_confirmed))
    term.has(places=places)
    changes.adopt_groups(term.plan)
    weak = {pupil: rng.choice([*CORE_SKILLS, "sequence"]) for pupil in rng.sample(term.pupils, 10)}
    for pupil in term.pupils:
        term.note([pupil], 6, days_ago=3, **({weak[pupil]: rng.randint(0, 2)} if pupil in weak else {}))
    weeks = []
    for week in (1, 2, 3, 4, 5, 8, 9):
        weeks.append(term.do(week))
        for pupil, skill in weak.items() if is_confirmed else ():
            term.note([pupil], days_ago=3, **{skill: pupil.notes.filter(topic=skill).last().reach})
    assert Help.objects.exists() == is_confirmed
    for first, second in pairwise(weeks):
        met = {(pupil, each.skill) for each in first + second for pupil in each.pupils}
        assert set(weak.items()) <= met
    sittings = [each for week in weeks for each in week if each.place in HELP_PLACES]
    assert sittings
    assert all(1 <= len(each.pupils) <= 3 and set(each.pupils) <= weak.keys() for each in sittings)


def test_a_shared_need_that_no_game_serves_is_an_exercise_with_an_adult(term):
    term.note(term.pupils, 6, sequence=2, days_ago=3)
    exercises = [each for each in term.week(1) if each.kind == "exercise"]
    assert {each.skill for each in exercises} == {"sequence"}
    assert {each.place for each in exercises} <= {"teacher", "atsem"}
    assert len({each.name for each in exercises}) == 4


@pytest.mark.parametrize(("section", "number"), [("PS", 0), ("PS", 10), ("MS", 30), ("GS", 3), ("GS", 30)])
def test_every_turn_with_the_teacher_is_filled_and_has_no_stakes(term, section, number):
    one_group(term)
    Pupil.objects.update(section=section)
    term.note(Pupil.objects.all(), number, days_ago=3)
    plan = term.plan
    turns = [each for week in range(1, 6) for each in term.week(week, plan) if each.place == "teacher"]
    assert len(turns) == 20
    assert len({each.game for each in turns}) > 1
    assert not any(version.game(version.tables[0]).has_stakes() for version in games_of(turns))


def test_stakes_come_if_the_teacher_asks_and_a_game_can_be_left_out(term):
    pupils = one_group(term)
    Pupil.objects.update(section="GS")
    term.note(pupils, 10, compare=7, days_ago=3)
    PlanSettings.objects.create(school_class=term.school_class, stakes=True, left_out=["gain-du-roi"])
    games = games_of(each for week in range(1, 6) for each in term.week(week))
    assert any(version.game(version.tables[0]).has_stakes() for version in games)
    assert "gain-du-roi" not in {version.slug for version in games}


def test_a_period_takes_as_many_queries_as_two_weeks(term):
    term.do(1)
    counts = []
    for days in (14, 60):
        with CaptureQueriesContext(connection) as queries:
            plan = term.plan
            for day in range(days):
                plan.on(term.day(2, day))
        counts.append(len(queries))
    assert counts[1] == counts[0]
