"""Freeing the tablets for other children."""

from msgspec.structs import replace

from classroom.sessions.room import playing
from classroom.sessions.room.draft import Draft
from classroom.sessions.room.state import TableState
from classroom.sessions.seating import places, queue


def call(draft: Draft, group: queue.GroupTurn) -> None:
    """End the games, and call those of a group who have yet to play or, if there are none, all of it."""
    for table in queue.called_tables(draft.room):
        if queue.has_started(table):
            playing.ring_bell(draft, table)
            _free_tablets(draft, table)
            draft.change_table(table.id, ended=True)
        elif group.rank != table.kind.group_rank:
            _free_tablets(draft, table)
    playing.pause(draft, paused=False)
    draft.change_session(group_rank=group.rank, wave=draft.room.session.wave + 1)
    unseated = set(group.waiting or group.pupils) - queue.called_seats(draft.room).keys()
    places.lay(draft, queue.as_planned(draft.room, group.rank, unseated))
    for seat in queue.called_seats(draft.room).values():
        if seat.robot:
            draft.change_seat(seat.id, robot=False)


def _free_tablets(draft: Draft, table: TableState) -> None:
    seats = []
    for seat in table.seats:
        played = queue.has_had_a_turn(table, seat)
        joined_at = seat.joined_at if played else None
        seats.append(
            replace(seat, tablet=None, played=played, joined_at=joined_at, helped=False, away_since=None)
        )
    draft.change_table(table.id, seats=tuple(seats))
