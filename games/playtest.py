"""How long each preset lasts, and how many answers it draws from a child, by simulation."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from random import Random
from statistics import median, quantiles

from games.counting.learner import Learner
from games.counting.skills import band_of
from games.counting.tasks import Question, Task
from games.engine.game import AnyGame, Preset
from games.engine.moves import Move
from games.engine.prompts import Gesture
from games.engine.state import State
from games.table.match import Conditions, Player
from games.table.referee import robot_offer, seat_offers
from games.table.simulation import guess, play_out, solution

SECONDS_A_MOVE = 8
"""A move of the game's record, with the questions that follow it."""
USUAL_PLAYERS = 4
KNOWN = 0.75
WATCHERS_IN_TIME = 0.5
SHORTEST_MINUTES = 2
"""The median that a section's preset should reach."""
LONGEST_MINUTES = 10
"""The median that a section's preset may not pass."""

# Long games are played fewer times: each measure stops once it has seen this many moves.
_MOVES_FOR_LENGTH = 6000
_MOVES_FOR_ANSWERS = 300


@dataclass(frozen=True)
class Timing:
    game: str
    preset: Preset
    players: int
    median_minutes: float
    p95_minutes: float
    answers_per_child: float
    """In ten minutes of play, with a tablet each. Only answers that are evidence count."""


def playtest(rules: type[AnyGame], preset: Preset) -> Timing:
    game = _at_a_usual_table(rules, preset)
    p95 = quantiles(lengths(rules, preset), n=20, method="inclusive")[-1]
    answers = _answers_in_ten_minutes(game, preset)
    return Timing(
        rules.slug, preset, game.players, median_minutes(rules, preset), round(p95, 1), round(answers, 1)
    )


def median_minutes(rules: type[AnyGame], preset: Preset) -> float:
    return round(median(lengths(rules, preset)), 1)


def presets_of(rules: type[AnyGame]) -> list[Preset]:
    return [*rules.presets, "classic"]


@cache
def lengths(rules: type[AnyGame], preset: Preset, moves: int = _MOVES_FOR_LENGTH) -> list[float]:
    """The minutes of some games in which everyone chooses as the robot would."""
    return lengths_of(_at_a_usual_table(rules, preset), moves)


def lengths_of(game: AnyGame, moves: int) -> list[float]:
    rng = Random(0)
    counts: list[int] = []
    while len(counts) < 5 or sum(counts) < moves:
        counts.append(len(list(states_of_a_game(game, rng))))
    return [count * SECONDS_A_MOVE / 60 for count in counts]


def states_of_a_game(game: AnyGame, rng: Random) -> Iterator[State]:
    """The state after each move."""
    return (state for _move, state in moves_of_a_game(game, rng))


def moves_of_a_game(game: AnyGame, rng: Random) -> Iterator[tuple[Move, State]]:
    """Each move that the robot would make, and the state after it."""
    state = game.start()
    while not state.over:
        offer = robot_offer(game, state) if seat_offers(game, state) else game.offers(state)[0]
        move = offer.drawn(rng)
        state = game.apply(state, move).state
        yield move, state


def _at_a_usual_table(rules: type[AnyGame], preset: Preset) -> AnyGame:
    players = min(rules.seats, key=lambda count: abs(count - USUAL_PLAYERS))
    return rules(players, rules.preset(preset, players))


def _answers_in_ten_minutes(game: AnyGame, preset: Preset) -> float:
    rng = Random(0)
    learner = Learner("GS" if preset == "classic" else preset)
    conditions = Conditions(tuple(Player(learner, tablet=seat) for seat in range(game.players)))

    def pupil(question: Question, task: Task) -> Gesture:
        return solution(question, task) if rng.random() < KNOWN else guess(task, rng)

    moves = answers = 0
    while moves < _MOVES_FOR_ANSWERS:
        for outcome in play_out(game, conditions, pupil, rng, watchers_answer=WATCHERS_IN_TIME):
            moves += len(outcome.moves)
            question = outcome.first_try.question if outcome.first_try else None
            answers += question is not None and question.choices > 1 and band_of(question.number) is not None
    return answers / game.players / (moves * SECONDS_A_MOVE / 600)
