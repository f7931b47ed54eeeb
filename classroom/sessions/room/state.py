"""A room as a frozen value: everything that any screen of its session shows."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import cached_property
from math import inf
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from classroom.classes.adjustments import USUAL, Adjustments
from classroom.sessions.models import ABANDONED_AFTER
from classroom.sessions.screen_time import SHORTEST_SITTING
from games.catalogue import game_named
from games.counting.asking import Faces
from games.counting.learner import Learner, Need
from games.counting.skills import SECTIONS, Section
from games.engine.game import AnyGame
from games.engine.state import S
from games.table.match import Conditions, Match, Player
from games.version import Version

T = TypeVar("T")
Status = Literal["waiting", "playing", "over", "paused", "ended"]
Overdue = Literal["disconnected", "idle"]

_BEGINNERS: dict[str, Learner] = {section: Learner(section) for section in SECTIONS}
# The longest example, and time for it to reach a tablet.
WATCHING_SECONDS = 35
# A longer silence is a break or a sleeping laptop, not play.
LONGEST_WAIT_PLAYED = 90
_LONGEST_SILENCE = ABANDONED_AFTER.total_seconds()


class Setup(Struct, frozen=True, dict=True):
    """How a game was set up. With the moves of the log, it makes that game's record."""

    game: str
    version: int
    players: int
    options: dict[str, Any]

    @cached_property
    def rules(self) -> AnyGame:
        return game_named(self.game)(self.players, self.options)

    @cached_property
    def kept(self) -> dict[object, tuple[object, Any]]:
        """What `Room.between_moves` has worked out for this game, with what it was worked out from."""
        return {}


class GameInPlay(Struct, Generic[S], frozen=True, omit_defaults=True):
    """A table's present game, as it is stored."""

    setup: Setup
    match: Match[S]
    last: bool = False
    """No other game will follow it."""
    again: tuple[int, ...] = ()
    """The positions that asked to play again."""
    waiting_since: float = 0
    """When the table last saw a sign of life from those it awaits, or the first of `again` asked."""
    left: dict[int, int] = {}
    """The positions that the robot took over from a child, each with the id of that seat."""
    watching: dict[int, float] = {}
    """The ids of the seats at which the example is playing, and since when."""
    shown: tuple[int, ...] = ()
    """A seat's id for each time that it began the example."""
    missed: tuple[int, ...] = ()
    """The positions on a shared tablet whose last turn the robot played, and then handed back."""
    overdue: dict[int, Overdue] = {}
    """The positions that hold the table up and that the robot may not take, each with the cause."""

    def watched_until(self, now: float, seat_id: int | None = None) -> float:
        """Until when the example has held a seat, or any seat. One that began in the future holds none."""
        begun = (since for each, since in self.watching.items() if seat_id in {None, each} and since <= now)
        return min(now, max(begun, default=0) + WATCHING_SECONDS)


class Enrolled(Struct, frozen=True):
    id: int
    name: str
    picture: str
    section: Section
    in_class: bool
    """False for one who has a seat here, and has since moved to another class."""
    adjustments: Adjustments = USUAL
    games_met: frozenset[str] = frozenset()
    allowance: float | None = None
    """The seconds of screen that the pupil's week leaves for this session. None if there is no limit."""
    absent: bool = False


class SeatState(Struct, frozen=True):
    """A `models.Seat`. Its position is its index at its table."""

    id: int
    pupil: int | None = None
    tablet: int | None = None
    joined_at: datetime | None = None
    played: bool = False
    robot: bool = False
    away_since: float | None = None
    helped: bool = False
    screen_seconds: float = 0
    screen_since: float | None = None
    """These two are set as the room is written, and by no command."""
    learner: Learner | None = None

    @property
    def vacant(self) -> bool:
        return self.pupil is None and self.tablet is None

    @property
    def by_robot(self) -> bool:
        return self.robot or self.away_since is not None or self.vacant


class TableKind(Struct, frozen=True):
    """What a table plays next, for whom and for how long. A child may change between tables of one kind."""

    group_rank: int
    name: str
    version: Version
    minutes: int
    need: Need | None = None

    @property
    def rules(self) -> type[AnyGame]:
        return self.version.rules

    @property
    def capacity(self) -> int:
        return self.version.capacity


class TableState(Struct, frozen=True):
    id: int
    number: int
    kind: TableKind
    seats: tuple[SeatState, ...] = ()
    """First those of the game's players, then the bench."""
    game: GameInPlay[Any] | None = None
    ended: bool = False
    lengthened_to: int = 0
    seconds_played: float = 0
    revision: int = 0
    changed_at: float = 0

    @property
    def players(self) -> int:
        return self.game.setup.players if self.game else 0

    @property
    def bench(self) -> tuple[SeatState, ...]:
        """The seats that have no place in the game."""
        return self.seats[self.players :]

    @property
    def children(self) -> list[SeatState]:
        return [seat for seat in self.seats if seat.pupil]

    @property
    def present(self) -> list[SeatState]:
        """The seats that have a tablet."""
        return [seat for seat in self.seats if seat.tablet]

    @property
    def tablets(self) -> list[int]:
        return list(dict.fromkeys(seat.tablet for seat in self.seats if seat.tablet))

    @property
    def minutes(self) -> int:
        return self.lengthened_to or self.kind.minutes

    @property
    def out_of_time(self) -> bool:
        return self.seconds_played >= self.minutes * 60

    @property
    def winding_up(self) -> bool:
        """Whether its present game is its last."""
        return self.game is not None and (self.game.last or self.out_of_time)

    @property
    def done(self) -> bool:
        return self.game is not None and self.game.match.over and self.winding_up

    def positions_of(self, tablet_id: int) -> list[int]:
        return [position for position, seat in enumerate(self.seats) if seat.tablet == tablet_id]

    def position(self, seat_id: int) -> int:
        return [seat.id for seat in self.seats].index(seat_id)

    def may_return(self, seat: SeatState) -> bool:
        """Return whether a seat may be taken back from the robot.

        On a shared tablet, no child can cancel an adult's order.
        """
        if seat.tablet and seat.robot:
            return len(self.positions_of(seat.tablet)) == 1
        return seat.tablet is not None and seat.away_since is not None


class SessionState(Struct, frozen=True):
    """The columns of a `models.Session` that the room owns."""

    id: int
    school_class_id: int
    code: str | None
    opened_at: datetime | None
    closed_at: datetime | None
    paused: bool
    group_rank: int
    wave: int
    name: str
    trial: bool
    by_arrival: bool
    minutes: int
    shared_tablets: bool
    open_hands: bool
    real_dice: bool
    faces: Faces
    robot_steps_in: bool

    @property
    def is_open(self) -> bool:
        return self.opened_at is not None and self.closed_at is None


class Stamp(Struct, frozen=True):
    """Names one state of a room, and so tells whether a copy of it still holds."""

    revision: int
    mark: int
    """Drawn at each change, since an undone transaction or a restored backup uses a revision twice."""
    layout_mark: int
    """The mark of the last change to anything but the tables' games."""


class Room(Struct, frozen=True):
    stamp: Stamp
    session: SessionState
    pupils: dict[int, Enrolled]
    """In alphabetical order."""
    tables: dict[int, TableState]
    """In the order of their numbers."""

    def status(self, table: TableState) -> Status:
        if table.ended or self.session.closed_at:
            return "ended"
        if self.session.paused:
            return "paused"
        if table.game is None:
            return "waiting"
        return "over" if table.game.match.over else "playing"

    def seats(self) -> Iterator[tuple[TableState, SeatState]]:
        return ((table, seat) for table in self.tables.values() for seat in table.seats)

    def table_of(self, tablet_id: int) -> TableState | None:
        return next((table for table, seat in self.seats() if seat.tablet == tablet_id), None)

    def adjustments(self, seat: SeatState) -> Adjustments:
        return self.pupils[seat.pupil].adjustments if seat.pupil else USUAL

    def clock(self, table: TableState, now: float) -> float:
        """Return a table's seconds of play.

        Those since its last change count if children played, not in an example.
        """
        if not (table.game and self.status(table) in {"playing", "over"} and table.present):
            return table.seconds_played
        since = max(table.changed_at, table.game.watched_until(now))
        return table.seconds_played + min(max(now - since, 0), LONGEST_WAIT_PLAYED)

    def screen_left(self, pupil_id: int | None, now: float = 0) -> float:
        """Return a pupil's seconds of screen time left, in a room as it was written.

        Without `now`, it is as of each table's last change.
        """
        left = self.pupils[pupil_id].allowance if pupil_id else None
        if left is None:
            return inf
        for table, seat in self.seats():
            if seat.pupil == pupil_id:
                left -= seat.screen_seconds
                left -= 0 if seat.screen_since is None else self.clock(table, now) - seat.screen_since
        return left

    def is_absent(self, seat: SeatState) -> bool:
        return seat.pupil is not None and self.pupils[seat.pupil].absent

    def may_sit(self, pupil_id: int) -> bool:
        return not self.pupils[pupil_id].absent and self.may_turn_up(pupil_id)

    def may_turn_up(self, pupil_id: int) -> bool:
        """Whether an adult can give the pupil a place, even one who is marked absent."""
        return self.pupils[pupil_id].in_class and self.screen_left(pupil_id) >= SHORTEST_SITTING

    def between_moves(self, table: TableState, work: Callable[["Room", TableState], T], *read: object) -> T:
        """Return `work(room, table)`, kept from one move to the next while what it reads is the same.

        It may read the session, the pupils, and the table's kind, seats and setup. The rest goes in `read`.
        """
        kept = table.game.setup.kept if table.game else {}
        given, last = (self.session, self.pupils, table.kind, table.seats, read), kept.get(work)
        if last is None or last[0] != given:
            last = kept[work] = given, work(self, table)
        result: T = last[1]
        return result

    def conditions_in_play(self, table: TableState) -> Conditions:
        return self.between_moves(table, _of_its_players)

    def conditions(self, table: TableState, players: int) -> Conditions:
        """Return the conditions of a game between the first so many seats."""
        session, seated = self.session, []
        for seat in table.seats[:players]:
            section = self.pupils[seat.pupil].section if seat.pupil else table.kind.version.section
            learner, adjusted = seat.learner or _BEGINNERS[section], self.adjustments(seat)
            if adjusted.few_choices or adjusted.pictured:
                learner = replace(learner, few_choices=adjusted.few_choices, unhearing=adjusted.pictured)
            seated.append(Player(learner, seat.by_robot, seat.tablet, seat.helped))
        return Conditions(
            tuple(seated), session.faces, session.real_dice, session.open_hands, table.kind.need
        )

    def abandoned_at(self, now: float) -> datetime | None:
        """When it was last used, if that is too long ago for it to be open still."""
        opened_at = self.session.opened_at
        if opened_at is None or self.session.closed_at or now - opened_at.timestamp() < _LONGEST_SILENCE:
            return None
        used = max([opened_at.timestamp(), *(table.changed_at for table in self.tables.values())])
        return datetime.fromtimestamp(used, UTC) if now - used >= _LONGEST_SILENCE else None


def _of_its_players(room: Room, table: TableState) -> Conditions:
    return room.conditions(table, table.players)
