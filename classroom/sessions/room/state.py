"""Everything about one table that its snapshots depend on, as a frozen value."""

from functools import cache
from typing import Any, Generic

import msgspec
from msgspec import Struct

from classroom.sessions.models import Seat, Table
from games.catalogue import all_games
from games.counting.learner import Learner
from games.engine.game import AnyGame
from games.engine.state import S
from games.table.match import Conditions, Match, Player


class Setup(Struct, frozen=True):
    """With the moves of the log, the record of one game."""

    game: str
    version: int
    players: int
    options: dict[str, Any]


class Play(Struct, Generic[S], frozen=True, omit_defaults=True):
    """A table's present game, as it is stored."""

    setup: Setup
    match: Match[S]
    last: bool = False
    """No other game will follow it."""
    again: tuple[int, ...] = ()
    """The seats that asked to play again."""
    waiting_since: float = 0
    """When the table last saw a sign of life from those it awaits, or the first of `again` asked."""


class _Header(Struct):
    setup: Setup


class Sitter(Struct, frozen=True):
    seat_id: int
    pupil_id: int | None
    tablet_id: int | None
    name: str
    picture: str
    robot: bool


class Room(Struct, frozen=True):
    id: int
    revision: int
    changed_at: float
    seconds_played: float
    class_id: int
    minutes: int
    paused: bool
    finished: bool
    """Its session is closed, or has gone on to the next group."""
    robot_steps_in: bool
    next_game: str
    sitters: tuple[Sitter, ...]
    """By position. Those past the game's number of players are waiting for the next game."""
    conditions: Conditions
    game: AnyGame | None
    play: Play[Any] | None

    def seats_of(self, tablet_id: int) -> list[int]:
        return [seat for seat, sitter in enumerate(self.sitters) if sitter.tablet_id == tablet_id]

    @property
    def tablet_ids(self) -> list[int]:
        return list(dict.fromkeys(sitter.tablet_id for sitter in self.sitters if sitter.tablet_id))

    @property
    def out_of_time(self) -> bool:
        return self.seconds_played >= self.minutes * 60


def read_room(table_id: int) -> Room | None:
    """The table is read before its seats, so a room is never newer in revision than in content."""
    table = Table.objects.select_related("session").filter(pk=table_id).first()
    if table is None:
        return None
    session, seats = table.session, list(table.seats.select_related("pupil"))
    sitters = tuple(map(_sitter, seats))
    game, play = _read_play(table.play)
    players = tuple(
        Player(
            msgspec.convert(seat.learner, Learner, str_keys=True), sitter.robot, seat.tablet_id, seat.helped
        )
        for seat, sitter in zip(seats[: game.players if game else None], sitters, strict=False)
    )
    return Room(
        id=table.pk,
        revision=table.revision,
        changed_at=table.changed_at,
        seconds_played=table.seconds_played,
        class_id=session.school_class_id,
        minutes=table.minutes,
        paused=session.paused,
        finished=not session.is_open or table.wave < session.wave,
        robot_steps_in=session.robot_steps_in,
        next_game=table.game,
        sitters=sitters,
        conditions=Conditions(players, session.faces, session.real_dice, session.open_hands),  # type: ignore[arg-type]
        game=game,
        play=play,
    )


def _sitter(seat: Seat) -> Sitter:
    if seat.pupil:
        return Sitter(
            seat.pk, seat.pupil_id, seat.tablet_id, seat.pupil.display_name, seat.pupil.picture, seat.robot
        )
    if seat.tablet_id:
        return Sitter(seat.pk, None, seat.tablet_id, "Vous", "fox", seat.robot)
    return Sitter(seat.pk, None, None, "Robot", "robot", robot=True)


def _read_play(stored: str) -> tuple[AnyGame | None, Play[Any] | None]:
    """A game begun under other rules cannot go on: its table waits for a new one, and keeps its answers."""
    if not stored:
        return None, None
    setup = msgspec.json.decode(stored, type=_Header).setup
    rules = all_games().get(setup.game)
    if rules is None or rules.version != setup.version:
        return None, None
    game = rules(setup.players, setup.options)
    return game, _decoder(setup.game).decode(stored)


@cache
def _decoder(game: str) -> msgspec.json.Decoder[Play[Any]]:
    state_type = all_games()[game].state_type
    return msgspec.json.Decoder(Play[state_type])  # type: ignore[valid-type]
