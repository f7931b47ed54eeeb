"""A table as the whole class may see it: no hand, no question, and so no wrong try."""

from msgspec import Struct

from classroom.sessions.room.state import Room
from classroom.sessions.tablet.snapshots import Child, Screen, at_table
from games.engine.boards import Board


class Projection(Struct, frozen=True, tag="projection"):
    build: str
    screen: Screen
    title: str
    faces: str
    children: tuple[Child, ...]
    board: Board | None
    awaited: tuple[int, ...]
    winners: tuple[int, ...]


def projection_of(room: Room) -> Projection:
    seen = at_table(room, None)
    view = seen.view
    board, awaited, winners = (view.board, view.awaited, view.winners or ()) if view else (None, (), ())
    return Projection(seen.build, seen.screen, seen.title, seen.faces, seen.children, board, awaited, winners)
