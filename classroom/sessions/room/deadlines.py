"""What falls due with time. There are no timers: these are checked whenever a tablet speaks."""

import time
from contextlib import suppress

from classroom.sessions.room import commands, store
from classroom.sessions.room.presence import connected
from classroom.sessions.room.starting import start_game
from classroom.sessions.room.state import Room
from games.table.referee import Refused

# A tablet prompts its child again after 20 and 40 seconds.
IDLE_SECONDS = 60
DISCONNECTED_SECONDS = 15
AGAIN_SECONDS = 10


def meet_deadlines(room: Room) -> Room:
    """The room after whatever was due; the same object if nothing was."""
    play = room.play
    if play is None or room.paused or room.finished:
        return room
    waited = time.time() - play.waiting_since
    with suppress(Refused):
        if play.again and (waited >= AGAIN_SECONDS or _all_asked_again(room, play.again)):
            start_game(room.id, after_revision=room.revision)
            return store.current(room.id) or room
        if room.out_of_time and not play.last:
            return store.apply(room.id, commands.last_round())[0]
        if room.robot_steps_in and waited >= DISCONNECTED_SECONDS and (late := _late(room, waited)):
            return store.apply(room.id, commands.cover(play.match.beat, late))[0]
    return room


def _all_asked_again(room: Room, again: tuple[int, ...]) -> bool:
    return all(
        seat in again for seat, sitter in enumerate(room.sitters) if sitter.tablet_id and not sitter.robot
    )


def _late(room: Room, waited: float) -> tuple[int, ...]:
    assert room.play is not None
    match = room.play.match
    awaited = [
        each.seat for each in match.owed if not (room.sitters[each.seat].robot or each.seat in match.covered)
    ]
    if not awaited or waited >= IDLE_SECONDS:
        return tuple(awaited)
    there = connected(room.tablet_ids)
    return tuple(seat for seat in awaited if room.sitters[seat].tablet_id not in there)
