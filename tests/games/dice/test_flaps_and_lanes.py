"""Rulings and the bell in Fermez la boîte and La grande course."""

import pytest

from games.engine.options import SetupError
from tests.games.dice.scripted import Scripted

BOTH_ON_FOUR = "0 roll 3, 0 move 1, 1 roll 3, 1 move 1"


def stuck_on_43(seat):
    return f"{seat} roll 1 1, {seat} shut 2, {seat} roll 1 1"


def stuck_on_35(seat):
    return f"{seat} roll 4 4, {seat} shut 1 7, {seat} roll 1 1, {seat} shut 2, {seat} roll 1 1"


def test_any_number_of_flaps_may_make_the_total_and_the_screen_tells_none_apart():
    played = Scripted("fermez-la-boite", "0 roll 5 5")
    assert {"0 shut 9 1", "0 shut 4 3 2 1"} <= set(played.legal)
    assert {pick for decoy in played.prompt.decoys for pick in decoy.picks} == {
        f"cell:{n}" for n in range(1, 10)
    }


def test_a_shut_box_scores_nothing():
    moves = "0 roll 3 3, 0 shut 5 1, 0 roll 3 3, 0 shut 4 2, 0 roll 2 1, 0 shut 3"
    assert Scripted("fermez-la-boite", moves, 1, rounds=1, small=True).result == ((0,), (0,))


def test_when_everyone_passes_the_limit_together_the_lowest_wins():
    assert Scripted("fermez-la-boite", f"{stuck_on_43(0)}, {stuck_on_35(1)}", limit=5).result == (
        (43, 35),
        (1,),
    )


def test_a_player_on_the_limit_stays_in_and_one_above_it_keeps_their_score():
    played = Scripted("fermez-la-boite", f"{stuck_on_43(0)}, {stuck_on_35(1)}, {stuck_on_35(2)}", 3, limit=35)
    assert (played.result, played.state.turn) == (((43, 35, 35), None), 1)


def test_the_bell_does_not_count_the_flaps_of_an_unfinished_turn():
    assert Scripted("fermez-la-boite", f"{stuck_on_43(0)}, 1 roll 1 1, - bell").result == ((43, 0), (1,))


def test_a_lone_player_needs_a_number_of_rounds():
    with pytest.raises(SetupError, match="rounds"):
        Scripted("fermez-la-boite", "", 1)


def cells(played):
    return [
        [cell for cell, pawns in enumerate(lane) for _pawn in range(pawns)] for lane in played.state.lanes
    ]


def test_a_roll_that_moves_nothing_ends_the_turn_and_so_does_a_six():
    assert Scripted("grande-course", "0 roll 5, 1 roll 6, 1 enter").legal == ["0 roll [1-6]"]


@pytest.mark.parametrize(("capture", "expected"), [(False, [[4], [1]]), (True, [[1], [4]])])
def test_of_two_pawns_that_meet_one_goes_back_to_the_start(capture, expected):
    assert cells(Scripted("grande-course", BOTH_ON_FOUR, pawns=1, entered=True, capture=capture)) == expected


def test_a_pawn_that_passes_twelve_goes_back_to_the_start():
    moves = "0 roll 6, 0 move 1, 1 roll 1, 1 move 1, 0 roll 6, 0 move 7"
    assert cells(Scripted("grande-course", moves, pawns=1, entered=True)) == [[1], [2]]


def test_a_pawn_that_finishes_takes_its_companions_with_it():
    moves = "0 roll 6, 0 move 1, 1 roll 1, 1 move 1, " * 2 + "0 roll 5"
    assert Scripted("grande-course", moves, entered=True).robot == "0 move 7"
    assert Scripted("grande-course", f"{moves}, 0 move 7, - bell", entered=True).result == ((2, 0), (0,))
