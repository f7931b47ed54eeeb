"""Children taking their seats from a tablet, and leaving them."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from classroom.classes.models import SchoolClass, Tablet
from classroom.sessions.models import Seat, Session, Table
from classroom.sessions.room import store
from classroom.sessions.room.presence import connected
from classroom.sessions.seating import moves as seating
from classroom.sessions.seating.admission import session_admitting
from classroom.sessions.seating.arrivals import give_up, seat_on_arrival
from classroom.sessions.tablet.snapshots import may_leave, room_of
from games.catalogue import game_named
from games.table.referee import Refused


def join(tablet_id: int, pupil_ids: list[int], *, with_adult: bool = False) -> None:
    """Seat these pupils at this tablet. One who is at a tablet that is still connected needs the adult."""
    tablet = Tablet.objects.filter(pk=tablet_id).first()
    session = tablet and session_admitting(tablet)
    if not session or session.paused or not pupil_ids or (len(pupil_ids) > 1 and not session.shared_tablets):
        raise Refused
    concerned = Q(seats__pupil__in=pupil_ids)
    if session.by_arrival:
        concerned |= Q(play="") | Q(seats__pupil=None)
    with (
        _one_at_a_time(session),
        store.editing(seating.playing_tables(session).filter(concerned)) as table_ids,
    ):
        seats = list(Seat.objects.filter(table__in=table_ids, pupil__in=pupil_ids).select_related("table"))
        taken = connected(seat.tablet_id for seat in seats if seat.tablet_id)
        seated = Seat.objects.filter(tablet_id=tablet_id).exists()
        if len(seats) != len(pupil_ids) or seated or (taken and not with_adult):
            raise Refused
        _gather(seats)
        for seat in seats:
            seat.tablet_id, seat.robot, seat.joined_at = tablet_id, False, timezone.now()
            seat.save()
        if session.by_arrival:
            seat_on_arrival(seats)
        seating.settle(table_ids)


def leave(tablet_id: int, *, with_adult: bool = False) -> None:
    with store.editing(Table.objects.filter(seats__tablet=tablet_id)):
        room = room_of(tablet_id)
        if room is None or not (with_adult or may_leave(room, room.seats_of(tablet_id))):
            raise Refused
        mine = Seat.objects.filter(tablet_id=tablet_id, pupil__isnull=False)
        leaving = list(mine.values_list("pk", flat=True))
        mine.update(tablet=None, joined_at=None, helped=False)
        if may_leave(room, room.seats_of(tablet_id)):
            give_up(list(Seat.objects.filter(pk__in=leaving)))


def take_back(tablet_id: int) -> None:
    """A child can always take their seat back from the robot."""
    with store.editing(Table.objects.filter(seats__tablet=tablet_id)):
        if not Seat.objects.filter(tablet_id=tablet_id, robot=True).update(robot=False):
            raise Refused


@contextmanager
def _one_at_a_time(session: Session) -> Iterator[None]:
    """An arrival may move other children to a new table, which another process would not know to hold."""
    with transaction.atomic():
        if session.by_arrival:
            SchoolClass.objects.select_for_update(no_key=True).get(pk=session.school_class_id)
        yield


def _gather(seats: list[Seat]) -> None:
    """Children who share a tablet play together: bring them to one of their tables that has room for all."""
    tables = [seat.table for seat in seats]
    if len(set(tables)) == 1:
        return
    others = Seat.objects.exclude(pk__in=[seat.pk for seat in seats])
    for table in sorted(tables, key=lambda each: (not each.play, -tables.count(each))):
        coming = [seat for seat in seats if seat.table != table]
        free = list(others.filter(table=table, tablet=None))
        more_chairs = 0 if table.play else game_named(table.game).seats[-1] - table.seats.count()
        if len(coming) <= len(free) + more_chairs:
            for seat, place in zip(coming, free, strict=False):
                seating.exchange(seat, place)
            for seat in coming[len(free) :]:
                seat.tablet = None
                seating.move([seat], table)
            return
    raise Refused
