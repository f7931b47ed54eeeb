"""What falls due with time in a game. There are no timers: these are checked whenever a tablet speaks."""

from classroom.sessions.room import playing
from classroom.sessions.room.dealing import deal
from classroom.sessions.room.draft import Draft
from classroom.sessions.room.state import SeatState, TableState

# A tablet prompts its child again after 20 and 40 seconds.
IDLE_SECONDS = 60
DISCONNECTED_SECONDS = 15
AGAIN_SECONDS = 10
# Between the machines of one installation.
CLOCKS_DIFFER_SECONDS = 2


def meet_deadlines(draft: Draft, table_id: int) -> None:
    table, before = draft.table(table_id), draft.room
    game = table.game
    if game is None or not table.present or before.status(table) in {"paused", "ended"}:
        return
    waited = draft.now - game.waiting_since
    if waited < -CLOCKS_DIFFER_SECONDS:
        # The clock was set back, so the wait starts again.
        draft.change_game(table_id, waiting_since=draft.now)
    elif game.again and (waited >= AGAIN_SECONDS or _all_asked_again(table, game.again)):
        deal(draft, table_id)
    elif table.out_of_time and game.setup.rules.once:
        playing.ring_bell(draft, table)
    elif table.out_of_time and not game.last:
        playing.last_round(draft, table)
    elif before.session.robot_steps_in and waited >= DISCONNECTED_SECONDS:
        awaited = [table.seats[asked.seat] for asked in game.match.owed]
        for seat in awaited:
            if _is_late(draft, seat, min(waited, draft.now - game.watched_until(draft.now, seat.id))):
                draft.change_seat(seat.id, away_since=draft.now)
    if draft.room is not before:
        draft.only_for = None


def _all_asked_again(table: TableState, again: tuple[int, ...]) -> bool:
    return all(
        position in again for position, seat in enumerate(table.seats) if seat.tablet and not seat.by_robot
    )


def _is_late(draft: Draft, seat: SeatState, waited: float) -> bool:
    if seat.by_robot or draft.room.adjustments(seat).unhurried or waited < DISCONNECTED_SECONDS:
        return False
    return waited >= IDLE_SECONDS or seat.tablet not in draft.connected
