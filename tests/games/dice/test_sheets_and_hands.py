"""Rulings and the bell in the games of score sheets and of hands."""

import pytest

from games.engine.options import SetupError
from games.engine.prompts import Gesture
from tests.games.dice.scripted import Scripted

RAMPO = "0 roll 6 5 2, 0 stop, 1 roll 2 3 4, 1 stop, 2 roll 5 5 3, 2 stop"


def test_a_line_multiplies_its_die_and_serves_once():
    played = Scripted("six-coups", "0 roll 5, 0 line 3, 1 roll 1, 1 line 1, 0 roll 6")
    assert played.result == ((15, 1), None)
    assert played.legal == [f"0 line {number}" for number in (1, 2, 4, 5, 6)]


@pytest.mark.parametrize("face", range(1, 7))
def test_the_robot_puts_a_higher_die_on_a_higher_line(face):
    assert Scripted("six-coups", f"0 roll {face}").robot == f"0 line {face}"


def test_the_sheet_shows_no_product_before_the_child_has_worked_it_out():
    played = Scripted("six-coups", "0 roll 5, 0 line 3")
    before = played.game.board(played.effects[0].before, 0)
    assert (before.widget.entries[2].points, before.widget.totals) == ((None, None), (0, 0))


@pytest.mark.parametrize(
    ("row", "dice", "points"),
    [
        ("4", "4 4 1 2 4", 12),
        ("vingt", "4 4 4 4 4", 20),
        ("vingt", "4 4 4 4 3", 0),
        ("maximum", "4 4 4 4 4", 0),
        ("maximum", "4 4 4 4 5", 21),
        ("full", "2 3 2 3 2", 50),
        ("full", "2 2 2 2 2", 0),
        ("suite", "6 2 4 3 5", 50),
        ("suite", "1 2 3 4 6", 0),
        ("carre", "2 2 2 2 2", 50),
        ("yam", "2 2 2 2 1", 0),
    ],
)
def test_a_row_scores_only_dice_that_fit_it(row, dice, points):
    assert Scripted("yams", f"0 roll {dice}, 0 score {row}", 1, order="free").result == ((points,), None)


def test_the_bonus_comes_once_as_soon_as_it_is_reached():
    ones = "0 roll 1 1 1 1 1, 0 score 1"
    assert Scripted("yams", ones, 1, bonus_from=6).result[0] == (5,)
    assert Scripted("yams", ones, 1, bonus_from=5).result[0] == (42,)
    assert Scripted("yams", f"{ones}, 0 roll 2 1 1 1 1, 0 score 2", 1, bonus_from=5).result[0] == (44,)


def test_chosen_rows_keep_the_sheets_order_and_set_the_games_length():
    moves = "0 roll 3 3 1 1 1, 0 score 3, 0 roll 6 6 6 6 6, 0 score yam"
    assert Scripted("yams", moves, 1, rows=["yam", "3"]).result == ((56,), (0,))


def test_a_sheet_needs_a_row():
    with pytest.raises(SetupError, match="rows"):
        Scripted("yams", "", rows=[])


def test_after_the_third_throw_only_scoring_is_left():
    moves = "0 roll 1 2 3 4 4, 0 keep, 0 roll 1 2 3 4 4, 0 keep 4 1, 0 roll 1 1 1"
    assert Scripted("yams", moves).legal == ["0 score 1"]


def test_either_of_two_like_dice_can_be_picked_to_keep_that_face():
    offers = Scripted("yams", "0 roll 4 2 3 4 6").prompt.offers
    assert {str(offers[Gesture("again", (key,))]) for key in ("die:0", "die:3")} == {"0 keep 4"}


def test_the_robot_keeps_the_dice_of_its_row_and_never_breaks_a_figure():
    assert Scripted("yams", "0 roll 1 5 1 6 6").robot == "0 keep 1 1"
    assert Scripted("yams", "0 roll 2 2 2 2 6", order="free").robot == "0 score carre"


def test_a_kept_die_may_be_rolled_again():
    moves = "0 roll 6 2 3, 0 keep 6, 0 roll 1 1, 0 keep 1 1, 0 roll 4"
    assert Scripted("zanzi", moves).result == ((240, 0), None)


def test_the_lowest_zanzi_beats_any_other_hand_at_the_bell_too():
    moves = "0 roll 1 1 6, 0 stop, 1 roll 2 2 2, 1 stop"
    assert Scripted("zanzi", moves).result == ((260, 60), (1,))
    assert Scripted("zanzi", f"{moves}, - bell", 3).result == ((260, 60, 0), (1,))


def test_a_rampo_is_repeated_among_the_tied_and_changes_no_score():
    moves = f"{RAMPO}, 0 roll 2 3 4, 2 roll 4 3 2, 0 roll 2 3 4, 2 roll 1 3 2"
    assert Scripted("zanzi", moves, 3).result == ((130, 90, 130), (2,))


def test_the_bell_in_a_rampo_leaves_its_players_tied():
    assert Scripted("zanzi", f"{RAMPO}, 0 roll 1 1 1, - bell", 3).result[1] == (0, 2)


@pytest.mark.parametrize(
    ("lower", "higher"),
    [
        ("6 5 4 3 1", "1 1 2 3 4"),
        ("6 6 6 5 4", "1 2 3 4 5"),
        ("1 2 3 4 5", "2 3 4 5 6"),
        ("2 3 4 5 6", "1 1 1 2 2"),
        ("2 2 2 6 6", "3 3 3 1 1"),
        ("5 5 4 4 6", "6 6 1 1 2"),
        ("3 3 1 2 4", "3 3 1 2 5"),
    ],
)
def test_the_higher_poker_hand_takes_the_pot(lower, higher):
    assert Scripted("poker", f"0 roll {lower}, 1 roll {higher}", rounds=1).result == ((0, 6), (1,))


def test_what_cannot_be_shared_stays_in_the_pot():
    played = Scripted("poker", "0 roll 6 6 1 2 3, 1 roll 6 6 3 2 1, 2 roll 1 1 2 3 4", 3, stake=1, rounds=2)
    assert (played.state.scores, played.state.pots) == ((1, 1, 0), (4,))
