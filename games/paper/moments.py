"""The moves of a few games played as the robot would, from which a lesson takes its numbers."""

from functools import lru_cache
from itertools import islice, takewhile
from random import Random
from statistics import median
from typing import Any

from msgspec import Struct

from games.engine.facts import Compared, Fact, Paid, Raced, Rolled
from games.engine.game import AnyGame
from games.engine.moves import Move
from games.engine.prompts import Fit, Make, Split
from games.playtest import SECONDS_A_MOVE, moves_of_a_game
from games.table.referee import seat_offers
from games.version import Version

_FEWEST_GAMES = 5
# A teacher's own options can make a game of any length, so no game is followed past this.
_MOVES = 300


class Moment(Struct, frozen=True):
    """One player's move. The throws that decide who starts are none."""

    move: Move
    dice: tuple[int, ...]
    """What the player threw, in this move or just before it."""
    work: Fit | Split | Make | None
    facts: tuple[Fact, ...]
    before: Any
    after: Any

    @property
    def own_facts(self) -> list[Fact]:
        """What the player did, without the end of a round that the move may have brought."""
        own = takewhile(lambda fact: not isinstance(fact, Compared | Raced), self.facts)
        payers = [fact.seat for fact in self.facts if isinstance(fact, Paid)]
        return [fact for fact in own if not isinstance(fact, Paid) or payers == [self.move.seat]]


class Sample(Struct, frozen=True):
    game: AnyGame
    moments: tuple[Moment, ...]
    minutes: int
    """The median length of a game."""


@lru_cache(maxsize=32)
def sample_of(version: Version, players: int) -> Sample:
    """Return the same few games each time, at a table of so many players."""
    game, rng = version.game(players), Random(0)
    moments: list[Moment] = []
    lengths: list[int] = []
    while len(lengths) < _FEWEST_GAMES or sum(lengths) < _MOVES:
        state, thrower = game.start(), None
        played = list(islice(moves_of_a_game(game, rng), _MOVES))
        for move, after in played:
            told = tuple(each.fact for each in game.apply(state, move).effects)
            rolled = next((each for each in told if isinstance(each, Rolled)), None)
            if move.seat is not None and not (rolled and rolled.opening):
                dice = rolled.faces if rolled else getattr(state, "dice", ()) if thrower == move.seat else ()
                work = game.prompt(state, seat_offers(game, state)).work
                moments.append(Moment(move, dice, work, told, state, after))
                thrower = move.seat if dice else None
            state = after
        lengths.append(max(1, len(played)))
    return Sample(game, tuple(moments), max(1, round(median(lengths) * SECONDS_A_MOVE / 60)))
