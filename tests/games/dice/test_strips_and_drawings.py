"""Rulings and the bell in the games of hearts, strips, staircases and pigs."""

import pytest

from games.engine.facts import Found, Sought
from games.engine.moves import IllegalMoveError
from games.engine.prompts import Gesture
from tests.games.dice.scripted import Scripted


def test_a_gift_skips_a_neighbour_who_has_the_number():
    assert Scripted("grand-coeur", "0 roll 1, 1 roll 1, 2 roll 2, 0 roll 1", 3).result == ((1, 1, 2), None)


def test_a_box_is_crossed_only_once_the_child_has_found_it():
    found = next(each for each in Scripted("douze-barre", "0 roll 3 4").effects if type(each.fact) is Found)
    assert (found.before.crossed[0], found.after.crossed[0]) == ((), (7,))


def test_a_total_already_crossed_ends_the_turn():
    assert Scripted("douze-barre", "0 roll 3 4, 0 roll 6 1, 1 roll 1 1, - bell").result == ((1, 1), (0, 1))


def test_progression_needs_its_top_number_twice():
    moves = "0 roll 1, 1 roll 2, 0 roll 2, 1 roll 2, 0 roll 3, 1 roll 2, 0 roll 2"
    assert Scripted("progression", moves, faces=3).result == ((3, 0), None)


def test_the_next_number_is_not_shown_before_the_child_has_named_it():
    sought = Scripted("progression", "0 roll 1").effects[-1]
    assert (sought.fact, sought.before.scores) == (Sought(0, 1, 2), (0, 0))


def test_a_handful_of_dice_climbs_one_step_at_most():
    assert Scripted("progression", "0 roll 2 1", handful=2).result == ((1, 0), None)


TWO_ARRIVE = (
    "1 roll 1, 2 roll 1, 3 roll 2, 0 roll 1, 1 roll 2, 2 roll 2, 3 roll 2, 0 roll 1, 1 roll 3, 2 roll 3"
)
PLAYING_ON = {"players": 4, "first": 1, "faces": 3, "back": False, "play_on": True}


def test_at_the_bell_the_first_to_finish_is_still_the_only_winner():
    played = Scripted("progression", f"{TWO_ARRIVE}, - bell", **PLAYING_ON)
    assert played.result == ((1, 3, 3, 0), (1,))
    assert played.game.board(played.state, None).widget.arrived == (1, 2)


def test_whoever_spoke_starts_again_and_the_turn_stays():
    played = Scripted("progression-muette", "0 roll 1, - spoke 0")
    assert (played.result, played.state.turn) == (((0, 0), None), 1)


def test_a_player_who_has_finished_may_speak():
    with pytest.raises(IllegalMoveError):
        Scripted("progression-muette", f"{TWO_ARRIVE}, - spoke 1", **PLAYING_ON)


def test_martinetti_needs_its_top_once_and_dice_serve_again():
    played = Scripted("martinetti", "0 roll 1 1 5, 0 claim, 0 claim, 0 claim", top=2)
    assert played.result == ((3, 0), (0,))


def test_passing_over_ones_number_is_legal_but_is_a_wrong_try_on_a_tablet():
    played = Scripted("martinetti", "0 roll 1 1 5, 0 claim")
    assert played.legal == ["0 claim", "0 pass"]
    assert [*played.prompt.offers] == [Gesture.of("ok", "die:0", "die:1")]
    assert Gesture("pass") in played.prompt.decoys


def test_a_number_that_others_could_steal_can_be_missed_on_a_tablet():
    prompt = Scripted("martinetti", "0 roll 1 1 5", steal=True).prompt
    assert (prompt.work, prompt.offers[Gesture("pass")].verb) == (None, "pass")


def test_a_thief_takes_one_step_and_play_goes_on_from_the_rollers_left():
    played = Scripted("martinetti", "0 roll 1 1 5, 0 pass, 1 pass, 2 claim", 4, steal=True)
    assert (played.result[0], played.legal) == ((0, 0, 1, 0), ["1 roll [1-6] [1-6] [1-6]"])


def test_the_pigs_legs_take_one_die():
    played = Scripted("cochon", "0 roll 4 5, 0 roll 3 3, 0 roll 3 4, 0 roll 6 1")
    assert (played.result[0], played.legal) == ((4, 0), ["0 roll [1-6]"])


def test_a_short_pig_gets_its_ears_together_and_its_legs_together():
    played = Scripted(
        "cochon", "0 roll 2, 0 roll 2, 0 roll 1, 0 roll 3", faces=3, together=True, head_start=1
    )
    assert played.result == ((9, 1), (0,))
