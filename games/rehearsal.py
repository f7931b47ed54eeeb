"""What a version uses and practises, found by playing it, so that no game has to declare it."""

from math import ceil
from random import Random
from statistics import mean

from msgspec import Struct

from games.counting.skills import Skill
from games.engine import facts
from games.engine.game import AnyGame
from games.engine.moves import Deal, Roll, Tile
from games.engine.prompts import Fit, Make, Split
from games.engine.state import State

_GAMES = 6
_MOST_MOVES = 400
_USUALLY = 0.9


class Rehearsal(Struct, frozen=True):
    dice: int
    """The most that are thrown at once."""
    faces: int
    tiles: tuple[Tile, ...]
    tokens: int
    """The most that were in play at once."""
    numbers: dict[Skill, int]
    """For each skill that the rules make a child use, the number that nine uses in ten stay within."""
    idle: float
    """The share of throws after which nothing has changed but the dice and the turn."""


def rehearse(game: AnyGame) -> Rehearsal:
    """A few games, or their beginnings, with every choice made at random from a fixed seed."""
    rng, tokens = Random(0), 0
    chance: set[Roll | Deal] = set()
    happened: list[object] = []
    idle: list[bool] = []
    for _game in range(_GAMES):
        state = game.start()
        for _move in range(_MOST_MOVES):
            offers = [each for each in game.moves(state) if each.seat is not None or isinstance(each, Deal)]
            if not offers:
                break
            chance.update(each for each in offers if isinstance(each, Roll | Deal))
            if offers[0].seat is not None:
                happened.append(game.prompt(state, offers).work)
            go = game.apply(state, rng.choice(offers).drawn(rng))
            told = [each.fact for each in go.effects]
            # A second sum in one move only keeps the score, which the adult or Dédo can do.
            scorekeeping = [each for each in told if isinstance(each, facts.Added)][1:]
            happened.extend(each for each in told if each not in scorekeeping)
            if any(isinstance(each, facts.Rolled) and not each.opening for each in told):
                idle.append(
                    go.state.turn != state.turn and _standing(game, go.state) == _standing(game, state)
                )
            state = go.state
            tokens = max(tokens, sum(state.scores) + sum(state.pots))
    rolls = [each for each in chance if isinstance(each, Roll)]
    return Rehearsal(
        max((each.dice for each in rolls), default=0),
        max((each.faces for each in rolls), default=0),
        next((each.tiles for each in chance if isinstance(each, Deal)), ()),
        tokens if game.scored_in == "tokens" else 0,
        _usual_numbers(game, happened),
        mean(idle or [0]),
    )


def main_skill(skills: tuple[Skill, ...], seen: Rehearsal) -> Skill:
    """Return the first of a game's skills that a version makes a child work on.

    Nearly every game reads dice and ends on a comparison, so those two come last.
    """
    worked = [skill for skill in skills if skill in seen.numbers] or skills
    return min(worked, key=lambda skill: skill == "recognise" or skill == "compare" != skills[0])


def _standing(game: AnyGame, state: State) -> object:
    return game.scores(state), state.pots, getattr(state, "thrown", None)


def _usual_numbers(game: AnyGame, happened: list[object]) -> dict[Skill, int]:
    used: dict[Skill, list[int]] = {}
    for skill, number in filter(None, (_work_in(each, game) for each in happened)):
        used.setdefault(skill, []).append(number)
    return {skill: sorted(numbers)[ceil(len(numbers) * _USUALLY) - 1] for skill, numbers in used.items()}


def _work_in(event: object, game: AnyGame) -> tuple[Skill, int] | None:
    """Return the skill that a fact or a choice calls on, with its largest number."""
    match event:
        case facts.Rolled(faces=faces):
            return "digit" if game.numerals else "recognise", max(faces)
        case facts.Counted(amount=amount):
            return "count", amount
        case facts.Gained(amount=amount) | facts.Paid(amount=amount):
            return "give", amount
        case facts.Found(number=number):
            return "digit", number
        case facts.Sought(last=last, wanted=wanted):
            return "sequence", max(last, wanted)
        case facts.Compared(amounts=amounts, thing=thing) if amounts and thing != "dice":
            return "compare", max(amount for _seat, amount in amounts)
        case facts.Weighed(total, against):
            return "compare", max(total, against)
        case facts.Moved(end=end, length=length):
            return "track", min(end, length)
        case facts.Added(faces=faces, start=start) if start or len(faces) > 1:
            return "add", start + sum(faces)
        case facts.Multiplied(times=times, value=value) if times > 1:
            return "groups", times * value
        case facts.Completed(whole=whole):
            return "decompose", whole
        case facts.Removed(had=had):
            return "subtract", had
        case facts.Raced(pawns):
            return "rank", len(pawns)
        case facts.Shared(amount=amount):
            return "share", amount
        case Make(number):
            return "add", number
        case Split(faces):
            return "decompose", sum(faces)
        case Fit(ends, total=total):
            return ("decompose", total) if total else ("match", max(ends))
    return None
