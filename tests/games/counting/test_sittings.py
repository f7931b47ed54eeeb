"""The estimator as time passes: off days, forgetting, growth, and the teacher's notes."""

from datetime import date, timedelta
from random import Random

import msgspec
import pytest

from benchmarks.levels import Steadiness, steadiness
from games.counting.learner import Learner
from games.counting.levels import OBSERVED, Estimator, Evidence, estimated
from games.counting.reach import Reach
from games.counting.skills import CORE_SKILLS

START = date(2026, 9, 7)


def week(number):
    return START + timedelta(weeks=number)


def sitting(when, knows, numbers=(1, 2, 3, 4, 6, 8) * 3, skill="give"):
    return [Evidence(skill, number, 6, number <= knows, day=week(when)) for number in numbers]


def followed(*reaches, estimator=None):
    """Return the reach after each sitting, two weeks apart."""
    estimator, told = estimator or Estimator(), []
    for index, knows in enumerate(reaches, 1):
        for answer in sitting(2 * index, knows):
            estimator.add(answer)
        told.append(estimator.reach("give"))
    return told


def noted(number):
    estimator = Estimator()
    estimator.note("give", number, START)
    return estimator


@pytest.mark.parametrize(
    ("knows", "told"),
    [
        ((6, 1, 6, 0, 6), [6, 6, 6, 6, 6]),
        ((6, 6, 6, 2, 2, 2), [6, 6, 6, 6, 2, 2]),
        ((2, 2, 8), [2, 2, 8]),
    ],
    ids=["off days", "forgets", "leaps"],
)
def test_a_fall_is_told_at_the_second_sitting_and_a_rise_at_once(knows, told):
    assert [reach.value for reach in followed(*knows)] == told


def test_pupils_who_have_forgotten_and_guess_are_noticed_by_their_second_sitting():
    rng, still = Random(2), 0
    for _pupil in range(100):
        known = [answer for when in range(3) for answer in sitting(when, 8)]
        guesses = [
            msgspec.structs.replace(answer, correct=rng.random() < 1 / 6)
            for when in (3, 4)
            for answer in sitting(when, 0, (1, 2, 3, 4) * 3)
        ]
        still += estimated(known + guesses).level("give", 3) == "acquired"
    assert still <= 2


def test_after_an_off_day_the_questions_go_back_to_the_pupils_number():
    estimator = estimated(sitting(0, 6) + sitting(1, 6) + sitting(2, 1))
    assert Learner.of("MS", estimator, day=week(2)).edge("give").at < 2
    assert Learner.of("MS", estimator, day=week(3)).edge("give").at > 4


def test_time_alone_raises_no_number():
    small = [answer for when in range(1, 30) for answer in sitting(when, 4, (1, 2))]
    lucky = [Evidence("give", 12, 6, True, day=START)]
    assert estimated(lucky + sitting(0, 4, (3, 4, 5, 6) * 4) + small).reach("give").value == 4


def test_a_note_is_believed_in_place_of_what_came_before():
    estimator = estimated(sitting(0, 8))
    estimator.note("give", 3, week(1))
    assert estimator.reach("give") == Reach.of_note(3)


def test_a_note_never_caps_the_number_or_the_questions():
    estimator = noted(3)
    (reach,) = followed(8, estimator=estimator)
    assert (reach.value, reach.sure, reach.noted) == (8, True, False)
    assert Learner.of("PS", estimator).edge("give").at >= 8


def test_a_low_note_holds_back_few_pupils_who_are_mostly_right_far_above_it():
    rng, held_back = Random(4), 0
    for _pupil in range(100):
        with_note, without = noted(3), Estimator()
        for when in range(1, 6):
            for number in rng.choices(range(6, 13), k=6):
                answer = Evidence("give", number, 4, rng.random() < 0.7, day=week(when))
                with_note.add(answer)
                without.add(answer)
        alone = without.reach("give")
        held_back += alone.sure and with_note.reach("give").value < alone.value - 1
    assert held_back <= 3


def test_following_the_answers_gives_no_number_that_only_the_note_suggested():
    estimator = noted(25)
    for answer in sitting(1, 0, (22, 24) * 4):
        estimator.add(answer)
    estimator.lift_note("give")
    assert estimator.reach("give").certainty == "to-confirm"


def test_one_lucky_answer_does_not_move_a_note():
    estimator = noted(3)
    estimator.add(Evidence("give", 6, 4, True, day=week(20)))
    assert estimator.reach("give") == Reach.of_note(3)


def test_answers_that_show_less_leave_the_note_to_be_checked_until_they_agree():
    estimator = noted(6)
    told = followed(2, 2, estimator=estimator)
    assert [(reach.value, reach.sure, reach.disputed) for reach in told] == [(6, True, 2)] * 2
    assert Learner.of("GS", estimator).edge("give").at < 3
    for answer in sitting(9, 6):
        estimator.add(answer)
    assert estimator.reach("give") == Reach.of_note(6)


def test_a_note_beyond_the_last_band_stands():
    assert followed(8, estimator=noted(50))[0].value == 50


def test_there_are_two_ways_to_have_no_number():
    estimator = estimated([Evidence("give", 3, 6, True, setting="helped")])
    assert [estimator.reach(skill).certainty for skill in ("give", "add")] == ["to-confirm", "not-seen"]


def test_three_successes_and_one_with_help_say_what_was_seen():
    seen = [Evidence("give", number, 6, True, "named", "observed", OBSERVED) for number in (2, 3, 4)]
    helped = Evidence("give", 6, 6, False, "named", "helped", OBSERVED)
    assert estimated([*seen, helped]).reach("give").value == 4


def test_an_answer_moves_no_number_of_a_skill_that_was_not_asked_that_day():
    estimator = estimated(sitting(0, 4, (3, 4, 6, 4, 8)))
    before = estimator.reach("give")
    for answer in sitting(1, 1, skill="count") + sitting(1, 1, skill="digit"):
        estimator.add(answer)
    assert estimator.reach("give") == before


def test_a_skill_that_is_apart_from_the_others_keeps_its_own_number():
    others = [answer for skill in ("count", "compare", "digit") for answer in sitting(0, 8, skill=skill)]
    assert estimated(others + sitting(0, 2, (1, 2, 3, 4) * 2)).reach("give").value == 2


def test_steadiness_counts_falls_withdrawals_and_trials_foretold():
    forgets = [answer for when, knows in enumerate((6, 2, 2)) for answer in sitting(when, knows)]
    assert steadiness([forgets]) == Steadiness(steps=2, falls=1, withdrawals=1, foretold=0.5)


def test_settling_once_for_each_sitting_gives_what_adding_each_answer_does():
    rng, added, settled = Random(0), Estimator(), Estimator()
    for number in range(8):
        for _answer in range(15):
            skill, kind = rng.choice([*CORE_SKILLS, "add"]), rng.choice(["choice", "choice", OBSERVED])
            answer = Evidence(skill, rng.randint(1, 9), 4, rng.random() < 0.7, kind=kind, day=week(number))
            added.add(answer)
            settled.read(answer)
        settled.settle()
        assert settled == added
