"""Mistakes are named when they recur, and only then."""

from random import Random

import pytest

from benchmarks.levels import share_named
from games.counting.mistakes import PATTERNS, WINDOW, Attempt, Mistakes, Recurring

CELLS = tuple(range(1, 13))


def named(attempts):
    mistakes = Mistakes()
    for attempt in attempts:
        mistakes.add(attempt)
    return list(mistakes.recurring())


@pytest.mark.parametrize("mistake", PATTERNS)
def test_a_mistake_is_found_in_those_who_have_it_and_not_in_those_who_guess(mistake):
    assert share_named(mistake, 40, Random(5), has_it=True) >= 0.8
    assert share_named(mistake, 120, Random(5), has_it=False) <= 0.05


def test_counting_the_starting_cell_falls_short_in_either_direction():
    forward, back = (
        Attempt("track", False, 7, 6, 3, (4, 3), CELLS),
        Attempt("track", False, 4, 5, 3, (7, -3), CELLS),
    )
    other = Attempt("track", False, 7, 11, 3, (4, 3), CELLS)
    assert named([forward, back] * 3 + [other]) == [Recurring("starting-cell", "track", 6, 7)]


def test_a_mistake_that_the_child_has_outgrown_is_forgotten():
    wrong, right = Attempt("give", False, 3, 7, 3, (), CELLS[:7]), Attempt("give", True, 3, 3, 3)
    assert named([wrong] * 8) == [Recurring("whole-heap", "give", 8, 8)]
    assert named([wrong] * 8 + [right] * WINDOW) == []


def test_the_only_wrong_choice_on_offer_names_nothing():
    assert named([Attempt("count", False, 1, 2, 3, (), (1, 2))] * 20) == []


def test_a_quick_child_who_is_right_is_not_hasty():
    assert named([Attempt("count", index % 10 > 0, None, None, 0.6) for index in range(100)]) == []
