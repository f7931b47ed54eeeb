"""A pupil's levels and targets choose their questions."""

from collections import Counter
from random import Random

import pytest

from games.counting.asking import Asking
from games.counting.learner import Learner
from games.counting.questions import question_on_roll


def asked(learner, roll=(3, 5)):
    rng = Random(2)
    return Counter(question_on_roll(Asking(0, learner, rng, roll)).skill for _ in range(400))


def test_on_one_roll_a_beginner_matches_a_quantity_while_another_child_adds():
    assert asked(Learner("PS"))["add"] == 0
    assert asked(Learner("PS")).most_common(1)[0][0] == "recognise"
    ahead = Learner("GS", {skill: {3: "acquired", 6: "acquired"} for skill in ("recognise", "digit")})
    assert asked(ahead).most_common(1)[0][0] == "add"


def test_the_next_band_opens_once_one_is_acquired():
    rng = Random(0)
    assert not Learner("MS").can_try("give", 8, rng)
    assert Learner("MS", {"give": {6: "acquired"}}).can_try("give", 8, rng)
    assert not Learner("MS", {"give": {6: "acquired"}}).can_try("give", 11, rng)


def test_a_band_that_fails_is_asked_less_often_but_still_asked():
    rng, failing = Random(0), Learner("MS", {"give": {6: "not-yet"}})
    assert 10 < sum(failing.can_try("give", 5, rng) for _ in range(100)) < 50


def test_an_old_failure_below_does_not_close_a_band_that_is_acquired():
    rng, learner = Random(0), Learner("MS", {"give": {3: "not-yet", 6: "acquired"}})
    assert all(learner.can_try("give", 5, rng) for _ in range(50))


def test_target_skills_come_first():
    assert asked(Learner("MS", targets=("give",))).most_common(1)[0][0] == "give"


def test_a_success_that_is_old_is_asked_about_again():
    levels = {"digit": {6: "acquired"}}
    fresh, old = Learner("MS", levels), Learner("MS", levels, old=(("digit", 6),))
    assert asked(old, (5,))["digit"] > 2 * asked(fresh, (5,))["digit"] > 0


@pytest.mark.parametrize("skill", ["give", "count", "digit", "sequence", "decompose", "subtract"])
def test_a_target_that_is_acquired_up_to_six_is_asked_beyond_the_die(skill):
    rng, learner = Random(2), Learner("GS", {skill: {3: "acquired", 6: "acquired"}}, (skill,))
    questions = [question_on_roll(Asking(0, learner, rng, (2,))) for _ in range(200)]
    assert {question.number for question in questions if question.skill == skill} >= {7, 8, 9, 10}
