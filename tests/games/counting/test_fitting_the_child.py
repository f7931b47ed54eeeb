"""A pupil's reach, need and targets choose her questions."""

from collections import Counter
from random import Random

import pytest

from games.counting.asking import Asking
from games.counting.help import helped
from games.counting.learner import Lately, Learner, Need
from games.counting.levels import Evidence
from games.counting.robot_questions import MAKERS, robot_question
from games.counting.skills import CORE_SKILLS, SECTIONS, SKILLS
from games.counting.spare_questions import meets, spare_question
from games.engine import speech
from tests.learners import practised


def spare(learner, roll=(3, 5), need=None):
    rng = Random(2)
    return list(filter(None, (spare_question(Asking(0, learner, rng, roll, need=need)) for _ in range(600))))


def test_a_game_asks_up_to_just_past_her_edge_and_seldom_beyond():
    rng = Random(0)
    assert not practised("MS").can_try("give", 9, rng)
    assert all(practised("MS", give=8).can_try("give", 9, rng) for _ in range(50))
    assert 5 < sum(practised("MS", give=2).can_try("give", 6, rng) for _ in range(100)) < 40


def test_spare_questions_go_to_the_need_then_the_targets_then_the_core_skills():
    learner = practised(targets=("decompose",), everywhere=6)
    asked = Counter(each.skill for each in spare(learner, need=Need("subtract", 6)))
    assert asked["subtract"] > asked["decompose"] > asked["count"] > asked["sequence"]
    assert set(CORE_SKILLS) <= asked.keys()


def test_a_skill_of_which_little_is_known_is_asked_more():
    asked = Counter(each.skill for each in spare(practised(count=9, give=9, compare=9)))
    assert asked["digit"] > 2 * asked["count"]


@pytest.mark.parametrize("reach", [2, 5, 9])
def test_spare_questions_are_at_her_edge_whatever_the_dice_show(reach):
    numbers = [each.number for each in spare(practised(everywhere=reach)) if each.skill in CORE_SKILLS]
    assert sum(abs(number - reach) <= 1 for number in numbers) > 0.9 * len(numbers)


def test_a_need_is_asked_in_its_own_band_even_of_a_child_at_its_foot():
    need = Need("give", 6)
    asked = [each for each in spare(practised("MS", give=3), need=need) if each.skill == "give"]
    assert sum(meets(each, need) for each in asked) > 0.8 * len(asked)


def test_no_total_is_asked_of_some_dice_only_and_the_robot_never_speaks_of_her_things():
    for question in spare(practised(targets=("add", "subtract", "decompose"), everywhere=7), (3, 4, 1, 2, 6)):
        assert question.task.by_robot or [figure.n for figure in question.task.exhibit] == [6]
        assert not any(say.startswith("Tu en as") for say in question.task.say)
        assert question.skill != "add" or {figure.style for figure in question.task.exhibit} == {"frame"}


@pytest.mark.parametrize("skill", MAKERS)
def test_the_robot_can_ask_every_number_with_voice_and_help(skill):
    rng = Random(0)
    for section in SECTIONS:
        for number in [*MAKERS[skill].numbers] * 5:
            question = robot_question(Asking(0, practised(section, everywhere=number), rng), skill, number)
            assert (question.skill, question.number) == (skill, number)
            assert question.choices > 1
            for task in (helped(question, tries, section, 1) for tries in range(4)):
                assert {*task.say, *(beat.say for beat in task.help if beat.say)} <= speech.registered()
                assert task.is_open(question.rights[0])


@pytest.mark.parametrize("section", SECTIONS)
def test_a_child_starts_each_gesture_on_an_easy_form(section):
    assert all(SKILLS[each.skill].forms[each.form].easy for each in spare(Learner(section)))


def test_her_edge_follows_her_answers_within_a_game():
    learner = practised("MS")

    def after(correct):
        lately = Lately()
        for _answer in range(3):
            lately = learner.noting(lately, Evidence("give", 5, 8, correct, "named", kind="heap"))
        return learner.updated(lately).edge("give").at

    assert after(correct=False) < learner.edge("give").at - 1
    assert after(correct=True) > learner.edge("give").at + 1
