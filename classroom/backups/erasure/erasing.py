"""Erasing a pupil or a class, even in the middle of a game."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet

from classroom.backups.copies.erased import note_erasure
from classroom.backups.erasure.mentions import Mention
from classroom.backups.erasure.scrubbing import scrub
from classroom.backups.models import PendingScrub
from classroom.classes.enrolment import lock, send_pupils_changed
from classroom.classes.models import Pupil, SchoolClass
from classroom.sessions.play_time import keep_play_time
from classroom.sessions.seating.lifecycle import forget_pupils
from classroom.sessions.transport.publishing import announce


def erase_pupil(pupil: Pupil, mentions: Iterable[Mention] = ()) -> bool:
    """Erase a pupil, whose seat the robot takes. Return whether the database's files are already clean."""
    with transaction.atomic():
        lock(pupil.school_class)
        _lock_rows(Pupil.objects.filter(pk=pupil.pk))
        note_erasure(pupil, mentions := list(mentions))
        forget_pupils({pupil.pk})
        for mention in mentions:
            mention.strike_out()
        Pupil.objects.filter(pk=pupil.pk).delete()
        send_pupils_changed([pupil.school_class_id])
        PendingScrub.objects.create()
    return scrub()


def erase_class(school_class: SchoolClass, mentions: Iterable[Mention] = ()) -> bool:
    """Erase a class and its pupils. Return whether the database's files are already clean."""
    with transaction.atomic():
        _lock_rows(school_class.pupils.all())
        note_erasure(school_class, mentions := list(mentions))
        keep_play_time(school_class)
        for mention in mentions:
            mention.strike_out()
        # Pupils who came from another class have seats in its sessions too.
        forget_pupils(set(school_class.pupils.values_list("pk", flat=True)))
        announce(school_class.pk)
        SchoolClass.objects.filter(pk=school_class.pk).delete()
        PendingScrub.objects.create()
    return scrub()


def _lock_rows(pupils: QuerySet[Pupil]) -> None:
    """Lock the pupils' rows, so that no page stores a summary of them while they are deleted."""
    list(pupils.select_for_update())
