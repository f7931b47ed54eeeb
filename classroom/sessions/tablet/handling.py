"""What each message does, and who must then be told. All of it runs in the database thread."""

from contextlib import suppress
from typing import NamedTuple

from classroom.sessions.room import commands, store
from classroom.sessions.room.deadlines import meet_deadlines
from classroom.sessions.room.state import Room
from classroom.sessions.seating import joining
from classroom.sessions.seating.abandonment import unless_left
from classroom.sessions.seating.arrivals import start_if_overdue
from classroom.sessions.tablet import adult, messages, snapshots
from classroom.sessions.tablet.messages import Message, Pong, Refusal
from classroom.sessions.tablet.snapshots import frame
from classroom.sessions.transport.publishing import LOOK_AGAIN, play_topic, tablet_topic
from games.engine.prompts import Gesture
from games.table.referee import Refused


class Reaction(NamedTuple):
    replies: tuple[str, ...] = ()
    """For the socket that spoke."""
    published: tuple[tuple[str, str], ...] = ()


def handle(tablet_id: int, message: Message) -> Reaction:
    try:
        return _react(tablet_id, message)
    except Refused:
        if isinstance(message, messages.Advance | messages.Busy):
            return Reaction()  # Another tablet asked first, which is the usual case.
        return Reaction((frame(Refusal("stale")), frame(snapshots.for_tablet(tablet_id))))


def _react(tablet_id: int, message: Message) -> Reaction:
    match message:
        case messages.Tap():
            gesture = Gesture.of(message.tap, *message.picks)
            seconds = None if message.ms is None else message.ms / 1000
            command = commands.tap(tablet_id, message.seat, message.task, message.attempt, gesture, seconds)
            return _apply(tablet_id, message.table, command)
        case messages.Advance():
            return _apply(tablet_id, message.table, commands.advance(tablet_id, message.beat))
        case messages.Busy():
            return _apply(tablet_id, message.table, commands.busy(tablet_id))
        case messages.Again():
            return _apply(tablet_id, message.table, commands.again(tablet_id))
        case messages.Ping():
            return _heartbeat(tablet_id, message)
        case messages.Join():
            joining.join(tablet_id, message.pupils, with_adult=message.adult)
        case messages.Leave():
            joining.leave(tablet_id, with_adult=message.adult)
        case messages.Resume():
            joining.take_back(tablet_id)
        case messages.Adult():
            with suppress(Refused):
                adult.obey(tablet_id, message)
            return Reaction((frame(adult.panel_for(tablet_id)),))
    return Reaction()


def _apply(tablet_id: int, table_id: int, command: store.Command) -> Reaction:
    changed, change = store.apply(table_id, command)
    room = meet_deadlines(changed)
    return _shown(room, [tablet_id] if change.private and room is changed else room.tablet_ids)


def _heartbeat(tablet_id: int, ping: messages.Ping) -> Reaction:
    """A tablet that missed a snapshot gets one now."""
    found = unless_left(store.current(ping.table)) if ping.table else None
    if found is None or tablet_id not in found.tablet_ids:
        return Reaction((frame(snapshots.for_tablet(tablet_id)),))
    if found.play is None:
        start_if_overdue(found.id)
    room = meet_deadlines(found)
    if room is not found:
        return _shown(room, room.tablet_ids)
    return Reaction(
        (frame(Pong() if room.revision == ping.revision else snapshots.at_table(room, tablet_id)),)
    )


def _shown(room: Room, tablet_ids: list[int]) -> Reaction:
    frames = ((tablet_topic(each), frame(snapshots.at_table(room, each))) for each in tablet_ids)
    return Reaction(published=(*frames, (play_topic(room.class_id), LOOK_AGAIN)))
