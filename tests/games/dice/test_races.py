"""Rulings and the bell in the races to roll ones, and on the track with traps."""

from tests.games.dice.scripted import Scripted

FOUR_ONES = "0 roll 1, 1 roll 1, " * 3 + "0 roll 1"


def test_the_first_to_halfway_sprints_at_once_for_three_rolls():
    assert Scripted("marathon", f"{FOUR_ONES}, 0 roll 2, 0 roll 2", target=6).state.turn == 0
    assert Scripted("marathon", f"{FOUR_ONES}, 0 roll 2, 0 roll 2, 0 roll 2", target=6).state.turn == 1


def test_nobody_else_sprints_and_nobody_sprints_twice():
    moves = f"{FOUR_ONES}, 0 roll 2, 0 roll 2, 0 roll 2, 1 roll 1, 0 roll 2"
    assert Scripted("marathon", moves, target=6).state.turn == 1


def test_at_the_bell_the_most_ones_win():
    assert Scripted("vingt-et-unieme", "0 roll 6, 1 roll 1, - bell").result == ((0, 1), (1,))


def test_a_ten_that_is_the_finish_wins():
    assert Scripted("puce-a-chicanes", "0 roll 6, 1 roll 1, 0 roll 4", target=10).result == ((10, 1), (0,))


def test_a_trap_sends_the_flea_back_once():
    moves = "0 roll 6, 1 roll 1, 0 roll 6, 1 roll 1, 0 roll 6, 1 roll 1, 0 roll 2, - bell"
    assert Scripted("puce-a-chicanes", moves).result == ((10, 3), (0,))
