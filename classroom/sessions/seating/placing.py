"""What an adult can change of an open session's tables: who sits where, and what they play."""

from math import ceil

from django.utils.translation import gettext as _

from classroom.classes.models import Pupil
from classroom.sessions.models import Seat, Session, Table
from classroom.sessions.room import commands, store
from classroom.sessions.room.starting import start_game
from classroom.sessions.room.state import read_room
from classroom.sessions.seating import moves as seating
from classroom.sessions.seating.arrivals import stop_waiting, waiting_beside
from classroom.sessions.seating.plans import preset_of, split
from games.catalogue import game_named
from games.engine.game import AnyGame
from games.table.referee import Refused

MORE_MINUTES = 5


def unseated(session: Session) -> list[Pupil]:
    """The class's pupils who have no seat in the group that is playing."""
    seated = set(seating.playing_tables(session).values_list("seats__pupil", flat=True))
    return [pupil for pupil in session.school_class.pupils_by_name() if pupil.pk not in seated]


def seat_latecomer(session: Session, pupil: Pupil) -> None:
    """Where they can play at once: in place of a robot, at a table yet to start, or else at a new one."""
    tables = seating.playing_tables(session)
    with store.editing(tables):
        if Seat.objects.filter(table__in=tables, pupil=pupil).exists() or not tables.exists():
            raise Refused
        if ready := list(filter(_takes_one_now, seating.with_children(tables))):
            table = min(ready, key=lambda each: (each.preset != _preset_for(each, pupil), _size(each)))
        else:
            model = min(tables, key=lambda each: each.preset != _preset_for(each, pupil))
            table = seating.table_like(model, preset=_preset_for(model, pupil), seconds_played=0)
        seating.move([Seat(pupil=pupil)], table)


def move_child(seat: Seat, table: Table | None) -> None:
    """To another table of the group that is playing, or with None to a new one."""
    with store.editing(Table.objects.filter(session=seat.table.session_id, wave=seat.table.wave)) as held:
        moving = Seat.objects.filter(pk=seat.pk, table__in=held, pupil__isnull=False).first()
        if moving is None or (table and (table.pk not in held or table.pk == moving.table_id)):
            raise Refused
        destination = Table.objects.get(pk=table.pk) if table else seating.table_like(moving.table)
        if not has_room(destination.game, _size(destination)):
            raise Refused(_("Cette table est complète pour son jeu."))
        seating.move([moving], destination)
        seating.settle([*held, destination.pk])


def remove_absent(seat: Seat) -> None:
    """For a child who has not played: a seat with answers stays, since reports find them by it."""
    with store.editing(Table.objects.filter(pk=seat.table_id)) as held:
        absent = Seat.objects.filter(pk=seat.pk, table__in=held, tablet=None, answers=None).first()
        if absent is None:
            raise Refused
        seating.remove(absent)
        seating.settle(held)


def start_without_waiting(table: Table) -> None:
    with store.editing(waiting_beside(table)):
        room = read_room(table.pk)
        if room is None or room.play or not room.tablet_ids:
            raise Refused
        stop_waiting(table)
        start_game(table.pk)


def change_game(table: Table, game: type[AnyGame], preset: str) -> None:
    """At once, in place of the game under way. Children who no longer fit get a table of their own."""
    with store.editing(Table.objects.filter(pk=table.pk)):
        table = Table.objects.get(pk=table.pk)
        room = read_room(table.pk)
        seats = list(
            table.seats.filter(pupil__isnull=False).select_related("pupil").order_by("tablet", "position")
        )
        if room is None or not seats:
            raise Refused
        table.options = table.options if game.slug == table.game else {}
        table.game, table.preset = (
            game.slug,
            preset_of(game, preset, [seat.pupil for seat in seats if seat.pupil]),
        )
        table.minutes = _lengthened(table) if room.out_of_time else table.minutes
        table.play = ""
        table.save()
        tables = [table]
        for leaving in _groups(seats, game)[1:]:
            tables.append(seating.table_like(table))
            seating.move(leaving, tables[-1])
        for each in tables if room.play else ():
            if each.seats.exclude(tablet=None).exists():
                start_game(each.pk)
        seating.settle(each.pk for each in tables)


def give_more_time(table: Table) -> None:
    """A table whose bell has rung starts another game."""
    with store.editing(Table.objects.filter(pk=table.pk)):
        table = Table.objects.get(pk=table.pk)
        room = read_room(table.pk)
        if room is None or room.play is None or (room.play.last and not room.play.match.over):
            raise Refused
        Table.objects.filter(pk=table.pk).update(minutes=_lengthened(table, from_now=room.play.last))
        if room.play.match.over and not commands.may_play_again(room):
            start_game(table.pk)


def has_room(slug: str, children: int) -> bool:
    return children < game_named(slug).seats[-1]


def _size(table: Table) -> int:
    return table.seats.filter(pupil__isnull=False).count()


def _takes_one_now(table: Table) -> bool:
    room = read_room(table.pk)
    if room is None or not has_room(table.game, _size(table)):
        return False
    return room.play is None or (not room.play.last and seating.robot_seats(table).exists())


def _preset_for(table: Table, pupil: Pupil) -> str:
    return preset_of(game_named(table.game), "", [pupil])


def _groups(seats: list[Seat], game: type[AnyGame]) -> list[list[Seat]]:
    return [seats] if len(seats) <= game.seats[-1] else list(map(list, split(seats, game)))


def _lengthened(table: Table, *, from_now: bool = True) -> int:
    played = ceil(table.seconds_played / 60)
    return (played if from_now else max(played, table.minutes)) + MORE_MINUTES
