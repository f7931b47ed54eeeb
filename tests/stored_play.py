"""Children at a stored table, tapping at random, with no server between them and the database."""

from classroom.classes.tablets import issue_tablet
from classroom.sessions.seating.lifecycle import open_session, prepare_session
from classroom.sessions.tablet import snapshots
from classroom.sessions.tablet.handling import handle
from classroom.sessions.tablet.messages import Advance, Tap
from games.table.simulation import guess
from tests.seated import room_at, sit, table_at

MOST_CHANGES = 20_000


def seat_everyone(school_class, plans):
    """An open session in which every pupil has joined from a tablet of their own. Gives its tables."""
    session = open_session(prepare_session(school_class, plans))
    for plan in plans:
        for pupil in plan.pupils:
            tablet, _token = issue_tablet(school_class)
            sit(pupil, at=tablet.pk)
    return list(session.tables.all())


def play_on(table_id, rng, changes=MOST_CHANGES):
    """Up to the end of the game, or for so many changes. Gives the table."""
    for _change in range(changes):
        room = room_at(table_id)
        if room.tables[table_id].game.match.over:
            break
        handle(*next_message(room, room.tables[table_id], rng))
    return table_at(table_id)


def next_message(room, table, rng, but=None):
    """With the tablet that sends it. The child at the tablet `but` touches nothing."""
    for tablet_id in table.tablets:
        if tablet_id != but and (offered := snapshots.at_table(room, table, tablet_id).view.offered):
            gesture, ms = guess(offered.task, rng), rng.randrange(500, 9000)
            return tablet_id, Tap(
                table.id, offered.task.seat, offered.id, offered.attempt, gesture.tap, gesture.picks, ms
            )
    return table.tablets[0], Advance(table.id, table.game.match.beat)
