"""What an adult can do to a session in play, from the teacher's page or from a tablet."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from django.utils import timezone

from classroom.sessions.models import Seat, Session, Table
from classroom.sessions.room import commands, store
from classroom.sessions.room.starting import start_if_all_are_there
from classroom.sessions.room.state import Room
from classroom.sessions.seating.moves import playing_tables, with_children
from games.engine.moves import Move
from games.table.referee import Refused


def set_paused(session: Session, *, paused: bool) -> None:
    with store.editing(playing_tables(session)) as tables:
        # Before the change, so that play up to a pause is counted and the pause itself is not.
        _to_each(tables, commands.restart_clock())
        Session.objects.filter(pk=session.pk, closed_at=None).update(paused=paused)


def last_round(session: Session) -> None:
    with store.editing(playing_tables(session)) as tables:
        _to_each(tables, commands.last_round())


def close_session(session: Session, at: datetime | None = None) -> None:
    """Ring the bell at every table. The code dies; tablets keep their result until the next session."""
    with store.editing(session.tables.all()) as tables:
        _to_each(tables, commands.bell())
        closing = Session.objects.filter(pk=session.pk, closed_at=None)
        closing.update(closed_at=at or timezone.now(), code=None, paused=False)


def next_tables(session: Session) -> list[Table]:
    """Those of the next group. In a session without groups, those that are still waiting for a tablet."""
    later = list(with_children(session.tables.filter(wave__gt=session.wave)))
    if later:
        return [table for table in later if table.wave == later[0].wave]
    playing = playing_tables(session)
    return list(with_children(playing.filter(name="", play=""))) if playing.exclude(play="").exists() else []


def next_wave(session: Session) -> None:
    """Free the tablets for the next group. Raises Refused after the last, or if it was already called."""
    with store.editing(playing_tables(session)) as tables:
        unmoved = Session.objects.filter(pk=session.pk, wave=session.wave, closed_at=None)
        following = next_tables(session)
        if not (following and unmoved.exists()):
            raise Refused
        _to_each(tables, commands.bell())
        wave = max(following[0].wave, session.wave + 1)
        Table.objects.filter(pk__in=[table.pk for table in following]).update(wave=wave)
        unmoved.update(wave=wave, paused=False)
        Seat.objects.filter(table__in=tables).update(tablet=None)


def set_robot(seat: Seat, *, robot: bool) -> None:
    with store.editing(Table.objects.filter(pk=seat.table_id)):
        Seat.objects.filter(pk=seat.pk).update(robot=robot)
        start_if_all_are_there(seat.table_id)


def set_helped(seat: Seat, *, helped: bool) -> None:
    with store.editing(Table.objects.filter(pk=seat.table_id)):
        Seat.objects.filter(pk=seat.pk).update(helped=helped)


def free_seat(seat: Seat) -> None:
    """Send a seat's tablet back to the pictures, as when a child took another's."""
    with store.editing(Table.objects.filter(pk=seat.table_id)):
        Seat.objects.filter(pk=seat.pk).update(tablet=None, joined_at=None)


def must_keep_silent(room: Room) -> set[int]:
    """The seats, by position, that the game lets an adult mark as having spoken."""
    moves = room.game.moves(room.play.match.state) if room.game and room.play else []
    return {move.numbers[0] for move in moves if isinstance(move, Move) and move.verb == "spoke"}


def mark_spoken(seat: Seat) -> None:
    """Raises Refused if the rules do not offer it."""
    with store.editing(Table.objects.filter(pk=seat.table_id)):
        store.apply(seat.table_id, commands.signal(Move(None, "spoke", (seat.position,))))


def _to_each(table_ids: Iterable[int], command: store.Command) -> None:
    for table_id in table_ids:
        with suppress(Refused):
            store.apply(table_id, command)
