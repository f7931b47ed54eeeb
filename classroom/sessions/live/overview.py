"""The whole of what the live view shows, in the teacher's language."""

import time
from math import ceil

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec import Struct

from classroom.sessions.live.projection import Projection, projection_of
from classroom.sessions.live.seat_lines import Control, SeatLine, seat_lines, tallies_of
from classroom.sessions.models import Session, Table
from classroom.sessions.planning.titles import short_title
from classroom.sessions.room import store
from classroom.sessions.room.commands import may_play_again
from classroom.sessions.room.presence import connected_tablets
from classroom.sessions.room.state import Room
from classroom.sessions.seating import placing
from classroom.sessions.seating.controls import next_tables
from classroom.sessions.seating.moves import playing_tables, with_children

# A table that is silent for longer than a tablet takes to prompt twice is worth a look.
STALLED_SECONDS = 45


class TableCard(Struct, frozen=True, omit_defaults=True):
    id: int
    title: str
    game: str
    preset: str
    shown: Projection
    seats: tuple[SeatLine, ...]
    state: str
    time_used: float
    """From 0 to 1."""
    has_room: bool
    projector: str
    stalled: bool = False
    controls: tuple[Control, ...] = ()


class Latecomer(Struct, frozen=True):
    id: int
    name: str
    picture: str


class Overview(Struct, frozen=True, tag="overview"):
    build: str
    wave: int
    subtitle: str
    paused: bool
    by_arrival: bool
    """Whether the tables that are waiting will change as children come."""
    playing: bool
    """Whether ending the session would cut a game short."""
    controls: tuple[Control, ...]
    tablets: int
    tablets_text: str
    tables: tuple[TableCard, ...]
    latecomers: tuple[Latecomer, ...]


def overview_of(session: Session) -> Overview:
    tables = list(with_children(playing_tables(session).defer("play")))
    rooms = {table: room for table in tables if (room := store.current(table.pk))}
    tallies = tallies_of(table.pk for table in tables)
    connected = set(
        connected_tablets().filter(school_class=session.school_class_id).values_list("pk", flat=True)
    )
    cards = [_card(table, room, seat_lines(room, tallies, connected)) for table, room in rooms.items()]
    plays = [room.play for room in rooms.values() if room.play]
    playing = any(not play.match.over for play in plays)
    minutes = int((timezone.now() - (session.opened_at or timezone.now())).total_seconds() // 60)
    since = _("depuis %(minutes)d min") % {"minutes": minutes} if minutes else ""
    count = len(connected)
    tablets = ngettext("%(count)d tablette connectée", "%(count)d tablettes connectées", count) % {
        "count": count
    }
    return Overview(
        settings.BUILD,
        session.wave,
        " · ".join(filter(None, (tables[0].name if tables else "", since))),
        session.paused,
        by_arrival=session.by_arrival and len(rooms) - len(plays) > 1,
        playing=playing,
        controls=_session_controls(session, may_ring=any(not play.last for play in plays), playing=playing),
        tablets=count,
        tablets_text=tablets if count else _("Aucune tablette connectée"),
        tables=tuple(cards),
        latecomers=tuple(
            Latecomer(each.pk, each.display_name, each.picture) for each in placing.unseated(session)
        ),
    )


def _session_controls(session: Session, *, may_ring: bool, playing: bool) -> tuple[Control, ...]:
    controls = [
        Control("resume", _("Reprendre"), urgent=True) if session.paused else Control("pause", _("Pause"))
    ]
    if may_ring:
        controls.append(Control("last_round", _("Dernier tour")))
    if following := next_tables(session):
        name = following[0].name
        label = _("Groupe suivant : %(name)s") % {"name": name} if name else _("Groupe suivant")
        controls.append(
            Control("next", label, question=_("Arrêter les parties en cours ?") if playing else "")
        )
    return tuple(controls)


def _card(table: Table, room: Room, seats: tuple[SeatLine, ...]) -> TableCard:
    play = room.play
    silence = time.time() - play.waiting_since if play and play.match.owed and not room.paused else 0
    stalled = silence >= STALLED_SECONDS
    return TableCard(
        table.pk,
        short_title(table),
        table.game,
        table.preset,
        projection_of(room),
        seats,
        _silence_text(silence) if stalled else _state(room),
        time_used=min(1, round(room.seconds_played / (room.minutes * 60), 2)),
        has_room=placing.has_room(table.game, sum(sitter.pupil_id is not None for sitter in room.sitters)),
        projector=reverse("sessions:projector", args=[table.pk]),
        stalled=stalled,
        controls=_table_controls(room),
    )


def _silence_text(seconds: float) -> str:
    return _("rien depuis %(minutes)d min") % {"minutes": max(1, round(seconds / 60))}


def _state(room: Room) -> str:
    if room.play is None:
        return _("%(minutes)d min de jeu") % {"minutes": room.minutes}
    if room.play.match.over:
        return _("partie finie") if may_play_again(room) else _("terminé")
    if room.play.last or room.out_of_time:
        return _("dernier tour")
    return _("encore %(minutes)d min") % {"minutes": ceil(room.minutes - room.seconds_played / 60)}


def _table_controls(room: Room) -> tuple[Control, ...]:
    if room.play is None:
        return (Control("start", _("Commencer sans attendre"), urgent=True),) if room.tablet_ids else ()
    if room.play.last and not room.play.match.over:
        return ()
    return (Control("more_time", _("%(minutes)d min de plus") % {"minutes": placing.MORE_MINUTES}),)
