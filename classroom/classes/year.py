"""Moving pupils up a section or to another class. Their answers point at them, and so follow."""

from collections import Counter
from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from classroom.classes.enrolment import free_pictures, tell_of_change
from classroom.classes.grades import NEXT_GRADE
from classroom.classes.models import Pupil, SchoolClass
from classroom.classes.spelling import begins_with_a_vowel
from classroom.teachers.models import Teacher


@transaction.atomic
def move_up(pupils: Sequence[Pupil]) -> None:
    """GS pupils stay in GS."""
    for pupil in pupils:
        pupil.grade = NEXT_GRADE[pupil.grade]
    Pupil.objects.bulk_update(pupils, ["section", "is_tps"])
    tell_of_change(pupil.school_class_id for pupil in pupils)


@transaction.atomic
def move_to(destination: SchoolClass, pupils: Sequence[Pupil]) -> list[Pupil]:
    """Move them all, or raise ClassFull. Returns those whose picture was taken, and so had to change."""
    free = free_pictures(destination, needed=len(pupils))
    kept = {pupil.picture for pupil in pupils}
    changed = [pupil for pupil in pupils if pupil.picture not in free]
    for pupil, picture in zip(changed, (key for key in free if key not in kept), strict=False):
        pupil.picture = picture
    origins = [pupil.school_class_id for pupil in pupils]
    for pupil in pupils:
        pupil.school_class = destination
    Pupil.objects.bulk_update(pupils, ["school_class", "picture"])
    tell_of_change([destination.pk, *origins])
    return changed


def arrivals_class(colleague: Teacher, origin: SchoolClass) -> SchoolClass:
    """Where pupils entrusted to a colleague arrive: nobody else may see or fill her other classes."""
    plain, elided = (
        (words % {"teacher": origin.owner})[:60]
        for words in (_("Élèves de %(teacher)s"), _("Élèves d’%(teacher)s"))
    )
    name = elided if begins_with_a_vowel(str(origin.owner)) else plain
    waiting = colleague.own_classes.filter(name__in=[name, plain], is_archived=False).first()
    return waiting or colleague.own_classes.create(name=name, section=origin.section)


def is_playing(school_class: SchoolClass) -> bool:
    """Whether a session is open, whose seats a move would leave to pupils of another class."""
    return school_class.sessions.open().exists()


def follow_the_majority(school_class: SchoolClass) -> None:
    """Give the class the section of most of its pupils."""
    for section, _count in Counter(school_class.pupils.values_list("section", flat=True)).most_common(1):
        school_class.section = section
        school_class.save(update_fields=["section"])
