"""Erasing a pupil or a class, even in the middle of a game."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet

from classroom.classes.models import Pupil, SchoolClass
from classroom.installation.erasure.mentions import Mention
from classroom.installation.erasure.scrubbing import scrub
from classroom.installation.models import PendingScrub
from classroom.sessions.models import Seat, Table
from classroom.sessions.room import store
from classroom.sessions.room.starting import start_if_all_are_there
from classroom.sessions.seating.admission import open_sessions
from classroom.sessions.transport.publishing import announce


def erase_pupil(pupil: Pupil, mentions: Iterable[Mention] = ()) -> bool:
    """The robot takes their seat. Gives whether the database's files are already clean."""
    pupils = Pupil.objects.filter(pk=pupil.pk)
    with store.editing(Table.objects.filter(seats__pupil=pupil)) as tables:
        _empty_seats(pupils)
        for mention in mentions:
            mention.strike_out()
        pupils.delete()
        PendingScrub.objects.create()
        for table in Table.objects.filter(pk__in=tables, session__in=open_sessions()):
            start_if_all_are_there(table.pk)
    return scrub()


def erase_class(school_class: SchoolClass) -> bool:
    """Gives whether the database's files are already clean."""
    pupils = school_class.pupils.all()
    # Pupils who came from another class have seats in its sessions too.
    with store.editing(
        Table.objects.filter(Q(session__school_class=school_class) | Q(seats__pupil__in=pupils))
    ):
        _empty_seats(pupils)
        announce(school_class.pk)
        SchoolClass.objects.filter(pk=school_class.pk).delete()
        PendingScrub.objects.create()
    return scrub()


def _empty_seats(pupils: QuerySet[Pupil]) -> None:
    """A seat stays, since the others' game is numbered by seats, but keeps nothing of the child's."""
    place = ("id", "table", "position")
    blank = {
        field.name: field.get_default() for field in Seat._meta.concrete_fields if field.name not in place
    }
    Seat.objects.filter(pupil__in=pupils).update(**blank)
