"""Every row that belongs to a pupil or a class, found from the models' own relations."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import CASCADE, ForeignObjectRel, Model, QuerySet

from classroom.classes.models import Pupil
from classroom.evidence.models import Answer, Note
from classroom.progress.models import Carnet
from classroom.sessions.models import Seat


@dataclass(frozen=True)
class WhatGoes:
    """What a confirmation says will go."""

    answers: int
    observations: int
    comments: int
    sessions: int


def count_what_goes(pupils: QuerySet[Pupil]) -> WhatGoes:
    return WhatGoes(
        Answer.objects.filter(pupil__in=pupils).count(),
        Note.objects.filter(pupil__in=pupils).count(),
        Carnet.objects.filter(pupil__in=pupils).exclude(comment="").count(),
        Seat.objects.filter(pupil__in=pupils).values("table__session").distinct().count(),
    )


def holdings(rows: QuerySet[Any]) -> Iterator[QuerySet[Any]]:
    """Yield the rows that point at these and, for those that would be deleted with them, theirs in turn."""
    for relation in rows.model._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel) and not relation.many_to_many:
            model: type[Model] = relation.related_model
            pointing = model._base_manager.filter(**{f"{relation.field.name}__in": rows})
            yield pointing
            if relation.on_delete is CASCADE:
                yield from holdings(pointing)
