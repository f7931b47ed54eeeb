"""Taking a teacher's access to classes away: from one class, or from the whole installation."""

from collections.abc import Mapping

from django.db import transaction
from django.db.models import Q

from classroom.classes.access import classes_for
from classroom.classes.models import SchoolClass
from classroom.teachers.models import Teacher


@transaction.atomic
def withdraw_access(school_class: SchoolClass, teacher: Teacher) -> None:
    """A tablet that she paired, or may have, still shows the pupils: those who remain are asked about it."""
    school_class.co_teachers.remove(teacher)
    hers = Q(paired_by=teacher) | Q(paired_by=None)
    school_class.tablets.filter(hers, paired=True).update(in_doubt=True)


@transaction.atomic
def remove_teacher(teacher: Teacher, heirs: Mapping[int, Teacher]) -> None:
    """`heirs` has, by id, the next owner of each of her classes. Nothing in them is lost."""
    for school_class in list(classes_for(teacher)):
        withdraw_access(school_class, teacher)
        if school_class.owner_id == teacher.pk:
            school_class.owner = heirs[school_class.pk]
            school_class.save(update_fields=["owner"])
            school_class.co_teachers.remove(school_class.owner)
    teacher.delete()
