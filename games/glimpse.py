"""A board from the middle of a game, to show what a game looks like."""

from functools import cache
from random import Random

from games.engine.boards import Board
from games.engine.game import AnyGame, Preset
from games.playtest import states_of_a_game

_GAMES_TRIED = 3


@cache
def glimpse(rules: type[AnyGame], preset: Preset) -> Board:
    """Two thirds into the longest of a few games, as everyone would see it, with dice on the table if any."""
    players = min(rules.seats, key=lambda count: abs(count - 3))
    game, rng = rules(players, rules.preset(preset, players)), Random(0)
    states = max((list(states_of_a_game(game, rng)) for _game in range(_GAMES_TRIED)), key=len)
    boards = [game.board(state, None) for state in states[len(states) * 2 // 3 :][:8]]
    return next((board for board in boards if board.dice), boards[0])
