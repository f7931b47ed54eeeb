"""Rulings and the bell in the games played for tokens on a board."""

from random import Random

import pytest

from games.counting.asking import Asking
from games.counting.learner import Learner
from games.counting.questions import question_on
from games.engine.options import SetupError
from tests.games.dice.scripted import Scripted


def test_a_seven_pays_even_into_a_full_box():
    assert Scripted("cage", "0 roll 3 4, 1 roll 6 1").result == ((43, 43), None)


def test_a_player_short_of_tokens_fills_the_cage_from_two_upward_and_is_out():
    played = Scripted("cage", "0 roll 1 1, 0 roll 6 6", 3, tokens=4)
    assert (played.state.pots[:5], played.state.out, played.state.turn) == ((1, 1, 1, 1, 0), (0,), 1)


def test_the_bell_leaves_the_cage_to_nobody():
    assert Scripted("cage", "0 roll 4 4, - bell").result == ((42, 50), (1,))


def test_a_cage_with_a_number_of_rounds_goes_to_the_richest():
    assert Scripted("cage", "0 roll 4 4, 1 roll 2 1", rounds=1).result == ((42, 47), (1,))


def test_a_box_takes_three_tokens_at_most_during_the_ante():
    assert "1 put 7" not in Scripted("jackpot", "0 put 7, 1 put 7, 0 put 7").legal


def test_a_double_one_fills_from_three_upward_before_anything_is_taken():
    moves = "0 put 3, 1 put 3, 2 put 3, 0 roll 1 1"
    played = Scripted("jackpot", moves, 3, tokens=3, ante=1)
    assert (played.result, played.state.pots[:3]) == (((4, 2, 2), None), (0, 1, 0))


def test_jackpot_needs_more_tokens_than_its_ante():
    with pytest.raises(SetupError, match="ante"):
        Scripted("jackpot", "", tokens=3)


@pytest.mark.parametrize(("dice", "scores"), [("3 4", (15, 19)), ("6 6", (17, 19)), ("5 6", (20, 18))])
def test_a_roll_pays_its_gap_to_eleven_or_doubles_the_pot_or_takes_it(dice, scores):
    assert Scripted("onze", f"0 roll {dice}").result == (scores, None)


def test_the_child_adds_the_dice_finds_the_gap_and_pays_it_in_turn():
    effects = Scripted("onze", "0 roll 1 2", small=True, tokens=6).effects
    for seed in range(20):
        asking = Asking(0, Learner("GS"), Random(seed))
        questions = filter(None, (question_on(effect.fact, asking) for effect in effects))
        assert [(each.skill, each.expected) for each in questions] == [
            ("add", 3),
            ("decompose", 2),
            ("give", 2),
        ]
    assert {effect.before.scores for effect in effects} == {(5, 5)}


def test_the_end_is_checked_after_the_ante_that_follows_an_eleven():
    assert Scripted("onze", "0 roll 5 6", tokens=2).result == ((2, 0), (0,))


def test_with_small_dice_the_goal_is_five():
    played = Scripted("onze", "0 roll 1 2", small=True)
    assert (played.result[0], played.legal) == ((17, 19), ["1 roll [1-3] [1-3]"])


def test_the_banker_collects_first_then_pays_from_the_left_while_tokens_last():
    moves = "1 bet passe 2, 2 bet passe 2, 3 bet manque 1, 0 roll 6 6"
    assert Scripted("jeu-du-sept", moves, 4, tokens=2).result == ((0, 4, 3, 1), None)


def test_a_seven_beats_both_sides_and_a_player_with_no_token_still_banks():
    played = Scripted("jeu-du-sept", "1 bet passe 1, 2 bet manque 1, 0 roll 3 4, 0 bet passe 1", 3, tokens=1)
    assert (played.result[0], played.legal) == ((2, 0, 0), ["1 roll [1-6] [1-6]"])


def test_a_bet_still_on_the_cloth_at_the_bell_is_nobodys():
    assert Scripted("jeu-du-sept", "1 bet passe 3, - bell").result == ((20, 17), (0,))


def test_a_six_is_settled_before_the_crown_passes_and_ends_the_round():
    played = Scripted("sultan", "0 roll 6, 0 order 6, 1 roll 6", 3)
    assert (played.result[0], played.state.round, played.legal[0]) == ((4, 16, 10), 1, "1 order 1")


def test_a_subject_with_no_token_stays_in():
    moves = "0 roll 6, 0 order 1, 1 roll 2, 2 roll 2, 0 order 2, 1 roll 3, 2 roll 2, - bell"
    assert Scripted("sultan", moves, 3, tokens=1).result == ((1, 0, 2), (2,))
