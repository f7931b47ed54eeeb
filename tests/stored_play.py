"""Children at a stored table, tapping at random, with no server between them and the database."""

from classroom.classes.tablets import issue_tablet
from classroom.sessions.room import store
from classroom.sessions.seating import joining
from classroom.sessions.seating.opening import open_session, prepare_session
from classroom.sessions.tablet import snapshots
from classroom.sessions.tablet.handling import handle
from classroom.sessions.tablet.messages import Advance, Tap
from games.table.simulation import guess

MOST_CHANGES = 20_000


def seat_everyone(school_class, plans):
    """An open session in which every pupil has joined from a tablet of their own. Gives its tables."""
    session = open_session(prepare_session(school_class, plans))
    for plan in plans:
        for pupil in plan.pupils:
            tablet, _token = issue_tablet(school_class)
            joining.join(tablet.pk, [pupil.pk])
    return list(session.tables.all())


def play_on(table_id, rng, changes=MOST_CHANGES):
    """Up to the end of the game, or for so many changes. Gives the room."""
    for _change in range(changes):
        room = store.current(table_id)
        if room.play.match.over:
            break
        handle(*_next_message(room, rng))
    return store.current(table_id)


def _next_message(room, rng):
    for tablet_id in room.tablet_ids:
        if offered := snapshots.at_table(room, tablet_id).view.offered:
            gesture, ms = guess(offered.task, rng), rng.randrange(500, 9000)
            return tablet_id, Tap(
                room.id, offered.task.seat, offered.id, offered.attempt, gesture.tap, gesture.picks, ms
            )
    return room.tablet_ids[0], Advance(room.id, room.play.match.beat)
