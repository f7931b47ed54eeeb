"""The end screen's reason is true, in every game and however it ends."""

from random import Random

import pytest
from msgspec.structs import replace

from games.catalogue import all_games, game_named
from games.engine.moves import BELL
from games.playtest import states_of_a_game
from games.table.match import Conditions, Match, Player
from games.table.results import Showing, result
from games.table.views import view


def last_state(game, seed=0):
    *_earlier, last = states_of_a_game(game, Random(seed))
    return last


def assert_explains(game, state):
    shown = result(game, state)
    assert shown, state
    racing = {seat: each.amount for seat, each in enumerate(shown.standings) if not each.out}
    top = (min if shown.fewest else max)(racing.values(), default=None)
    level = {seat for seat, amount in racing.items() if amount == top}
    later = {seat for seat, each in enumerate(shown.standings) if each.place > 1}
    assert level - later == set(state.winners)


@pytest.mark.parametrize("rules", all_games().values(), ids=all_games())
def test_the_amounts_shown_give_the_winners_at_the_end_and_at_any_bell(rules):
    for seed, preset in enumerate([*rules.presets, "classic"]):
        players = min(rules.seats, key=lambda count: abs(count - 3))
        game = rules(players, rules.preset(preset, players))
        *playing, last = states_of_a_game(game, Random(seed))
        assert_explains(game, last)
        for state in playing[:: len(playing) // 8 + 1]:
            assert_explains(game, game.apply(state, BELL).state)


def ended(slug, options, **state):
    game = game_named(slug)(len(state["scores"]), options)
    return result(game, replace(game.start(), **state))


def test_a_pawn_that_passes_the_flag_stands_on_it_and_one_that_falls_is_out():
    race = ended("puce", {"target": 10}, scores=(12, 7), winners=(0,))
    assert (race.measure, race.goal, race.standings) == ("cells", 10, (Showing(10), Showing(7)))
    leap = ended("saut-de-la-mort", {"target": 12}, scores=(14, 9), winners=(1,))
    assert leap.standings == (Showing(14, out=True), Showing(9))


def test_a_game_that_goes_on_after_its_winner_gives_the_finishing_order():
    options = {"faces": 3, "back": False, "play_on": True}
    climb = ended("progression", options, scores=(3, 1, 3), out=(2, 0), winners=(2,))
    assert [each.place for each in climb.standings] == [2, 0, 1]


def test_dominoes_are_compared_by_tiles_if_someone_has_none_and_by_pips_if_blocked():
    gone = ended("dominos-classiques", {}, scores=(0, 0), hands=((), ((0, 0),)), round=1, winners=(0,))
    assert (gone.measure, gone.standings) == ("tiles", (Showing(0), Showing(1)))
    hands = (((0, 1), (1, 1)), ((5, 6),))
    blocked = ended("dominos-classiques", {}, scores=(3, 11), hands=hands, round=1, winners=(0,))
    assert (blocked.measure, [each.amount for each in blocked.standings]) == ("points", [3, 11])


def test_no_reason_is_given_if_the_scores_would_name_another_winner():
    assert ended("gain-du-roi", {}, scores=(2, 9), winners=(0,)) is None


def test_the_result_comes_only_with_the_end_and_tells_of_the_bell():
    game, conditions = game_named("gain-du-roi")(2, {}), Conditions((Player(), Player()))
    assert view(game, conditions, Match(game.start(), 0)).result is None
    assert not view(game, conditions, Match(last_state(game), 0)).result.bell
    assert view(game, conditions, Match(last_state(game), 0, last_turns=())).result.bell
