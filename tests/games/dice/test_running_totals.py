"""Rulings and the bell in the games of running totals."""

import pytest

from games.engine.options import SetupError
from tests.games.dice.scripted import Scripted


def test_an_evil_one_ends_the_turn_and_earlier_points_stay():
    played = Scripted("un-malefique", "0 roll 4, 0 roll 1")
    assert (played.result, played.legal) == (((4, 0), None), ["1 roll [1-6]"])


def test_nobody_pays_the_stake_after_a_tie_for_the_best_total():
    played = Scripted("un-malefique", "0 roll 4, 1 roll 4, 2 roll 2", 3, rolls=1, stake=3)
    assert played.result == ((10, 10, 10), None)


def test_the_bell_counts_a_turn_that_is_not_finished():
    assert Scripted("un-malefique", "0 roll 2, 0 roll 1, 1 roll 3, - bell").result == ((2, 3), (1,))


def test_at_the_bell_justice_goes_to_the_fewest_tokens():
    played = Scripted("justice", "0 roll 6, 1 roll 6, 2 roll 2, - bell", 3, rolls=1)
    assert played.result == ((4, 4, 5), (0, 1))


def test_in_quinze_the_fewest_rolls_win_a_tie_and_the_furthest_pays_even_on_the_same_total():
    played = Scripted("quinze", "0 roll 2, 0 roll 3, 0 stop, 1 roll 5, 1 stop")
    assert played.result == ((0, 10), (1,))


def test_in_quinze_a_whole_tie_goes_to_whoever_played_earlier():
    assert Scripted("quinze", "1 roll 5, 1 stop, 0 roll 5, 0 stop", first=1).result == ((0, 10), (1,))


def test_in_quinze_a_player_who_went_over_pays_the_gap():
    moves = "0 roll 5, 0 stop, 1 roll 4, 1 roll 3, 2 roll 1, 2 stop"
    assert Scripted("quinze", moves, 3, target=6, tokens=20).result == ((32, 18, 10), None)


def test_in_quinze_nobody_pays_if_everyone_went_over():
    assert Scripted("quinze", "0 roll 6, 1 roll 5", target=4).result == ((5, 5), None)


def test_in_quinze_going_over_bars_a_win_at_the_bell_for_that_round_only():
    assert Scripted("quinze", "0 roll 6, - bell", target=4).result == ((5, 5), (1,))
    assert Scripted("quinze", "0 roll 6, 1 roll 5, - bell", target=4).result == ((5, 5), (0, 1))


def test_the_robot_stops_near_the_limit_unless_it_is_behind():
    assert Scripted("quinze", "0 roll 6, 0 roll 6, 0 roll 1").robot == "0 stop"
    moves = "0 roll 6, 0 roll 6, 0 roll 2, 0 stop, 1 roll 6, 1 roll 6, 1 roll 1"
    assert Scripted("quinze", moves).robot == "1 roll [1-6]"


def test_nobody_wins_vingt_et_un_if_all_went_over():
    moves = "0 roll 6 6 6, 0 roll 2 2, 1 roll 6 6 6, 1 roll 6 6"
    assert Scripted("vingt-et-un", moves).result == ((22, 30), ())


def test_the_bell_leaves_out_a_total_past_twenty_one():
    assert Scripted("vingt-et-un", "0 roll 6 6 6, 0 roll 2 2, - bell").result == ((22, 0), (1,))


def test_vingt_et_un_can_forbid_stopping():
    assert Scripted("vingt-et-un", "0 roll 6 6 6", may_stop=False).legal == ["0 roll [1-6] [1-6]"]


@pytest.mark.parametrize(
    ("faces", "total", "living"),
    [("1 4 4 6", 10, 2), ("2 3 3 5", 3, 1), ("2 2 1 1", 6, 4), ("1 1 4 2", 3, 2)],
)
def test_a_die_makes_five_in_one_pair_at_most(faces, total, living):
    played = Scripted("des-morts", f"0 roll {faces}", fives=True)
    assert (played.result[0], played.legal) == ((total, 0), ["0 roll" + " [1-6]" * living])


def test_the_bell_follows_the_ranking_chosen_for_des_morts():
    assert Scripted("des-morts", "0 roll 2 5 6 1, - bell", lowest_wins=True).result == ((7, 0), (1,))


def test_the_leap_cannot_be_given_up_before_it_starts():
    assert "0 stop" not in Scripted("saut-de-la-mort", "0 target 30").legal


def test_at_the_bell_the_leap_goes_to_the_furthest_who_has_not_fallen():
    moves = "0 roll 6 6, 1 roll 4, 2 roll 3, 1 stop, 2 roll 5, - bell"
    assert Scripted("saut-de-la-mort", moves, 3, target=10).result == ((12, 4, 8), (2,))
    assert Scripted("saut-de-la-mort", "0 roll 6, 1 roll 4, 0 stop, - bell", target=10).result[1] == (0,)


def test_nobody_wins_the_leap_if_all_fall():
    assert Scripted("saut-de-la-mort", "0 roll 6 6, 1 roll 6 5", target=10).result == ((12, 11), ())


@pytest.mark.parametrize("target", [9, 51])
def test_the_leaps_target_goes_from_ten_to_fifty(target):
    with pytest.raises(SetupError, match="de 10 à 50"):
        Scripted("saut-de-la-mort", "", target=target)
