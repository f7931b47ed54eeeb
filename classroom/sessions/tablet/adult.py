"""What the adult behind a tablet's gate sees and can do. She needs no account, and reaches one session."""

from django.db.models import QuerySet
from msgspec import Struct

from classroom.classes.models import Tablet
from classroom.sessions.models import Seat, Session, Table
from classroom.sessions.room import store
from classroom.sessions.seating import controls, placing
from classroom.sessions.seating.admission import session_admitting
from classroom.sessions.seating.moves import playing_tables
from classroom.sessions.tablet.messages import Adult
from games.table.referee import Refused


class Entry(Struct, frozen=True, omit_defaults=True):
    id: int
    """A seat's; among latecomers, a pupil's."""
    name: str
    picture: str
    mine: bool = False
    here: bool = False
    robot: bool = False
    helped: bool = False
    must_keep_silent: bool = False


class Panel(Struct, frozen=True, omit_defaults=True, tag="panel"):
    open: bool = False
    paused: bool = False
    wave: int = 0
    next_group: str | None = None
    """Its name, which may be empty, if there is one."""
    may_start: bool = False
    seats: tuple[Entry, ...] = ()
    """Those of the tablet's table or, if it has none, those that a table is waiting for."""
    latecomers: tuple[Entry, ...] = ()


def panel_for(tablet_id: int) -> Panel:
    session, table = _whereabouts(tablet_id)
    if session is None:
        return Panel()
    room = store.current(table.pk) if table else None
    silent = controls.must_keep_silent(room) if room else set()
    seats = table.seats.all() if table else _awaited(session)
    following = controls.next_tables(session)
    return Panel(
        open=True,
        paused=session.paused,
        wave=session.wave,
        next_group=following[0].name if following else None,
        may_start=room is not None and room.play is None,
        seats=tuple(
            Entry(
                seat.pk,
                seat.pupil.display_name,
                seat.pupil.picture,
                mine=seat.tablet_id == tablet_id,
                here=seat.tablet_id is not None,
                robot=seat.robot,
                helped=seat.helped,
                must_keep_silent=seat.position in silent,
            )
            for seat in seats.select_related("pupil")
            if seat.pupil
        ),
        latecomers=tuple(
            Entry(pupil.pk, pupil.display_name, pupil.picture) for pupil in placing.unseated(session)
        ),
    )


def obey(tablet_id: int, order: Adult) -> None:
    """Raises Refused for an order that is out of date, or that names something outside the session."""
    if order.action == "look":
        return
    session, table = _whereabouts(tablet_id)
    if session is None or order.wave != session.wave:
        raise Refused
    seat = Seat.objects.filter(pk=order.id, table__in=playing_tables(session)).first()
    match order.action:
        case "pause" | "resume":
            controls.set_paused(session, paused=order.action == "pause")
        case "next":
            controls.next_wave(session)
        case "start" if table:
            placing.start_without_waiting(table)
        case "skip" | "unskip" if seat:
            controls.set_robot(seat, robot=order.action == "skip")
        case "help" | "unhelp" if seat:
            controls.set_helped(seat, helped=order.action == "help")
        case "spoke" if seat:
            controls.mark_spoken(seat)
        case "late" if pupil := session.school_class.pupils.filter(pk=order.id).first():
            placing.seat_latecomer(session, pupil)
        case _:
            raise Refused


def _whereabouts(tablet_id: int) -> tuple[Session | None, Table | None]:
    """A teacher's trial has no adult's controls, and gives none over her class's session."""
    table = Table.objects.filter(seats__tablet=tablet_id).select_related("session").first()
    if table:
        return (table.session, table) if table.session.is_open and not table.session.trial else (None, None)
    tablet = Tablet.objects.filter(pk=tablet_id).first()
    return (session_admitting(tablet) if tablet else None), None


def _awaited(session: Session) -> QuerySet[Seat]:
    occupied = playing_tables(session).filter(seats__tablet__isnull=False)
    return Seat.objects.filter(table__in=occupied, tablet=None).order_by("table", "position")
