"""What an adult can do to a session in play, from the teacher's page or from a tablet."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from django.db.models import Min
from django.utils import timezone

from classroom.sessions.models import Seat, Session, Table
from classroom.sessions.room import commands, store
from classroom.sessions.room.starting import start_game, start_if_all_are_there
from games.engine.moves import Move
from games.table.referee import Refused


def set_paused(session: Session, *, paused: bool) -> None:
    with store.editing(session.tables.filter(wave=session.wave)) as tables:
        # Before the change, so that play up to a pause is counted and the pause itself is not.
        _to_each(tables, commands.restart_clock())
        Session.objects.filter(pk=session.pk).update(paused=paused)


def last_round(session: Session) -> None:
    with store.editing(session.tables.filter(wave=session.wave)) as tables:
        _to_each(tables, commands.last_round())


def close_session(session: Session, at: datetime | None = None) -> None:
    """Ring the bell at every table. The code dies; tablets keep their result until the next session."""
    with store.editing(session.tables.all()) as tables:
        _to_each(tables, commands.bell())
        closing = Session.objects.filter(pk=session.pk, closed_at=None)
        closing.update(closed_at=at or timezone.now(), code=None, paused=False)


def next_wave(session: Session) -> None:
    """Free the tablets for the next group. Raises Refused after the last."""
    following = session.tables.filter(wave__gt=session.wave).aggregate(wave=Min("wave"))["wave"]
    with store.editing(session.tables.filter(wave=session.wave)) as tables:
        unmoved = Session.objects.filter(pk=session.pk, wave=session.wave)
        if following is None or not unmoved.exists():
            raise Refused
        _to_each(tables, commands.bell())
        unmoved.update(wave=following, paused=False)
        Seat.objects.filter(table__in=tables).update(tablet=None)


def start_without_waiting(table: Table) -> None:
    """The robot plays for those who have not come, until they do."""
    with store.editing(Table.objects.filter(pk=table.pk, play="")) as waiting:
        if waiting:
            table.seats.filter(tablet=None).update(robot=True)
            start_game(table.pk)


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
        Seat.objects.filter(pk=seat.pk).update(tablet=None)


def signal(table: Table, move: Move) -> None:
    """Play one of the adult's own moves in a game. Raises Refused if the rules do not offer it."""
    with store.editing(Table.objects.filter(pk=table.pk)):
        store.apply(table.pk, commands.signal(move))


def _to_each(table_ids: Iterable[int], command: store.Command) -> None:
    for table_id in table_ids:
        with suppress(Refused):
            store.apply(table_id, command)
