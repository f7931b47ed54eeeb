"""The whole of what the live view shows, in the teacher's language."""

import time
from math import ceil

from django.conf import settings
from django.urls import reverse
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from classroom.sessions.live.projection import Projection, projection_of
from classroom.sessions.live.seat_lines import SeatLine, seat_line, status_of
from classroom.sessions.live.tallies import Tallies
from classroom.sessions.live.versions import version_of
from classroom.sessions.orders import Control, closing_question, live_controls
from classroom.sessions.room import presence
from classroom.sessions.room.state import Room, TableState
from classroom.sessions.seating import placing, queue

# A table that is silent for longer than a tablet takes to prompt twice is worth a look.
STALLED_SECONDS = 45


class TableCard(Struct, frozen=True, omit_defaults=True):
    id: int
    title: str
    game: str
    preset: str
    version: str
    shown: Projection
    seats: tuple[SeatLine, ...]
    has_room: bool
    projector: str
    state: str = ""
    time_used: float = 0
    """From 0 to 1."""
    stalled: bool = False
    call: str = ""
    """Why the table cannot go on without the teacher, if it cannot."""
    controls: tuple[Control, ...] = ()


class Latecomer(Struct, frozen=True):
    id: int
    name: str
    picture: str


class GroupLine(Struct, frozen=True):
    rank: int
    name: str
    at_play: bool
    state: str
    controls: tuple[Control, ...]


class Overview(Struct, frozen=True, tag="overview"):
    build: str
    wave: int
    paused: bool
    by_arrival: bool
    """Whether the tables that are waiting will change as children come."""
    playing: bool
    closing_question: str
    controls: tuple[Control, ...]
    groups: tuple[GroupLine, ...]
    """None unless there are groups, or children to call back."""
    latecomers: tuple[Latecomer, ...]
    subtitle: str = ""
    tablets: int = 0
    tablets_text: str = ""
    tables: tuple[TableCard, ...] = ()


class OverviewBuilder:
    """Builds one session's overviews, working out again only what has changed."""

    def __init__(self, session_id: int) -> None:
        self.tallies = Tallies(session_id)
        self._cards: dict[int, tuple[TableState, TableCard]] = {}
        self._layout: tuple[int, str | None] | None = None
        self._outline: tuple[list[tuple[bool, ...]], Overview] | None = None

    def overview(self, room: Room) -> Overview:
        if (layout := (room.stamp.layout_mark, get_language())) != self._layout:
            self._cards, self._outline, self._layout = {}, None, layout
        session, now = room.session, time.time()
        tables = [table for table in queue.called_tables(room) if table.children]
        stages: list[tuple[bool, ...]] = [
            (table.game.match.over, table.game.last, table.done) if table.game else () for table in tables
        ]
        if self._outline is None or self._outline[0] != stages:
            self._outline = stages, _outline(room, tables)
        connected = presence.of_class(session.school_class_id)
        self.tallies.read_new_answers()
        minutes = int((now - session.opened_at.timestamp()) // 60) if session.opened_at else 0
        since = _("depuis %(minutes)d min") % {"minutes": minutes} if minutes > 0 else ""
        names = {table.kind.name for table in tables}
        return replace(
            self._outline[1],
            subtitle=" · ".join(filter(None, (session.name, names.pop() if len(names) == 1 else "", since))),
            tablets=len(connected),
            tablets_text=_tablets_text(len(connected)),
            tables=tuple(self._card(room, table, connected, now) for table in tables),
        )

    def _card(self, room: Room, table: TableState, connected: dict[int, bool], now: float) -> TableCard:
        card, game = self._drawn(room, table), table.game
        awaited = {asked.seat for asked in game.match.owed} if game else set()
        lines = []
        for position, (seat, line) in enumerate(zip(table.seats, card.seats, strict=True)):
            status, alert = status_of(
                table, seat, self.tallies.of(seat.id), connected=seat.tablet in connected
            )
            if room.is_absent(seat):
                status, alert = _("Absence notée"), False
            if game or seat.pupil:
                lines.append(replace(line, status=status, alert=alert, awaited=position in awaited))
        silence = now - game.waiting_since if game and awaited and not room.session.paused else 0
        stalled = silence >= STALLED_SECONDS
        return replace(
            card,
            seats=tuple(lines),
            state=_silence_text(silence) if stalled else _state(table),
            time_used=min(1, round(table.seconds_played / (table.minutes * 60), 2)),
            stalled=stalled,
            call=_call_text(room, table, connected),
        )

    def _drawn(self, room: Room, table: TableState) -> TableCard:
        """Return the part of a card that depends on the room alone.

        Only a game that has signals changes seats' buttons.
        """
        was, card = self._cards.get(table.id, (None, None))
        if card and was is table:
            return card
        if card is None or table.kind.rules.signals:
            card = TableCard(
                table.id,
                _title(table.number),
                table.kind.rules.slug,
                table.kind.version.preset,
                version_of(room, table),
                projection_of(room, table),
                tuple(seat_line(room, seat) for seat in table.seats),
                placing.has_room(table),
                reverse("sessions:projector", args=[table.id]),
            )
        else:
            card = replace(card, shown=projection_of(room, table))
        card = replace(card, controls=live_controls(room, "table", table=table.id))
        self._cards[table.id] = table, card
        return card


def _outline(room: Room, tables: list[TableState]) -> Overview:
    """The part of an overview that a move changes only by ending a game, or starting its last round."""
    session = room.session
    return Overview(
        settings.BUILD,
        session.wave,
        session.paused,
        by_arrival=session.by_arrival and sum(not (it.game or it.kind.rules.once) for it in tables) > 1,
        playing=any(table.game and not table.game.match.over for table in tables),
        closing_question=closing_question(room),
        controls=live_controls(room, "session"),
        groups=_group_lines(room),
        latecomers=tuple(Latecomer(each.id, each.name, each.picture) for each in queue.uncalled(room)),
    )


def _tablets_text(count: int) -> str:
    text = ngettext("%(count)d tablette connectée", "%(count)d tablettes connectées", count)
    return text % {"count": count} if count else _("Aucune tablette connectée")


def _group_lines(room: Room) -> tuple[GroupLine, ...]:
    groups = queue.groups(room)
    if len(groups) < 2 and not room.session.wave:
        return ()
    return tuple(
        GroupLine(
            group.rank,
            group.name or _("Toute la classe"),
            group.rank == room.session.group_rank,
            _("N’ont pas encore joué : %(names)s")
            % {"names": ", ".join(room.pupils[each].name for each in group.waiting)}
            if group.waiting
            else _("Tous ont eu leur tour."),
            live_controls(room, "group", group=group.rank),
        )
        for group in groups
    )


def _call_text(room: Room, table: TableState, connected: dict[int, bool]) -> str:
    """Return a sentence on the first overdue pupil whom the robot has not been given, or nothing."""
    for position in table.game.overdue if table.game and room.status(table) == "playing" else ():
        seat = table.seats[position]
        if seat.pupil and not seat.by_robot:
            text = (
                _("%(table)s attend %(name)s, qui ne joue plus.")
                if seat.tablet in connected
                else _("%(table)s attend %(name)s, dont la tablette ne répond plus.")
            )
            return text % {"table": _title(table.number), "name": room.pupils[seat.pupil].name}
    return ""


def _silence_text(seconds: float) -> str:
    return _("rien depuis %(minutes)d min") % {"minutes": max(1, round(seconds / 60))}


def _state(table: TableState) -> str:
    if table.game is None:
        return _("%(minutes)d min de jeu") % {"minutes": table.minutes}
    if table.game.match.over:
        return _("terminé") if table.done else _("partie finie")
    if table.winding_up and not table.kind.rules.once:
        return _("dernier tour")
    return _("encore %(minutes)d min") % {"minutes": ceil(table.minutes - table.seconds_played / 60)}


def _title(number: int) -> str:
    return _("Table %(number)d") % {"number": number}
