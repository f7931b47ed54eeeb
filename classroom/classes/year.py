"""Moving pupils up a section or to another class. Their answers point at them, and so follow."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.classes.enrolment import free_pictures, tell_of_change
from classroom.classes.models import Pupil, SchoolClass, Stay
from classroom.classes.pictures import share_out
from classroom.classes.spelling import begins_with_a_vowel
from classroom.teachers.models import Teacher

# From the end of June to the autumn holidays and beyond, and well short of a school year.
SAME_SUMMER = timedelta(days=150)


@transaction.atomic
def move_to(
    destination: SchoolClass, pupils: Sequence[Pupil], grades: Mapping[int, str] | None = None
) -> None:
    """With the sections in `grades`, by id. Some may be in that class already. Raises ClassFull."""
    grades, now = grades or {}, timezone.now()
    coming = [pupil for pupil in pupils if pupil.school_class_id != destination.pk]
    changing = [it for it in pupils if it in coming or grades.get(it.pk, it.grade) != it.grade]
    pictures = share_out(free_pictures(destination, needed=len(coming)), [pupil.picture for pupil in coming])
    stays = Stay.objects.bulk_create(
        Stay(pupil=it, school_class_id=it.school_class_id, grade=it.grade, until=now) for it in changing
    )
    for pupil, picture in zip(coming, pictures, strict=True):
        pupil.picture = picture
    for pupil in changing:
        pupil.school_class, pupil.grade = destination, grades.get(pupil.pk, pupil.grade)
    Pupil.objects.bulk_update(changing, ["school_class", "picture", "section", "is_tps"])
    tell_of_change([destination.pk, *filter(None, (stay.school_class_id for stay in stays))])


def is_recent(time: datetime | None) -> bool:
    return time is not None and abs(timezone.now() - time) < SAME_SUMMER


def has_just_moved_up(pupil: Pupil) -> bool:
    return any(map(is_recent, pupil.moved_up_at()))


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
