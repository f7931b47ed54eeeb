"""The app's label, by which released migrations and backups know it, and its watch on pupils and notes."""

from functools import partial
from typing import Any

from django.apps import AppConfig
from django.db import transaction
from django.db.models.signals import post_save
from django.utils import timezone

from games.counting.levels import OBSERVED


class PlanningConfig(AppConfig):
    name = "classroom.planning"
    label = "period"

    def ready(self) -> None:
        from classroom.classes.enrolment import pupils_changed  # noqa: PLC0415

        pupils_changed.connect(_pupils_changed)
        post_save.connect(_answer_saved, sender="evidence.Answer")
        post_save.connect(_note_saved, sender="evidence.Note")


def _pupils_changed(class_id: int, **_signal: Any) -> None:
    """Take the pupils who have left a class out of its activities of the days to come."""
    from classroom.planning.models import Participant  # noqa: PLC0415

    ahead = Participant.objects.filter(
        activity__school_class=class_id, activity__day__gt=timezone.localdate()
    )
    ahead.exclude(pupil__school_class=class_id).delete()


def _answer_saved(instance: Any, *, created: bool, **_signal: Any) -> None:
    """At a pupil's first noted answer of a day in a game, store the proposal that it shows done."""
    from classroom.planning.changes import keep_played  # noqa: PLC0415

    if created and instance.kind == OBSERVED:
        day, pupil = timezone.localdate(instance.time), instance.pupil
        alike = pupil.answers.filter(kind=OBSERVED, game=instance.game, skill=instance.skill, time__date=day)
        if alike.count() == 1:
            transaction.on_commit(partial(keep_played, pupil.school_class, day))


def _note_saved(instance: Any, **_signal: Any) -> None:
    """A number in the skill of a help may be its check."""
    from classroom.planning.changes import keep_played  # noqa: PLC0415

    if instance.judges and instance.pupil.helps.filter(skill=instance.topic, stopped=None).exists():
        day = timezone.localdate(instance.time)
        transaction.on_commit(partial(keep_played, instance.pupil.school_class, day))
