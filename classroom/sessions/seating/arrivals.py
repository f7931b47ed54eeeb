"""Seating children as they come, so that those who sit down together play together.

With fewer tablets than pupils, tables fixed in advance would each wait for somebody who has no tablet.
"""

from datetime import timedelta

from django.db.models import Count, Max, Q, QuerySet
from django.utils import timezone

from classroom.sessions.models import Seat, Table
from classroom.sessions.room import store
from classroom.sessions.room.presence import connected_tablets
from classroom.sessions.room.state import read_room
from classroom.sessions.seating import moves as seating
from classroom.sessions.seating.plans import BEST_TABLE, split
from games.catalogue import game_named

# How long a table waits after its latest arrival. Paired tablets are ready; others have a code to scan.
PATIENCE_WITH_PAIRED = timedelta(seconds=10)
PATIENCE_WITH_CODES = timedelta(seconds=45)
# For a child who is alone, or while a tablet still shows the pictures.
LONGEST_PATIENCE = timedelta(seconds=90)


def seat_on_arrival(seats: list[Seat]) -> None:
    """Inside `store.editing`, for the seats of one table that a tablet has just taken."""
    table = seats[0].table
    if table.play:
        return
    if len(seats) > 1:
        _send_the_absent_away(table)
        return
    (seat,) = seats
    place = _place_for(seat)
    if place and place.pupil_id is None:
        seating.move([seat], place.table)
    elif place:
        seating.exchange(seat, place)
    if not seat.table.play and _has_its_share(seat.table):
        _send_the_absent_away(seat.table)


def give_up(seats: list[Seat]) -> None:
    """Inside `store.editing`, after a tap on the wrong picture: the next to come takes that place."""
    table = seats[0].table
    if table.session.by_arrival and table.play and not any(seat.answers.exists() for seat in seats):
        seating.move(seats, seating.table_like(table, seconds_played=0))


def start_if_overdue(table_id: int) -> None:
    """Stop waiting for children who do not come."""
    waiting = Table.objects.filter(pk=table_id, play="", session__by_arrival=True, session__paused=False)
    if not ((table := waiting.filter(session__closed_at=None).first()) and _is_overdue(table)):
        return
    with store.editing(waiting_beside(table)) as held:
        if waiting.exists():
            stop_waiting(table)
            seating.settle(held)


def waiting_beside(table: Table) -> QuerySet[Table]:
    """A table, and those of its group that have yet to start."""
    return Table.objects.filter(Q(pk=table.pk) | Q(play=""), session=table.session_id, wave=table.wave)


def stop_waiting(table: Table) -> None:
    """With `waiting_beside` held. Those to come will play together; the robot keeps the last one's seat."""
    if table.session.by_arrival and _yet_to_come(table).count() > 1:
        _send_the_absent_away(table)
    else:
        table.seats.filter(tablet=None).update(robot=True)


def _alike(table: Table) -> QuerySet[Table]:
    """The tables between which a child may change without changing group or game."""
    same = ("session_id", "wave", "name", "game", "preset")
    found = Table.objects.filter(**{name: getattr(table, name) for name in same}).values_list("pk", "options")
    return Table.objects.filter(pk__in=[pk for pk, options in found if options == table.options])


def _place_for(seat: Seat) -> Seat | None:
    """Beside children who are waiting, or else in place of a robot, or else at the largest free table."""
    others = Q(seats__tablet__isnull=False) & ~Q(seats=seat)
    tables = list(_alike(seat.table).annotate(there=Count("seats", filter=others), size=Count("seats")))
    waiting = sorted(
        (each for each in tables if not each.play), key=lambda each: (-each.there, -each.size, each.number)
    )
    playing = [each for each in tables if each.play and each.there]
    for table in (*(each for each in waiting if each.there), *playing, *waiting):
        if table == seat.table:
            break
        if table.play:
            room = read_room(table.pk)
            place = seating.robot_seats(table).first() if room and room.play and not room.play.last else None
        else:
            place = table.seats.filter(tablet=None).first()
        if place:
            return place
    return None


def _has_its_share(table: Table) -> bool:
    """Whether the free tablets are for another table: five make three and two, not four and one."""
    there, free = table.seats.exclude(tablet=None).count(), _free_tablets(table)
    if there < 2 or not 0 < free < _yet_to_come(table).count():
        return False
    return there >= len(split(range(there + free), game_named(table.game))[0])


def _is_overdue(table: Table) -> bool:
    found = table.seats.exclude(tablet=None).aggregate(
        there=Count("pk"), by_code=Count("pk", filter=Q(tablet__paired=False)), latest=Max("joined_at")
    )
    if found["there"] < 2 or _free_tablets(table):
        patience = LONGEST_PATIENCE
    else:
        patience = PATIENCE_WITH_CODES if found["by_code"] else PATIENCE_WITH_PAIRED
    return found["latest"] is not None and timezone.now() - found["latest"] >= patience


def _free_tablets(table: Table) -> int:
    return connected_tablets().filter(school_class=table.session.school_class_id, seats=None).count()


def _yet_to_come(table: Table) -> QuerySet[Seat]:
    return Seat.objects.filter(table__in=_alike(table).filter(play=""), pupil__isnull=False, tablet=None)


def _send_the_absent_away(table: Table) -> None:
    """To a table where nobody has sat down yet, or else to a new one."""
    if absent := list(table.seats.filter(pupil__isnull=False, tablet=None)):
        room_for = min(BEST_TABLE, game_named(table.game).seats[-1]) - len(absent)
        others = _alike(table).filter(play="").annotate(size=Count("seats"), there=Count("seats__tablet"))
        spare = others.filter(there=0, size__lte=room_for).order_by("size").first()
        seating.move(absent, spare or seating.table_like(table))
