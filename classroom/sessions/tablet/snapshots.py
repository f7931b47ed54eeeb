"""The whole of what a tablet shows. Joining, rejoining and reloading all get the same."""

from collections.abc import Sequence
from typing import Literal

import msgspec
from django.conf import settings
from msgspec import Struct
from msgspec.structs import replace

from classroom.classes.adjustments import USUAL, Adjustments
from classroom.classes.models import Tablet
from classroom.sessions.room import presence, store, watching
from classroom.sessions.room.playing import may_play_again
from classroom.sessions.room.state import Overdue, Room, SeatState, Status, TableState
from classroom.sessions.screen_time import SHORTEST_SITTING
from classroom.sessions.seating import queue
from classroom.sessions.seating.admission import session_of_tablet
from classroom.sessions.seating.joining import may_leave
from games.engine.scenes import Scene
from games.table.gesture_example import novelty
from games.table.match import Conditions
from games.table.signs import signs_of
from games.table.views import View, views

Screen = Literal["pick", "wait", "play", "paused", "over"]
_SCREENS: dict[Status, Screen] = {
    "waiting": "wait",
    "playing": "play",
    "over": "over",
    "paused": "paused",
    "ended": "over",
}


class Child(Struct, frozen=True, omit_defaults=True):
    name: str
    picture: str
    pupil: int | None = None
    """On `pick` only."""
    here: bool = False
    """Has a tablet. On `pick`, one that is still connected."""
    robot: bool = False
    may_return: bool = False
    """The pupil can take the seat back from the robot."""
    played: bool = False
    """On `pick`, the pupil has had a turn."""
    helped: bool = False
    again: bool = False
    overdue: Overdue | None = None
    """Why the table has long been waiting for this pupil, where only an adult can end that."""
    switches: int = 0
    """On `pick`, how many the pupil plays with."""


class Snapshot(Struct, frozen=True, omit_defaults=True, tag="snapshot"):
    screen: Screen
    build: str
    children: tuple[Child, ...] = ()
    """On `pick`, those to choose from; at a table, its seats."""
    shared: bool = False
    most_together: int = 0
    """On `pick` with shared tablets, how many children the largest game takes."""
    unknown: bool = False
    """The tablet was revoked, or its session has ended and it is not paired: it needs a code."""
    revoked: bool = False
    """It is unknown because Dédo no longer has it at all, which is not the end of a game."""
    table: int = 0
    revision: int = 0
    seats: tuple[int, ...] = ()
    title: str = ""
    scene: Scene | None = None
    faces: str = ""
    view: View | None = None
    may_leave: bool = False
    may_play_again: bool = False
    adjustments: tuple[Adjustments, ...] = ()
    """Those of each of `seats`, if any has some. No other tablet is told of them."""
    example: watching.Example = ""
    quiet: bool = False
    """Another tablet narrates the example."""
    novelty: str = ""
    """Names what is new to the child in the question offered, which a hand should show first."""
    signs: tuple[str, ...] = ()
    """The instruction in pictures, for a child who has them."""


def at_table(room: Room, table: TableState, tablet_id: int | None) -> Snapshot:
    """Return a tablet's snapshot of its table or, with no tablet, what everyone may see."""
    return at_tablets(room, table, [tablet_id])[0]


def at_tablets(room: Room, table: TableState, tablet_ids: Sequence[int | None]) -> list[Snapshot]:
    """Return the snapshot of each of these tablets at one table."""
    game, conditions = table.game, room.conditions_in_play(table)
    if game and room.status(table) == "playing":
        read = game.overdue, game.shown, game.watching, game.match.acted
        surroundings = room.between_moves(table, _surroundings, *read)
    else:
        surroundings = _surroundings(room, table)
    own = [surroundings.get(tablet_id) or surroundings[None] for tablet_id in tablet_ids]
    if game is None:
        return [replace(snapshot, revision=table.revision) for snapshot, _playing in own]
    seen = views(game.setup.rules, conditions, game.match, [playing for _snapshot, playing in own])
    return [
        _with_guidance(replace(snapshot, revision=table.revision, view=view), table, conditions)
        for (snapshot, _playing), view in zip(own, seen, strict=True)
    ]


def _surroundings(room: Room, table: TableState) -> dict[int | None, tuple[Snapshot, list[int]]]:
    """Return, by tablet, its snapshot without the match, and its positions in the game. None is everyone."""
    game, players = table.game, table.players
    # The game's players, then those who wait for the next; before any game, the children who are expected.
    shown = [
        (position, seat)
        for position, seat in enumerate(table.seats)
        if position < players or seat.tablet or (seat.pupil and not game and not room.is_absent(seat))
    ]
    again = game.again if game else ()
    rules = game.setup.rules if game else table.kind.rules
    screen = _SCREENS[room.status(table)]
    for_all = Snapshot(
        screen,
        settings.BUILD,
        tuple(_child(room, table, seat, again=position in again) for position, seat in shown),
        table=table.id,
        title=rules.about.name,
        scene=rules.scene,
        faces=game.setup.rules.faces_shown(room.session.faces) if game else room.session.faces,
        may_play_again=may_play_again(room, table),
    )
    each: dict[int | None, tuple[Snapshot, list[int]]] = {None: (for_all, [])}
    for tablet_id in table.tablets:
        seats = [index for index, (_position, seat) in enumerate(shown) if seat.tablet == tablet_id]
        playing = [seat for seat in seats if seat < players]
        adjustments = tuple(room.adjustments(shown[seat][1]) for seat in seats)
        own = replace(
            for_all,
            screen="wait" if screen == "play" and not playing else screen,
            seats=tuple(seats),
            may_leave=may_leave(room, table, tablet_id),
            adjustments=() if adjustments.count(USUAL) == len(seats) else adjustments,
            example=watching.example_for(room, table, playing),
            quiet=watching.is_narrated_elsewhere(table, playing),
        )
        each[tablet_id] = own, playing
    return each


def _with_guidance(snapshot: Snapshot, table: TableState, conditions: Conditions) -> Snapshot:
    offered = snapshot.view.offered if snapshot.view else None
    if offered is None or table.game is None:
        return snapshot
    match, seat = table.game.match, offered.task.seat
    question = next(each.question for each in (*match.owed, *match.asides) if each.id == offered.id)
    learner = conditions.players[seat].learner
    new = novelty(question, learner, match.lately.get(seat)) if question and not offered.attempt else ""
    if not (new or learner.unhearing):
        return snapshot
    return replace(snapshot, novelty=new, signs=signs_of(offered.task, question) if learner.unhearing else ())


def for_tablet(tablet_id: int) -> Snapshot:
    """Return what a tablet shows now, at a table or not."""
    room = store.current(session_of_tablet(tablet_id) or 0)
    if room and (table := room.table_of(tablet_id)):
        return at_table(room, table, tablet_id)
    if room and room.session.is_open and not room.session.trial:
        return Snapshot("paused", settings.BUILD) if room.session.paused else _pictures(room)
    paired = Tablet.objects.filter(pk=tablet_id).values_list("paired", flat=True).first()
    return Snapshot("wait" if paired else "over", settings.BUILD, unknown=not paired, revoked=paired is None)


def _child(room: Room, table: TableState, seat: SeatState, *, again: bool) -> Child:
    if seat.pupil:
        name, picture = room.pupils[seat.pupil].name, room.pupils[seat.pupil].picture
    else:
        name, picture = ("Vous", "fox") if seat.tablet else ("Robot", "robot")
    robot, overdue = seat.by_robot, table.game.overdue if table.game else {}
    return Child(
        name,
        picture,
        here=seat.tablet is not None,
        robot=robot,
        may_return=robot and table.may_return(seat),
        helped=seat.helped,
        again=again,
        overdue=overdue.get(table.position(seat.id)) if overdue and not robot else None,
    )


def _pictures(room: Room) -> Snapshot:
    called, session = queue.called_seats(room), room.session
    connected = presence.of_class(session.school_class_id)
    children = tuple(
        Child(
            pupil.name,
            pupil.picture,
            pupil.id,
            here=seat.tablet in connected,
            played=seat.played,
            switches=pupil.adjustments.switches,
        )
        for pupil in room.pupils.values()
        if (seat := called.get(pupil.id)) and (seat.tablet or room.screen_left(pupil.id) >= SHORTEST_SITTING)
        if not pupil.absent
    )
    tables = [table for table in queue.called_tables(room) if table.children and session.shared_tablets]
    most = max((table.kind.capacity for table in tables), default=0)
    return Snapshot("pick", settings.BUILD, children, most > 1, most)


def frame(message: object) -> str:
    """Return a message as the text of a websocket frame."""
    return msgspec.json.encode(message).decode()
