"""Moving seats between tables. A seat carries its answers, its tablet and its pupil's levels with it.

Every function here is called inside `store.editing`, with all the tables concerned held.
"""

from collections.abc import Iterable, Sequence

import msgspec
from django.db.models import Count, Max, QuerySet

from classroom.sessions.evidence.learners import learners_of
from classroom.sessions.models import Seat, Session, Table
from classroom.sessions.room.starting import start_if_all_are_there
from classroom.sessions.room.state import read_room

# A position that no seat has, to step aside during an exchange.
_ASIDE = 32_000


def playing_tables(session: Session) -> QuerySet[Table]:
    """Those of the group whose turn it is."""
    return Table.objects.filter(session=session, wave=session.wave)


def with_children(tables: QuerySet[Table]) -> QuerySet[Table]:
    """Those that have pupils, counted in `children`."""
    return tables.annotate(children=Count("seats__pupil")).filter(children__gt=0).order_by("wave", "number")


def robot_seats(table: Table) -> QuerySet[Seat]:
    return table.seats.filter(pupil=None, tablet=None)


def table_like(model: Table, **changes: object) -> Table:
    """An empty table with the same group, game and length of play."""
    copied = ("session_id", "wave", "name", "minutes", "game", "preset", "options", "seconds_played")
    number = Table.objects.filter(session=model.session_id).aggregate(last=Max("number"))["last"] + 1
    return Table.objects.create(number=number, **{name: getattr(model, name) for name in copied} | changes)


def exchange(one: Seat, other: Seat) -> None:
    here, there = (one.table, one.position), (other.table, other.position)
    Seat.objects.filter(pk=other.pk).update(position=_ASIDE)
    _put(one, *there)
    _put(other, *here)


def move(seats: Sequence[Seat], table: Table) -> None:
    """In place of a robot if there is one; otherwise, in a game under way, they wait for the next.

    The robot finishes their game at the table that they leave. A tablet follows only if all its children do.
    """
    staying = Seat.objects.exclude(pk__in=[seat.pk for seat in seats if seat.pk])
    for seat in seats:
        if seat.tablet_id and staying.filter(tablet=seat.tablet_id).exists():
            seat.tablet = None
        left = _place_in_game(seat)
        last = table.seats.aggregate(last=Max("position", default=-1))["last"]
        robot = robot_seats(table).first()
        _put(seat, table, last + 1)
        if robot:
            exchange(seat, robot)
            robot.delete()
        if left:
            left.save()


def remove(seat: Seat) -> None:
    left = _place_in_game(seat)
    seat.delete()
    if left:
        left.save()


def settle(table_ids: Iterable[int]) -> None:
    """After seats have changed: clear away the tables left empty, and start those that are complete."""
    waiting = Table.objects.filter(pk__in=list(table_ids), play="")
    Seat.objects.filter(table__in=waiting, pupil=None, tablet=None, answers=None).delete()
    waiting.filter(seats=None).delete()
    for table_id in waiting.filter(seats__tablet__isnull=False).values_list("pk", flat=True).distinct():
        start_if_all_are_there(table_id)


def _place_in_game(seat: Seat) -> Seat | None:
    """The robot's seat, not yet saved, that must replace this one if it leaves."""
    room = read_room(seat.table_id) if seat.pk else None
    if room and room.game and seat.position < room.game.players:
        return Seat(table_id=seat.table_id, position=seat.position, learner=seat.learner)
    return None


def _put(seat: Seat, table: Table, position: int) -> None:
    seat.table, seat.position = table, position
    if table.play and seat.pupil:
        seat.learner = msgspec.to_builtins(learners_of([seat.pupil])[0], str_keys=True)
    seat.save()
