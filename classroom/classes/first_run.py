"""The first account: only someone who can read what `dedo serve` prints can create it."""

from django.db import transaction
from django.urls import reverse

from classroom.classes.models import SchoolClass
from classroom.teachers import links
from classroom.teachers.models import OneTimeLink, Teacher, has_owner, password_typed

FIRST_RUN = OneTimeLink.Purpose.FIRST_RUN


@transaction.atomic
def first_run_path() -> str | None:
    """Issue a first-run link in place of any earlier one, and return its path.

    None once there is an owner.
    """
    OneTimeLink.objects.filter(purpose=FIRST_RUN).delete()
    return None if has_owner() else reverse("welcome:first_run", args=[links.issue(FIRST_RUN)])


@transaction.atomic
def create_owner(link: OneTimeLink, username: str, password: str, language: str) -> Teacher | None:
    """Create the installation's owner, who gets the real classes made while visiting the demo.

    Return None if someone else got there first.
    """
    if not links.use_up(link) or has_owner():
        return None
    owner = Teacher.objects.create_user(username, password=password, is_owner=True, language=language)
    password_typed.send(Teacher, teacher=owner, password=password)
    SchoolClass.objects.filter(owner__is_demo=True, is_demo=False).update(owner=owner)
    return owner
