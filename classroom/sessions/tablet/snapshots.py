"""The whole of what a tablet shows. Joining, rejoining and reloading all get the same."""

from typing import Literal

import msgspec
from django.conf import settings
from msgspec import Struct

from classroom.classes.models import Tablet
from classroom.sessions.models import Seat
from classroom.sessions.room import store
from classroom.sessions.room.commands import may_play_again
from classroom.sessions.room.presence import connected
from classroom.sessions.room.state import Room
from classroom.sessions.seating.abandonment import unless_left
from classroom.sessions.seating.admission import session_admitting
from games.catalogue import game_named
from games.table.views import View, view

Screen = Literal["pick", "wait", "play", "paused", "over"]


class Child(Struct, frozen=True, omit_defaults=True):
    name: str
    picture: str
    pupil: int | None = None
    """On `pick` only."""
    here: bool = False
    """Has a tablet. On `pick`, one that is still connected."""
    robot: bool = False
    helped: bool = False
    again: bool = False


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
    table: int = 0
    revision: int = 0
    seats: tuple[int, ...] = ()
    title: str = ""
    faces: str = ""
    view: View | None = None
    may_leave: bool = False
    may_play_again: bool = False


def at_table(room: Room, tablet_id: int | None) -> Snapshot:
    """With no tablet, what everyone may see."""
    seats = room.seats_of(tablet_id) if tablet_id else []
    game, play = room.game, room.play
    again = play.again if play else ()
    children = tuple(
        Child(
            sitter.name,
            sitter.picture,
            here=sitter.tablet_id is not None,
            robot=sitter.robot,
            helped=seat < len(room.conditions.players) and room.conditions.players[seat].helped,
            again=seat in again,
        )
        for seat, sitter in enumerate(room.sitters)
    )
    playing = [seat for seat in seats if game and seat < game.players]
    screen: Screen
    if room.finished or (play and play.match.over):
        screen = "over"
    elif room.paused:
        screen = "paused"
    else:
        screen = "play" if play and (playing or not tablet_id) else "wait"
    return Snapshot(
        screen,
        settings.BUILD,
        children,
        table=room.id,
        revision=room.revision,
        seats=tuple(seats),
        title=(game or game_named(room.next_game)).about.name,
        faces=room.conditions.faces,
        view=view(game, room.conditions, play.match, playing) if game and play else None,
        may_leave=may_leave(room, seats),
        may_play_again=may_play_again(room),
    )


def may_leave(room: Room, seats: list[int]) -> bool:
    """A child who tapped the wrong picture can go back until they have played."""
    pupils = bool(seats) and all(room.sitters[seat].pupil_id for seat in seats)
    return pupils and not room.finished and (room.play is None or not set(room.play.match.acted) & set(seats))


def for_tablet(tablet_id: int) -> Snapshot:
    tablet = Tablet.objects.filter(pk=tablet_id).first()
    if tablet is None:
        return Snapshot("over", settings.BUILD, unknown=True)
    room = unless_left(room_of(tablet_id))
    if room:
        return at_table(room, tablet_id)
    session = session_admitting(tablet)
    if session is None:
        return Snapshot("wait" if tablet.paired else "over", settings.BUILD, unknown=not tablet.paired)
    if session.paused:
        return Snapshot("paused", settings.BUILD)
    seats = Seat.objects.filter(table__session=session, table__wave=session.wave).select_related("pupil")
    there = connected([seat.tablet_id for seat in seats if seat.tablet_id])
    pupils = sorted(
        ((seat.pupil, seat) for seat in seats if seat.pupil), key=lambda each: each[0].alphabetical()
    )
    children = tuple(
        Child(pupil.display_name, pupil.picture, pupil.pk, seat.tablet_id in there) for pupil, seat in pupils
    )
    games = set(seats.values_list("table__game", flat=True)) if session.shared_tablets else set()
    most = max((game_named(slug).seats[-1] for slug in games), default=0)
    return Snapshot("pick", settings.BUILD, children, session.shared_tablets, most)


def room_of(tablet_id: int) -> Room | None:
    table_id = Seat.objects.filter(tablet_id=tablet_id).values_list("table", flat=True).first()
    room = store.current(table_id) if table_id else None
    return room if room and tablet_id in room.tablet_ids else None


def frame(message: object) -> str:
    return msgspec.json.encode(message).decode()
