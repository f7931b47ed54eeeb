"""Routine copies are made when something has changed, and reach the external drive."""

import errno
import os
from datetime import timedelta

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from classroom.backups.copies import backup_state, copies, copy_files, drive_copies, routine, triggers
from classroom.backups.erasure.erasing import erase_class, erase_pupil
from classroom.backups.models import SavedBackup
from classroom.backups.rescue.watching import watch
from classroom.classes.enrolment import NewPupil, enrol
from classroom.classes.first_run import first_run_path
from classroom.classes.models import SchoolClass
from classroom.classes.new_year import PupilMove, YearPlan, carry_out
from classroom.machine import disk
from classroom.sessions.seating.lifecycle import close_session
from tests.seated import opened, sit

pytestmark = pytest.mark.django_db(transaction=True)
PLACE = "backups:external_drive"


@pytest.fixture
def later(data, monkeypatch):
    def move(**delay):
        then = timezone.now() + timedelta(**delay)
        monkeypatch.setattr(timezone, "now", lambda: then)

    return move


def on(key):
    return sorted(path.stem for path in key.glob("*/*.dedo.age"))


def test_a_copy_is_made_only_when_something_changed_or_the_last_is_damaged(data, pupils):
    assert routine.copy_if_changed()
    first_run_path()
    SavedBackup.objects.create(made_at=timezone.now())
    assert routine.copy_if_changed()
    assert len(list(copies.folder().iterdir())) == 1
    SchoolClass.objects.update(name="Les Mésanges")
    routine.copy_if_changed()
    latest, _first = copies.kept()
    latest.path.write_bytes(latest.path.read_bytes()[:-20])
    routine.copy_if_changed()
    assert [copy.is_good() for copy in copies.kept()] == [True, False, True]


@pytest.mark.parametrize(("minutes", "due"), [(50, False), (61, True), (-24 * 60, True)])
def test_one_is_due_at_start_then_each_hour_whichever_way_the_clock_goes(later, pupils, minutes, due):
    assert routine.is_due()
    routine.copy_if_changed()
    later(minutes=minutes)
    assert routine.is_due() == due


def test_a_copy_that_fails_is_told_to_the_owner_on_every_page(
    data, pupils, owner_client, client_of, colleague
):
    copies.folder().write_text("in the way")
    assert not routine.copy_if_changed()
    assert "copie automatique a échoué" in owner_client.get("/", follow=True).text
    assert "a échoué" not in client_of(colleague).get("/", follow=True).text
    copies.folder().unlink()
    assert "a échoué" not in owner_client.post(reverse("backups:copy_now"), follow=True).text


def test_a_key_is_picked_from_a_list_and_followed_under_another_letter(key, pupils, owner_client):
    assert "Clé E" in owner_client.get(reverse(PLACE)).text
    assert "Une première copie" in owner_client.post(reverse(PLACE), {"drive": key}, follow=True).text
    assert on(key) == [copies.kept()[0].path.name]
    moved = key.rename(key.with_name("F"))
    key.mkdir()
    SchoolClass.objects.update(name="Les Mésanges")
    owner_client.post(reverse("backups:copy_now"))
    assert (len(on(moved)), list(key.iterdir())) == (2, [])


def test_the_keys_folder_is_not_private_since_windows_would_close_it_to_the_next_laptop(key, owner_client):
    owner_client.post(reverse(PLACE), {"drive": key})
    (folder,) = key.iterdir()
    (key / "usual").mkdir()
    assert folder.stat().st_mode == (key / "usual").stat().st_mode


def test_the_teacher_is_told_after_a_week_without_the_key_until_it_is_back(
    key, later, pupils, owner_client, tmp_path
):
    def is_told():
        routine.thin_and_update_drive()
        return "n’a pas reçu de copie depuis" in owner_client.get("/", follow=True).text

    owner_client.post(reverse(PLACE), {"drive": key})
    pocket = key.rename(tmp_path / "pocket")
    later(days=6)
    assert not is_told()
    later(days=1)
    assert is_told()
    pocket.rename(key)
    assert not is_told()


def test_an_erased_pupil_leaves_the_key_when_it_is_next_plugged_in(
    key, later, pupils, owner_client, tmp_path
):
    owner_client.post(reverse(PLACE), {"drive": key})
    pocket = key.rename(tmp_path / "pocket")
    erase_pupil(pupils[0])
    routine.copy_if_changed()
    later(days=30)
    pocket.rename(key)
    routine.thin_and_update_drive()
    (clean,) = copies.kept()
    assert on(key) == [clean.path.name]
    assert "Léa" not in next(key.glob("*/erasures.jsonl")).read_text()


def test_on_a_full_disk_the_copy_goes_straight_to_the_key(key, pupils, owner_client, monkeypatch):
    owner_client.post(reverse(PLACE), {"drive": key})
    monkeypatch.setattr(disk, "free_bytes", lambda: 0)
    SchoolClass.objects.update(name="Les Mésanges")
    assert "presque plein" in owner_client.post(reverse("backups:copy_now"), follow=True).text
    assert (len(copies.kept()), len(on(key))) == (1, 2)
    assert copy_files.backups_in(*key.iterdir())[0].is_good()


def test_a_place_that_is_no_use_is_refused_with_its_cause(key, data, pupils, owner_client):
    for sent, cause in [
        ({}, "Choisissez une clé"),
        ({"drive": key / "gone"}, "plus branchée"),
        ({"folder": "E"}, "ne trouve pas"),
        ({"folder": data}, "lui-même"),
    ]:
        assert cause in owner_client.post(reverse(PLACE), sent).text
    assert not backup_state.read().place
    assert "même disque" in owner_client.post(reverse(PLACE), {"folder": f'"{key}"'}, follow=True).text


def test_copies_left_on_a_key_that_is_given_up_count_as_backups(key, pupils, owner_client):
    owner_client.post(reverse(PLACE), {"drive": key})
    owner_client.post(reverse(PLACE), {"stop": ""})
    assert (backup_state.read().place, len(on(key)), SavedBackup.objects.count()) == ("", 1, 1)


@pytest.mark.parametrize(
    ("code", "cause"),
    [(errno.EROFS, "protégé en écriture"), (errno.ENOSPC, "disque est plein"), (errno.EIO, "répond mal")],
)
def test_a_key_that_refuses_copies_is_told_at_once_in_french(
    key, pupils, owner_client, monkeypatch, code, cause
):
    def refuse(*_arguments, **_options):
        raise OSError(code, os.strerror(code))

    owner_client.post(reverse(PLACE), {"drive": key})
    with monkeypatch.context() as broken:
        broken.setattr(drive_copies, "whole_file", refuse)
        SchoolClass.objects.update(name="Les Mésanges")
        page = owner_client.post(reverse("backups:copy_now"), follow=True).text
    assert (cause in page, "Branché" in page, len(copies.kept())) == (True, False, 2)
    assert cause in owner_client.get("/", follow=True).text
    routine.thin_and_update_drive()
    assert cause not in owner_client.get("/", follow=True).text


def test_finding_that_nothing_changed_reads_no_row(data, pupils, django_assert_num_queries):
    routine.copy_if_changed()
    for _connection in range(2):
        with django_assert_num_queries(1):
            assert watch.copy()
        connection.close()
    assert len(copies.kept()) == 1


@pytest.mark.parametrize("is_closed", [False, True])
def test_any_write_or_a_damaged_copy_ends_the_quick_check(data, pupils, is_closed):
    for name in ("Les Mésanges", "Les Mésangez"):
        routine.copy_if_changed()
        assert routine.confirm_unchanged()
        SchoolClass.objects.update(name=name)
        if is_closed:
            connection.close()
        assert not routine.confirm_unchanged()
    routine.copy_if_changed()
    copies.kept()[0].path.write_bytes(b"garbled")
    assert not routine.confirm_unchanged()


def _new_year(school_class, pupils):
    moves = [PupilMove(pupil.pk, "GS", "stay") for pupil in pupils]
    carry_out(school_class, YearPlan(moves, "Les Cigognes", [], "MS", "follow", False, True))


def _new_password(school_class, _pupils):
    school_class.owner.set_password("quatre gros dominos")
    school_class.owner.save()


@pytest.mark.parametrize(
    "event",
    [
        lambda school_class, _pupils: close_session(school_class.sessions.get()),
        lambda school_class, _pupils: enrol(school_class, [NewPupil("Rose")]),
        lambda _school_class, pupils: erase_pupil(pupils[5]),
        lambda school_class, _pupils: erase_class(school_class),
        _new_year,
        _new_password,
    ],
    ids=["session", "import", "pupil erased", "class erased", "new year", "password"],
)
def test_a_copy_is_due_after(event, data, school_class, pupils, monkeypatch):
    monkeypatch.setattr(triggers, "QUIET_SECONDS", 0)
    opened(school_class, pupils[:2])
    routine.copy_if_changed()
    sit(pupils[0])
    assert not routine.is_due()
    event(school_class, pupils)
    assert routine.is_due()
    routine.copy_if_changed()
    assert (routine.is_due(), len(copies.kept())) == (False, 2)
