"""Children taking their seats from a tablet, and leaving them."""

from django.utils import timezone

from classroom.classes.models import Tablet
from classroom.sessions.admission import session_admitting
from classroom.sessions.models import Seat, Table
from classroom.sessions.presence import connected
from classroom.sessions.room import store
from classroom.sessions.room.snapshots import may_leave, room_of
from classroom.sessions.room.starting import start_if_all_are_there
from games.catalogue import game_named
from games.table.referee import Refused


def join(tablet_id: int, pupil_ids: list[int], *, with_adult: bool = False) -> None:
    """Seat these pupils at this tablet. One who is at a tablet that is still connected needs the adult."""
    tablet = Tablet.objects.filter(pk=tablet_id).first()
    session = tablet and session_admitting(tablet)
    if not session or session.paused or not pupil_ids or (len(pupil_ids) > 1 and not session.shared_tablets):
        raise Refused
    playing = Table.objects.filter(session=session, wave=session.wave)
    tables = playing if len(pupil_ids) > 1 else playing.filter(seats__pupil=pupil_ids[0])
    with store.editing(tables) as table_ids:
        seats = list(Seat.objects.filter(table__in=table_ids, pupil__in=pupil_ids).select_related("table"))
        taken = connected(seat.tablet_id for seat in seats if seat.tablet_id)
        seated = Seat.objects.filter(tablet_id=tablet_id).exists()
        if len(seats) != len(pupil_ids) or seated or (taken and not with_adult):
            raise Refused
        table = _gather(seats)
        here = Seat.objects.filter(table=table, pupil__in=pupil_ids)
        here.update(tablet_id=tablet_id, robot=False, joined_at=timezone.now())
        for table_id in table_ids:
            start_if_all_are_there(table_id)


def leave(tablet_id: int, *, with_adult: bool = False) -> None:
    with store.editing(Table.objects.filter(seats__tablet=tablet_id)):
        room = room_of(tablet_id)
        if room is None or not (with_adult or may_leave(room, room.seats_of(tablet_id))):
            raise Refused
        Seat.objects.filter(tablet_id=tablet_id, pupil__isnull=False).update(tablet=None, joined_at=None)


def take_back(tablet_id: int) -> None:
    """A child can always take their seat back from the robot."""
    with store.editing(Table.objects.filter(seats__tablet=tablet_id)):
        if not Seat.objects.filter(tablet_id=tablet_id, robot=True).update(robot=False):
            raise Refused


def _gather(seats: list[Seat]) -> Table:
    """Children who share a tablet play together: bring them to the table that has most of them."""
    tables = [seat.table for seat in seats]
    table = max(tables, key=lambda each: (bool(each.play), tables.count(each)))
    coming = [seat for seat in seats if seat.table != table]
    if not coming:
        return table
    staying = [seat.pk for seat in seats]
    free = list(table.seats.filter(tablet=None).exclude(pk__in=staying))
    size = table.seats.count()
    for seat in coming:
        if free:
            place = free.pop()
        elif size < game_named(table.game).seats[-1] and not table.play:
            place, size = Seat(table=table, position=size), size + 1
        else:
            raise Refused
        place.pupil_id, seat.pupil_id, seat.tablet = seat.pupil_id, place.pupil_id, None
        place.save()
        seat.save()
    return table
