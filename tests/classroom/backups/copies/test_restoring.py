"""A backup comes back exactly, from this release or an older one, and never at the cost of present data."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from io import BytesIO, StringIO

import pytest
from django.contrib.sessions.models import Session as SignIn
from django.core.management import CommandError, call_command
from django.db import connection
from django.urls import reverse

from classroom.backups.copies import archive, copies, loading, schema, writing
from classroom.backups.copies.upgrading import migrate_to, scratch_database
from classroom.backups.models import SavedBackup
from classroom.classes.models import Pupil, SchoolClass, Tablet
from classroom.evidence.models import Answer
from classroom.sessions.models import Table
from classroom.sessions.room import presence
from tests.every_table import every_model, every_row
from tests.serving import Server

FLOATS = (0.1 + 0.2, 1 / 3, 5e-324, 1.7976931348623157e308, 1798199569.3126447, 0.0, None)


def dedo(*arguments):
    call_command(*arguments, stdout=(said := StringIO()))
    return said.getvalue()


@pytest.fixture
def backup(table_in_play, tmp_path):
    dedo("backup", tmp_path / "backup.dedo")
    return tmp_path / "backup.dedo"


def test_every_row_comes_back_with_its_very_times_floats_and_text(table_in_play, pupils, tmp_path):
    answer = Answer.objects.first()
    for microsecond, seconds in enumerate(FLOATS):
        answer.pk, answer.seconds = None, seconds
        answer.time = datetime(2025, 10, 26, 0, 59, 59, microsecond, UTC)
        answer.save()
    Pupil.objects.filter(pk=pupils[1].pk).update(first_name='Noé\n"🦊"\u2028\\\'; --')
    dedo("backup", tmp_path / "backup.dedo")
    before = every_row()
    call_command("flush", interactive=False, verbosity=0)
    dedo("restore", tmp_path / "backup.dedo")
    assert every_row() == before


def test_every_kind_of_column_in_the_registry_has_a_type_of_its_own():
    columns = [column for model in every_model() for column in schema.columns_of(model).values()]
    as_text = {column.get_internal_type() for column in columns if schema.row_type([column]) == tuple[str]}
    assert as_text <= {"CharField", "TextField", "SlugField", "GenericIPAddressField"}


def test_what_was_replaced_is_kept_in_a_copy_that_restores(backup, school_class):
    SchoolClass.objects.update(name="Les Mésanges")
    said = dedo("restore", backup)
    assert SchoolClass.objects.get().name == "Les Hirondelles"
    (copy,) = copies.kept()
    assert str(copy.path) in said
    dedo("restore", copy.path)
    assert SchoolClass.objects.get().name == "Les Mésanges"


def test_a_restore_remembers_the_backups_made_since(backup, tmp_path):
    dedo("backup", tmp_path / "later.dedo")
    dedo("restore", backup)
    assert SavedBackup.objects.count() == 2


def test_an_id_given_out_since_the_backup_is_not_given_again(backup, owner):
    lost = SchoolClass.objects.create(name="Perdue", owner=owner)
    dedo("restore", backup)
    assert SchoolClass.objects.create(name="Neuve", owner=owner).pk > lost.pk


def test_sign_ins_stay_out_of_a_backup_and_outlive_a_restore(table_in_play, owner_client, tmp_path):
    writing.save(tmp_path / "backup.dedo")
    with (tmp_path / "backup.dedo").open("rb") as file:
        assert SignIn._meta.db_table not in [each.table for each in loading.examine(file).tables]
    dedo("restore", tmp_path / "backup.dedo")
    assert owner_client.get(reverse("backups:backup")).status_code == 200


def test_an_open_socket_is_not_handed_another_installations_tablet(backup):
    stranger, same, _third = Tablet.objects.order_by("pk")
    Tablet.objects.filter(pk=stranger.pk).update(token_hash="of this installation")
    for tablet in (stranger, same):
        presence.note_seen(tablet.pk, "socket")
    dedo("restore", backup)
    assert not Tablet.objects.filter(pk=stranger.pk).exists()
    assert same.pk in presence.of_class(same.school_class_id)


def test_a_backup_shows_one_instant_and_keeps_no_writer_waiting(table_in_play, monkeypatch):
    answers, pack = Answer.objects.count(), archive.pack

    def pack_after_a_write(*arguments):
        with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=0)) as other, other:
            other.execute(f"DELETE FROM {Answer._meta.db_table}")
        pack(*arguments)

    monkeypatch.setattr(archive, "pack", pack_after_a_write)
    writing.write(file := BytesIO())
    assert Answer.objects.count() == 0
    with loading.locked_against_writes():
        loading.load(file)
    assert Answer.objects.count() == answers


@pytest.mark.long
def test_a_backup_of_the_first_schema_restores_through_the_migrations(transactional_db, data, tmp_path):
    first = frozenset(schema.in_order(frozenset({("play_sessions", "0001_initial")})))
    with scratch_database(tmp_path / "old.sqlite3"):
        migrate_to(first)
        old = schema.tables_after(first)
        teacher = old["teachers_teacher"].objects.create(username="claire")
        school_class = old["classes_schoolclass"].objects.create(name="Les Anciens", owner=teacher)
        old["classes_pupil"].objects.create(school_class=school_class, first_name="Léa", section="PS")
        writing.save(tmp_path / "old.dedo")
    dedo("restore", tmp_path / "old.dedo")
    assert [(str(pupil), pupil.grade) for pupil in Pupil.objects.all()] == [("Léa", "PS")]
    assert SchoolClass.objects.get().is_archived is False
    assert copies.kept() == []


@pytest.mark.parametrize(
    ("name", "cause"),
    [(".", "nom d’un fichier"), ("nowhere/backup.dedo", "introuvable"), ("dedo.sqlite3", "se sert de")],
)
def test_a_backup_that_cannot_go_where_it_is_sent_says_why(db, data, name, cause):
    with pytest.raises(CommandError, match=cause):
        dedo("backup", data / name)
    assert list(data.iterdir()) == []
    assert not SavedBackup.objects.exists()


def test_a_backup_that_fails_halfway_leaves_the_earlier_one(backup, monkeypatch):
    earlier = backup.read_bytes()

    def full(_handle):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(CommandError, match="libérez de la place"):
        dedo("backup", backup)
    assert backup.read_bytes() == earlier
    assert not list(backup.parent.glob("*.partial"))


def test_a_backup_restores_over_a_database_that_no_longer_opens(backup, tmp_path):
    (tmp_path / "other").mkdir()
    other = Server(tmp_path / "other")
    other.data.mkdir()
    (other.data / "dedo.sqlite3").write_bytes(b"not a database" * 1000)
    assert "mise de côté" in other.run("restore", backup).stdout
    (aside,) = other.data.glob("copies/*-unusable.sqlite3")
    assert aside.read_bytes() == b"not a database" * 1000
    plays = list(Table.objects.values_list("play"))
    with scratch_database(other.data / "dedo.sqlite3"):
        assert list(Table.objects.values_list("play")) == plays
