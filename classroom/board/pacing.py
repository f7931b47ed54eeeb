"""A match at the teacher's pace: the tablets' referee, with a stop at every pause and before every answer."""

from collections.abc import Sequence
from datetime import datetime
from random import Random
from typing import ClassVar, Generic

from msgspec import Struct
from msgspec.structs import replace

from classroom.evidence.verdicts import Verdict
from games.counting.asking import Faces
from games.counting.learner import Learner, Need
from games.counting.tasks import Question
from games.engine.facts import Rolled
from games.engine.game import Game
from games.engine.moves import Move
from games.engine.prompts import Gesture
from games.engine.state import S
from games.table.match import Asked, Conditions, Match, Player
from games.table.referee import Outcome, Referee, Refused, robot_offer, seat_offers


class _AtTheBoard(Learner, frozen=True):
    """A pupil who gets no hard form, since those hide the die without waiting for the teacher."""

    retry: ClassVar[float] = 0
    """Nobody is set up to fail in front of the class."""

    def wants_hard_form(self, skill: str, number: int, kind: str, rng: Random) -> bool:
        return False


class BoardReveal(Struct, frozen=True):
    time: datetime
    guess: Gesture | None = None
    verdict: Verdict | None = None


class BoardPosition(Struct, Generic[S], frozen=True):
    match: Match[S]
    since: int = 0
    """News numbered above it came with this position."""
    turn: int = 0
    """Names one child's time at the board. It is 0 while the teams are presented."""
    turns: int = 0
    """How many have begun."""
    seat: int = 0
    round: int = 0
    """The seat and the round of the present turn."""
    unfinished: dict[int, int] = {}
    """By seat, a turn that only threw for who starts. That child comes back to play."""
    reveal: BoardReveal | None = None
    untouched: tuple[int, ...] = ()
    """The turns whose child has done nothing yet."""

    @property
    def unplayed(self) -> set[int]:
        """The turns that do not count yet for the child who was called."""
        return {*self.untouched, *self.unfinished.values()}

    @property
    def is_first(self) -> bool:
        """Whether nothing has happened since the teams were presented."""
        return self.turn == 1 and not (self.since or self.reveal)

    @property
    def asked(self) -> Asked | None:
        return next(iter(self.match.owed), None) if self.turn else None

    @property
    def question(self) -> Question | None:
        return self.asked.question if self.asked else None


def conditions_of(
    players: int, teams: Sequence[Learner], faces: Faces, *, real_dice: bool, need: Need | None = None
) -> Conditions:
    """Seat the teams, then robots. The teams share one screen, so nobody is asked a watcher's question."""
    seats = [Player(_AtTheBoard(it.section, it.edges, gestures=("choice", "rows")), tablet=0) for it in teams]
    seats += [Player(robot=True)] * (players - len(teams))
    return Conditions(tuple(seats), faces, real_dice, open_hands=True, need=need)


class BoardPace(Generic[S]):
    """A match at the board. Each method returns the next position, or raises Refused."""

    def __init__(self, game: Game[S], conditions: Conditions, seed: int) -> None:
        self.game = game
        self.conditions = conditions
        self._seed = seed

    def start(self) -> BoardPosition[S]:
        return BoardPosition(Referee.start(self.game, self.conditions, Random(self._seed)).match)

    def is_robot(self, seat: int) -> bool:
        return self.conditions.players[seat].robot

    def choices(self, position: BoardPosition[S]) -> list[Gesture]:
        """Return what a team may do now, the likeliest first. An answer that is still hidden is no choice."""
        asked, reveal, state = position.asked, position.reveal, position.match.state
        if asked is None or self.is_robot(asked.seat) or (asked.question and not reveal):
            return []
        if reveal and reveal.guess and asked.question and reveal.guess in asked.question.rights:
            return [reveal.guess]
        if asked.question and position.match.steps:
            return [asked.question.rights[0]]
        offers, best = (
            self.game.prompt(state, seat_offers(self.game, state)).offers,
            robot_offer(self.game, state),
        )
        picked = reveal.guess.picks if reveal and reveal.guess else None
        return sorted(offers, key=lambda gesture: (gesture.picks != picked, offers[gesture] != best))

    def signals(self, position: BoardPosition[S]) -> list[Move]:
        moves = self.game.moves(position.match.state) if position.turn and not position.reveal else []
        return [
            move
            for move in moves
            if isinstance(move, Move)
            and move.verb in self.game.signals
            and not self.is_robot(move.numbers[0])
        ]

    def advance(self, position: BoardPosition[S]) -> BoardPosition[S]:
        """Leave the presentation or a pause, or let the robot do one thing."""
        if not position.turn:
            return self._arrive(position, position.match)
        return self._after(position, self._referee(position).advance(position.match.beat))

    def reveal(
        self, position: BoardPosition[S], guess: Gesture | None, now: datetime, picks: Sequence[str] = ()
    ) -> BoardPosition[S]:
        """Show the answer beside the class's guess. With `picks` alone, it is right if they fit anywhere."""
        question = position.question
        if question is None or position.reveal:
            raise Refused
        ways = [guess] if guess else [Gesture.of(tap, *picks) for tap in question.task.confirms if picks]
        ways = [Gesture.of(way.tap, *way.picks) for way in ways if question.task.is_open(way)]
        best = max(ways, key=lambda way: way in question.rights, default=None)
        return replace(_touched(position), reveal=BoardReveal(now, best))

    def pass_over(self, position: BoardPosition[S]) -> BoardPosition[S]:
        """Leave the game as it is, for another child to take the turn."""
        if position.asked is None or position.reveal:
            raise Refused
        return replace(position, untouched=(*_touched(position).untouched, position.turn))

    def play(self, position: BoardPosition[S], gesture: Gesture) -> BoardPosition[S]:
        """Make a move, or go on with an answer that has been revealed."""
        asked, gesture = position.asked, Gesture.of(gesture.tap, *gesture.picks)
        if asked is None or self.is_robot(asked.seat):
            raise Refused
        if asked.question and not (position.reveal and gesture in asked.question.rights):
            raise Refused
        return self._after(_touched(position), self._referee(position).tap(asked.seat, asked.id, 0, gesture))

    def signal(self, position: BoardPosition[S], written: str) -> BoardPosition[S]:
        move = next((move for move in self.signals(position) if str(move) == written), None)
        if move is None:
            raise Refused
        return self._after(position, self._referee(position).signal(move))

    def last_round(self, position: BoardPosition[S]) -> BoardPosition[S]:
        if position.reveal or not position.turn:
            raise Refused
        match = self._referee(position).last_round().match
        return replace(position, match=match, since=position.match.counter)

    def ring_bell(self, position: BoardPosition[S]) -> BoardPosition[S]:
        return self._after(position, self._referee(position).ring_bell())

    def _referee(self, position: BoardPosition[S]) -> Referee[S]:
        """Return the referee of a position.

        Chance depends on the moment alone, so undoing a throw does not buy another.
        """
        match = position.match
        return Referee(self.game, self.conditions, match, Random(f"{self._seed} {match.counter}"))

    def _after(self, position: BoardPosition[S], outcome: Outcome[S]) -> BoardPosition[S]:
        """Return the position after an outcome.

        The referee hears only right answers, which say nothing of the class.
        """
        return self._arrive(
            replace(position, since=position.match.counter), replace(outcome.match, lately={})
        )

    def _arrive(self, position: BoardPosition[S], match: Match[S]) -> BoardPosition[S]:
        seat = match.owed[0].seat if match.owed else position.seat
        now = match.state.round if match.turn and not match.steps else position.round
        arrived = replace(position, match=match, seat=seat, round=now, reveal=None)
        if position.turn and (seat, now) == (position.seat, position.round):
            return arrived
        rolls = [news.fact for news in match.news if isinstance(news.fact, Rolled)]
        unfinished = position.unfinished | (
            {position.seat: position.turn} if rolls and rolls[-1].opening else {}
        )
        turn = unfinished.pop(seat, position.turns + 1)
        untouched = position.untouched if self.is_robot(seat) else (*position.untouched, turn)
        return replace(
            arrived, turn=turn, turns=max(turn, position.turns), unfinished=unfinished, untouched=untouched
        )


def _touched(position: BoardPosition[S]) -> BoardPosition[S]:
    return replace(position, untouched=tuple(turn for turn in position.untouched if turn != position.turn))
