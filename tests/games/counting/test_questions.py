"""Questions need number, fit the pupil, and give nothing away."""

from collections import Counter
from random import Random

import pytest

from games.counting.asking import Asking
from games.counting.puzzles import move_question
from games.counting.questions import question_on
from games.counting.skills import SKILLS
from games.counting.tasks import Task
from games.engine import facts
from games.engine.moves import Move
from games.engine.prompts import Fit, Gesture, Prompt
from tests.learners import practised


def many(fact, section="GS", roll=(), levels=None, **conditions):
    rng, learner = Random(0), practised(section, **levels or {})
    return [question_on(fact, Asking(0, learner, rng, roll, **conditions)) for _ in range(400)]


@pytest.mark.parametrize(
    ("fact", "skill", "expected"),
    [
        (facts.Gained(0, 5), "give", 5),
        (facts.Counted(0, 14), "count", 14),
        (facts.Found(0, 4, (1, 2, 3, 4, 5, 6)), "digit", 4),
        (facts.Added(0, (3, 4)), "add", 7),
        (facts.Added(0, (3,), start=9), "add", 12),
        (facts.Multiplied(0, 3, 4), "groups", 12),
        (facts.Shared((0, 1, 2), 9), "share", 3),
        (facts.Removed(0, 9, 4), "subtract", 5),
        (facts.Completed(0, 8, 11), "decompose", 3),
        (facts.Moved(0, 7, 11, 30), "track", 11),
        (facts.Sought(0, 6, 5), "sequence", 5),
        (facts.Compared(((0, 4), (1, 9), (2, 7)), "tokens", fewest=True), "compare", 4),
    ],
)
def test_a_fact_raises_its_own_question_with_one_right_answer_and_a_hard_form(fact, skill, expected):
    questions = [question for question in many(fact) if question.skill == skill]
    assert len(questions) > 350
    for question in questions:
        task = question.task
        assert question.expected == expected
        assert [question.given(right) for right in question.rights] == [expected]
        assert task.is_open(question.rights[0])
        assert 1 < question.choices <= len(task.taps)
    assert any(not SKILLS[skill].forms[question.form].easy for question in questions)


def test_the_right_choice_has_no_favourite_place_or_rank():
    questions = many(facts.Counted(0, 9))
    values = [[button.figure.n for button in question.task.buttons] for question in questions]
    for order in (values, map(sorted, values)):
        places = Counter(each.index(9) for each in order)
        assert len(places) == 4
        assert max(places.values()) < 130


def test_one_die_alone_is_among_the_wrong_totals():
    for question in many(facts.Added(0, (5, 6))):
        assert {5, 6} & {button.figure.n for button in question.task.buttons}


def test_the_heap_is_always_larger_than_what_is_taken():
    assert all(question.task.heap > 6 for question in many(facts.Gained(0, 6)))


def test_paying_all_that_one_has_is_no_evidence():
    assert {question.choices for question in many(facts.Paid(0, 3, 3)) if question.skill == "give"} == {1}


def test_length_is_no_clue_in_the_harder_comparison():
    spread = [each for each in many(facts.Compared(((0, 5), (1, 6)), "tokens")) if each.form == "spread"]
    longer = [each.task.buttons[1].figure.span > each.task.buttons[0].figure.span for each in spread]
    assert 0.4 < sum(longer) / len(longer) < 0.6


def test_the_youngest_compare_only_what_is_clear_at_a_glance_and_meet_no_zero():
    assert all(many(facts.Compared(((0, 2), (1, 5)), "tokens"), "PS"))
    assert not any(many(facts.Compared(((0, 4), (1, 5)), "tokens"), "PS"))
    assert not any(many(facts.Compared(((0, 0), (1, 3)), "tokens"), "PS"))
    assert not any(many(facts.Removed(0, 2, 2), "PS"))


def test_work_beyond_reach_is_not_asked_until_she_is_near_it():
    assert not any(many(facts.Multiplied(0, 6, 6)))
    assert not any(many(facts.Gained(0, 5), "PS"))
    assert any(many(facts.Gained(0, 5), "PS", levels={"give": 4}))


def test_only_what_was_just_thrown_is_drawn_as_dice():
    def styles(roll):
        return {
            figure.style for each in many(facts.Added(0, (3, 4)), roll=roll) for figure in each.task.exhibit
        }

    assert styles((4, 3)) == {"die"}
    assert styles((6, 6)) == styles(()) == {"frame"}


@pytest.mark.parametrize(
    ("rights", "number"),
    [(["end:left"], 1), (["end:right"], 6), (["end:left", "end:right"], 1), (["stock"], 6)],
)
def test_a_domino_counts_for_the_smallest_end_that_she_could_match(rights, number):
    prompt = Prompt("", {Gesture(tap): Move(0, "x") for tap in rights}, work=Fit((1, 6), ()))
    assert move_question(Asking(0, practised(), Random(0)), prompt, Task(0, ())).number == number


def test_a_real_die_is_never_said_to_be_covered():
    assert {each.form for each in many(facts.Gained(0, 4), roll=(4,), real_dice=True)} == {"visible"}


def test_a_die_that_shows_a_digit_has_its_number_said():
    assert {each.task.say[-1:] for each in many(facts.Gained(0, 4), roll=(4,), faces="digits")} == {
        ("Prends quatre jetons.",)
    }
