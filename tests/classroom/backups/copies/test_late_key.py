"""A download is restored on a new laptop, and only the key knows what was erased or withdrawn since."""

from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse

from classroom.backups.copies import copies, writing
from classroom.backups.erasure.erasing import erase_pupil
from classroom.backups.rescue.watching import watch
from classroom.classes import sharing
from classroom.classes.enrolment import NewPupil, enrol
from classroom.classes.models import Pupil
from classroom.teachers.models import Teacher
from tests.classroom.backups.copies.test_withdrawn import set_password
from tests.page_forms import form_with

pytestmark = pytest.mark.django_db(transaction=True)


def restore(file):
    call_command("restore", file, stdout=StringIO())


@pytest.fixture
def download(key, tmp_path, school_class, pupils, owner, colleague, owner_client, lose_the_laptop):
    """Since it was made, Léa and a newcomer were erased, a colleague removed, and the password changed."""
    writing.save(tmp_path / "a.dedo")
    owner_client.post(reverse("backups:external_drive"), {"drive": key})
    (newcomer,) = enrol(school_class, [NewPupil("Zoé")])
    for pupil in (pupils[0], newcomer):
        erase_pupil(pupil)
    sharing.withdraw_access(school_class, colleague)
    set_password(Teacher.objects.get(pk=owner.pk), "un nouveau secret")
    watch.copy()
    lose_the_laptop()
    return tmp_path / "a.dedo", newcomer.pk


def test_the_command_reads_a_key_that_is_plugged_in(download, school_class):
    restore(download[0])
    assert (Pupil.objects.count(), school_class.co_teachers.count()) == (5, 0)


def test_choosing_the_key_later_erases_again_but_not_a_child_who_got_an_erased_ones_id(
    download, key, tmp_path, school_class, owner, password, client_of
):
    file, reused = download
    key.rename(tmp_path / "in a drawer")
    restore(file)
    school_class.pupils.create(pk=reused, first_name="Rose", section="MS", picture="rabbit")
    (tmp_path / "in a drawer").rename(key)
    client = client_of(owner)
    question = client.post(reverse("backups:external_drive"), {"drive": key})
    assert ("Effacer de nouveau Léa\N{NO-BREAK SPACE}?" in question.text, Pupil.objects.count()) == (True, 7)
    form_with(question, "drive").send(client)
    assert Teacher.objects.get(pk=owner.pk).check_password(password)
    for _again in range(2):
        names = set(Pupil.objects.values_list("first_name", flat=True))
        assert (names & {"Léa", "Rose"}, school_class.co_teachers.count()) == ({"Rose"}, 0)
        restore(copies.keep("automatic"))
