"""Every table of the database, found from the model registry: giving each a row, and reading them all."""

from datetime import timedelta
from pprint import pformat

from django.apps import apps
from django.db import models
from django.utils import timezone

from classroom.backups.copies.schema import LEFT_OUT_APPS
from classroom.classes.models import ClassWeek, Group
from classroom.classes.periods import BY_MONTHS
from classroom.evidence.models import Note, Target
from classroom.evidence.standings import standings_of
from classroom.progress.models import Carnet


def every_model():
    return apps.get_models(include_auto_created=True)


def every_row():
    """What a backup holds. As text, so that a float or a time must be the very same.

    PostgreSQL keeps no order among the keys of a JSON column.
    """
    return {
        model._meta.db_table: [pformat(row) for row in model._base_manager.order_by("pk").values()]
        for model in every_model()
        if model._meta.app_label not in LEFT_OUT_APPS
    }


def fill_every_table(school_class):
    """The teacher's own notes on her class, then a plain row in any table that is still empty."""
    pupils, now = list(school_class.pupils.all()), timezone.now()
    note = "Compte les verres à la cantine."
    Note.objects.create(pupil=pupils[0], time=now, topic="count", reach=6, text=note)
    pupils[0].notes.create(time=now, topic="own-1", name="Je compte les absents", reach=4, text="Seule.")
    Carnet.objects.create(pupil=pupils[0], comment="Bravo !", printed=["count:6"], printed_at=now)
    Target.objects.create(school_class=school_class, skill="give", chosen_at=now)
    group = Group.objects.create(school_class=school_class, name="Les bleus")
    school_class.versions.create(game="gain-du-roi", name="Très court", preset="MS", options={"rounds": 2})
    group.pupils.set(pupils[:3])
    pupils[0].stays.create(school_class=school_class, grade="PS", until=now - timedelta(days=365))
    for period in BY_MONTHS.year(BY_MONTHS.at(now).year):
        first, last = period.mondays[0], period.mondays[6] + timedelta(days=4)
        school_class.period_dates.create(
            year=period.year, number=period.number, first_day=first, last_day=last
        )
    game = {"game": "puce", "preset": "MS", "options": {"target": 12}, "skill": "track", "band": 6}
    activity = group.activities.create(school_class=school_class, day=first, place="teacher", **game)
    activity.participants.create(pupil=pupils[0])
    school_class.activities.create(
        group=group, name=group.name, day=timezone.localdate(), place="teacher", **game
    )
    began = timezone.localdate() - timedelta(days=1)
    pupils[0].helps.create(skill="count", start=began, exercise="heap", sittings=[str(began)])
    ClassWeek.objects.get_or_create(school_class=school_class)
    standings_of(pupils)
    for model in every_model():
        _a_row_of(model)
    ClassWeek.objects.filter(zone="1").update(zone="C")


def _a_row_of(model):
    if row := model._base_manager.order_by("pk").first():
        return row
    required = (field for field in model._meta.concrete_fields if field != model._meta.auto_field)
    values = {field.name: _plain(field) for field in required if not (field.null or field.has_default())}
    return model._base_manager.create(**values)


def _plain(field):
    if field.is_relation:
        return _a_row_of(field.related_model)
    if isinstance(field, models.DateTimeField):
        return timezone.now()
    if isinstance(field, models.DateField):
        return timezone.localdate()
    return field.to_python("1")
