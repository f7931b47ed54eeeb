"""What a version uses and practises, found by playing it, so that no game has to declare it."""

from collections.abc import Iterator
from random import Random

from msgspec import Struct

from games.counting.skills import Skill
from games.engine import facts
from games.engine.game import AnyGame
from games.engine.moves import Deal, Roll, Tile
from games.engine.prompts import Fit, Make, Split

_GAMES = 6
_MOST_MOVES = 400
_PRACTISED: dict[type, Skill] = {
    facts.Rolled: "recognise",
    facts.Counted: "count",
    facts.Collected: "count",
    facts.Gained: "give",
    facts.Paid: "give",
    facts.Found: "digit",
    facts.Sought: "sequence",
    facts.Compared: "compare",
    facts.Weighed: "compare",
    facts.Moved: "track",
    facts.Multiplied: "add",
    facts.Completed: "decompose",
    facts.Removed: "subtract",
    facts.Raced: "rank",
    facts.Shared: "share",
    Make: "add",
    Split: "decompose",
}


class Rehearsal(Struct, frozen=True):
    dice: int
    """The most that are thrown at once."""
    faces: int
    tiles: tuple[Tile, ...]
    tokens: int
    """The most that were in play at once."""
    skills: frozenset[Skill]


def rehearse(game: AnyGame) -> Rehearsal:
    """A few games, or their beginnings, with every choice made at random from a fixed seed."""
    rng, tokens = Random(0), 0
    chance: set[Roll | Deal] = set()
    happened: set[object] = set()
    for _game in range(_GAMES):
        state = game.start()
        for _move in range(_MOST_MOVES):
            offers = [each for each in game.moves(state) if each.seat is not None or isinstance(each, Deal)]
            if not offers:
                break
            chance.update(each for each in offers if isinstance(each, Roll | Deal))
            if offers[0].seat is not None:
                happened.add(game.prompt(state, offers).work)
            go = game.apply(state, rng.choice(offers).drawn(rng))
            happened.update(each.fact for each in go.effects)
            state = go.state
            tokens = max(tokens, sum(state.scores) + sum(state.pots))
    rolls = [each for each in chance if isinstance(each, Roll)]
    return Rehearsal(
        max((each.dice for each in rolls), default=0),
        max((each.faces for each in rolls), default=0),
        next((each.tiles for each in chance if isinstance(each, Deal)), ()),
        tokens if game.scored_in == "tokens" else 0,
        frozenset(_skills(happened)),
    )


def _skills(happened: set[object]) -> Iterator[Skill]:
    for each in happened:
        if isinstance(each, Fit):
            yield "decompose" if each.total else "match"
        elif isinstance(each, facts.Added) and (each.start or len(each.faces) > 1):
            yield "add"
        elif type(each) in _PRACTISED:
            yield _PRACTISED[type(each)]
