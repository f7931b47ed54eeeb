"""Adding pupils to a class, each with a picture of their own."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction

from classroom.classes.models import Pupil, SchoolClass
from classroom.classes.pictures import PICTURES
from games.counting.skills import Section


@dataclass(frozen=True)
class NewPupil:
    first_name: str
    initial: str = ""
    section: Section | None = None


class ClassFull(Exception):
    def __init__(self, places: int, asked: int) -> None:
        super().__init__(f"{asked} pupils for {places} places")
        self.places = places
        self.asked = asked


@transaction.atomic
def enrol(school_class: SchoolClass, newcomers: Sequence[NewPupil]) -> list[Pupil]:
    """Add them all, or raise ClassFull and add none."""
    free = _free_pictures(school_class)
    if len(newcomers) > len(free):
        raise ClassFull(len(free), len(newcomers))
    return Pupil.objects.bulk_create(
        Pupil(
            school_class=school_class,
            first_name=newcomer.first_name,
            initial=newcomer.initial,
            section=newcomer.section or school_class.section,
            picture=picture,
        )
        for newcomer, picture in zip(newcomers, free, strict=False)
    )


@transaction.atomic
def save_pupil(pupil: Pupil) -> Pupil | None:
    """Save the pupil. A classmate who had that picture gets the pupil's old one, and is returned."""
    _lock(pupil.school_class)
    holder = pupil.school_class.pupils.filter(picture=pupil.picture).exclude(pk=pupil.pk).first()
    if holder is None:
        pupil.save()
        return None
    holder.picture = Pupil.objects.get(pk=pupil.pk).picture
    # Uniqueness is checked row by row, so one of the two must let go first.
    Pupil.objects.filter(pk=holder.pk).update(picture="")
    pupil.save()
    holder.save(update_fields=["picture"])
    return holder


def _free_pictures(school_class: SchoolClass) -> list[str]:
    _lock(school_class)
    taken = set(school_class.pupils.values_list("picture", flat=True))
    return [key for key in PICTURES if key not in taken]


def _lock(school_class: SchoolClass) -> None:
    SchoolClass.objects.select_for_update().get(pk=school_class.pk)
