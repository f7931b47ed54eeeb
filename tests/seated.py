"""Open sessions and their tablets, with no server between a test and the database."""

from itertools import count

from classroom.classes.enrolment import NewPupil, enrol
from classroom.classes.tablets import issue_tablet
from classroom.sessions.models import Seat
from classroom.sessions.room import presence
from classroom.sessions.seating import joining
from classroom.sessions.seating.moves import playing_tables, with_children
from classroom.sessions.seating.opening import open_session, prepare_session
from classroom.sessions.seating.plans import TablePlan
from classroom.sessions.tablet import snapshots
from games.catalogue import game_named

_numbers = count(1)


def more_pupils(school_class, how_many, section=None):
    return enrol(
        school_class, [NewPupil(f"Élève {next(_numbers)}", section=section) for _ in range(how_many)]
    )


def opened(school_class, *tables, game="gain-du-roi", **settings):
    """A session with these lists of pupils as its tables."""
    plans = [TablePlan(game_named(game), pupils) for pupils in tables]
    return open_session(prepare_session(school_class, plans, **settings))


def connected_tablet(school_class):
    tablet, _token = issue_tablet(school_class)
    presence.note_seen(tablet.pk, "socket")
    return tablet.pk


def sit(*pupils, at=None):
    """These pupils tap their pictures on one tablet, whose id is given back."""
    tablet_id = at or connected_tablet(pupils[0].school_class)
    joining.join(tablet_id, [pupil.pk for pupil in pupils])
    return tablet_id


def seen(tablet_id):
    return snapshots.for_tablet(tablet_id)


def company(tablet_id):
    """The names that a tablet shows."""
    return [child.name for child in seen(tablet_id).children]


def seat_of(pupil):
    return Seat.objects.filter(pupil=pupil).select_related("table__session").latest("pk")


def tables_of(session):
    """The pupils at each table of the group that is playing."""
    session.refresh_from_db()
    tables = with_children(playing_tables(session))
    return [[seat.pupil for seat in table.seats.all() if seat.pupil] for table in tables]
