"""Open sessions and their tablets, with no server between a test and the database."""

from classroom.classes.enrolment import NewPupil, enrol
from classroom.classes.models import Pupil
from classroom.classes.tablets import issue_tablet
from classroom.sessions.learners import levels_of
from classroom.sessions.models import Seat
from classroom.sessions.orders import Given, command_for
from classroom.sessions.room import presence, store
from classroom.sessions.room.dealing import deal
from classroom.sessions.seating import joining, queue
from classroom.sessions.seating.admission import session_of_tablet
from classroom.sessions.seating.lifecycle import open_session, prepare_session
from classroom.sessions.seating.plans import TablePlan, form_tables, usual_version
from classroom.sessions.tablet import snapshots
from classroom.sessions.tablet.handling import handle
from classroom.sessions.tablet.messages import Ping
from games.catalogue import game_named


def more_pupils(school_class, how_many, section=None):
    first = Pupil.objects.count() + 1
    return enrol(school_class, [NewPupil(f"Élève {first + n}", section=section) for n in range(how_many)])


def planned(slug, pupils, **more):
    """A table of these pupils, on the preset of their youngest."""
    return TablePlan(usual_version(game_named(slug), pupils), pupils, **more)


def opened(school_class, *tables, game="gain-du-roi", **settings):
    """A session with these lists of pupils as its tables."""
    plans = [planned(game, pupils) for pupils in tables]
    return open_session(prepare_session(school_class, plans, **settings))


def by_arrival(school_class, pupils, game="gain-du-roi", **settings):
    plans = form_tables(game_named(game), pupils)
    return open_session(prepare_session(school_class, plans, by_arrival=True, **settings))


def connected_tablet(school_class, *, paired=False):
    tablet, _token = issue_tablet(school_class)
    school_class.tablets.filter(pk=tablet.pk).update(paired=paired)
    presence.note_seen(tablet.pk, "socket")
    return tablet.pk


def sit(*pupils, at=None, with_adult=False):
    """These pupils tap their pictures on one tablet, whose id is given back."""
    tablet_id, ids = at or connected_tablet(pupils[0].school_class), [pupil.pk for pupil in pupils]
    store.apply(
        session_of_tablet(tablet_id),
        lambda draft: joining.join(draft, tablet_id, ids, with_adult=with_adult),
        levels_of(pupils[0].school_class_id, ids),
    )
    return tablet_id


def leave(tablet_id, *, with_adult=False):
    store.apply(
        session_of_tablet(tablet_id), lambda draft: joining.leave(draft, tablet_id, with_adult=with_adult)
    )


def give(session, action, **named):
    """An adult's order, from a screen that is up to date."""
    wave = store.current(session.pk).session.wave
    store.apply(session.pk, command_for(Given(action, **{"wave": wave, **named})))


def beat(*tablet_ids):
    """Their heartbeats."""
    for tablet_id in tablet_ids:
        shown = seen(tablet_id)
        handle(tablet_id, Ping(shown.table, shown.revision))


def room_at(table_id):
    return store.current(store.session_of_table(table_id))


def table_at(table_id):
    return room_at(table_id).tables[table_id]


def change_table(table_id, **changes):
    store.apply(store.session_of_table(table_id), lambda draft: draft.change_table(table_id, **changes))


def deal_again(table_id):
    store.apply(store.session_of_table(table_id), lambda draft: deal(draft, table_id))


def seen(tablet_id):
    return snapshots.for_tablet(tablet_id)


def company(tablet_id):
    """The names that a tablet shows."""
    return [child.name for child in seen(tablet_id).children]


def seat_of(pupil):
    return Seat.objects.filter(pupil=pupil).select_related("table__session").latest("pk")


def tables_of(session):
    """The pupils at each table of the group that is playing."""
    tables = [table for table in queue.called_tables(store.current(session.pk)) if table.children]
    return [[Pupil.objects.get(pk=seat.pupil) for seat in table.children] for table in tables]
