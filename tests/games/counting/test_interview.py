"""An adult's questions: where they start, when they stop, and how they end."""

from datetime import date, timedelta

import pytest

from benchmarks.observing import measured
from games.counting.interview import MOST_QUESTIONS, Interview
from games.counting.levels import OBSERVED, Estimate, Estimator, Evidence
from games.counting.robot_questions import MAKERS
from games.counting.skills import SECTIONS, SKILLS

TODAY = date(2026, 9, 14)


def asked(interview, knows):
    """Return the finished interview of a pupil who never slips or guesses, and its numbers."""
    numbers = []
    while question := interview.question:
        numbers.append(question.number)
        interview = interview.after(correct=question.number <= knows)
    return interview, numbers


@pytest.mark.parametrize("section", SECTIONS)
@pytest.mark.parametrize(("guessed", "most"), [(True, 5), (False, 8)])
def test_few_questions_place_most_pupils_and_most_are_answered_right(section, guessed, most):
    # So few pupils move a figure by some points. The benchmark holds the limits themselves.
    found = measured(section, 150, guessed=guessed)
    assert found.questions <= most + 0.3
    assert found.within_one >= 0.84
    assert found.right >= 0.55
    assert found.ends_well >= 0.98


@pytest.mark.parametrize("section", SECTIONS)
@pytest.mark.parametrize("knows", [1, 2, 3, 6, 10, 20])
def test_it_starts_low_ends_on_a_success_and_gives_a_number_for_the_family(section, knows):
    ended, numbers = asked(Interview("give", section, Estimate()), knows)
    assert numbers[0] <= 3
    assert ended.outcomes[-1]
    assert ended.estimate.reach.value == pytest.approx(knows, abs=1 if knows <= 10 else 3)
    assert ended.estimate.reach.sure


@pytest.mark.parametrize(("section", "first"), [("MS", [2, 1]), ("GS", [3, 2, 1])])
def test_until_a_first_success_each_question_is_smaller(section, first):
    _ended, numbers = asked(Interview("give", section, Estimate()), 0)
    assert numbers[: len(first)] == first


@pytest.mark.parametrize("skill", SKILLS)
def test_in_every_skill_it_stops_for_a_pupil_who_knows_nothing_or_everything(skill):
    weak, numbers = asked(Interview(skill, "GS", Estimate()), 0)
    assert (weak.estimate.reach.value, len(numbers) <= 6) == (0, True)
    strong, numbers = asked(Interview(skill, "GS", Estimate()), 30)
    assert len(numbers) < MOST_QUESTIONS
    assert strong.estimate.reach.value >= 0.8 * MAKERS[skill].numbers[-1]


@pytest.mark.parametrize(("guess", "knows"), [(6, 4), (6, 8), (3, 10), (10, 2)])
def test_a_guess_that_is_checked_at_once_gives_way_to_what_was_seen(guess, knows):
    known = Estimator()
    known.note("give", guess, TODAY)
    ended, numbers = asked(Interview.on(TODAY, "give", "GS", known), knows)
    assert numbers[0] <= guess
    assert ended.estimate.reach.value == pytest.approx(knows, abs=1)


def test_on_a_later_day_the_questions_follow_the_pupil_and_the_note_stands():
    known = Estimator()
    known.note("give", 10, TODAY)
    ended, numbers = asked(Interview.on(TODAY + timedelta(days=7), "give", "GS", known), 3)
    assert numbers[-1] <= 3
    assert (ended.estimate.reach.value, ended.estimate.reach.disputed) == (10, pytest.approx(3, abs=1))


def test_a_tree_holds_the_questions_that_each_run_of_outcomes_would_bring():
    def check(branch, interview, depth):
        assert branch.question == interview.question
        ways = (
            (True, branch.if_right, branch.enough_if_right),
            (False, branch.if_wrong, branch.enough_if_wrong),
        )
        for correct, following, enough in ways:
            after = interview.after(correct=correct)
            assert enough == (after.question is None)
            assert (following is None) == (enough or depth == 1)
            if following:
                check(following, after, depth - 1)

    interview = Interview("add", "MS", Estimate(), seed="a")
    check(interview.tree(5), interview, 5)


@pytest.mark.parametrize("section", SECTIONS)
def test_a_printed_row_starts_low_and_climbs(section):
    numbers = [question.number for question in Interview("give", section, Estimate()).ladder(4)]
    assert numbers == sorted(set(numbers))
    assert numbers[0] <= 3


@pytest.mark.parametrize("knows", [1, 3, 8, 14])
def test_other_core_skills_shorten_an_interview_and_never_decide_its_number(knows):
    known = Estimator()
    known.note("give", 8, TODAY)
    ended, numbers = asked(Interview.on(TODAY, "count", "GS", known), knows)
    for number, correct in ended.asked:
        known.add(
            Evidence(
                "count", number, 3 if number <= 3 else 6, correct, "scattered", "observed", OBSERVED, TODAY
            )
        )
    assert known.reach("count") == ended.estimate.reach
    assert known.reach("count").value == pytest.approx(knows, abs=1 if knows <= 10 else 3)
    assert ended.outcomes[-1]
    assert knows != 8 or len(numbers) <= 5
