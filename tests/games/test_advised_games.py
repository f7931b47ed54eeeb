"""The game that is advised for a need really asks it."""

from random import Random
from statistics import mean

import pytest

from games.advice.measuring import PROMISED, questions_on
from games.advice.picks import every_need, key_of, picks_for
from games.counting.learner import Need


@pytest.mark.parametrize(
    ("section", "need"), [pytest.param(*each, id=key_of(*each)) for each in every_need()]
)
def test_each_child_is_asked_eight_questions_on_the_need_in_a_quarter_of_an_hour(section, need):
    """If this fails after a change to the games or the questions, run scripts/measure_games.py."""
    rng = Random(11)
    for pick in picks_for(section, need):
        for children in (1, 4):
            assert min(questions_on(need, pick, section, (children, False), rng)) >= PROMISED, pick
        assert mean(questions_on(need, pick, section, (4, True), rng)) >= PROMISED, pick


@pytest.mark.parametrize(
    ("section", "need", "slug"),
    [
        ("PS", Need("give", 3), "gain-du-roi"),
        ("MS", Need("give", 6), "gain-du-roi"),
        ("MS", Need("track", 6), "puce"),
    ],
)
def test_a_game_whose_own_gesture_is_the_need_comes_first(section, need, slug):
    assert picks_for(section, need)[0].slug == slug


def test_the_die_is_set_to_the_need():
    def faces(section, band):
        return picks_for(section, Need("give", band))[0].for_children(4).faces

    assert (faces("MS", 3), faces("GS", 3), faces("GS", 6)) == (3, 3, 6)
