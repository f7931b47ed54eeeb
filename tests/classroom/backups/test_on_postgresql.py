"""Backups go from SQLite to PostgreSQL and back, and erasure leaves nothing in PostgreSQL's tables."""

import csv
import sys
from datetime import UTC, datetime

import psycopg
import pytest
from django.core.management import call_command

from classroom.backups.copies import writing
from classroom.backups.models import SavedBackup
from classroom.classes.models import Pupil
from classroom.evidence.models import Answer
from classroom.sessions.models import Table
from tests.every_table import every_row
from tests.releases.stored import BACKUP, FORMAT_2
from tests.serving import ROOT, Server

ERASE = """
from classroom.classes.models import Pupil
from classroom.backups.erasure.erasing import erase_class, erase_pupil
pupil = Pupil.objects.first()
print({})
"""
AS_RELEASED = """
import django, sys
django.setup()
from django.db import transaction
from classroom.backups.copies import loading, upgrading
with open(sys.argv[1], "rb") as file:
    upgrading.migrate_to(frozenset(loading.examine(file).migrations))
    with transaction.atomic():
        loading.load(file)
"""


@pytest.fixture
def district(postgres, tmp_path):
    (tmp_path / "district").mkdir()
    return Server(tmp_path / "district", DATABASE_URL=postgres.new_database())


@pytest.fixture
def sql(district):
    with psycopg.connect(district.environment["DATABASE_URL"], autocommit=True) as connection:
        yield connection.execute


def test_every_row_goes_to_postgresql_and_comes_back_the_same(table_in_play, district, sql, tmp_path):
    Answer.objects.update(seconds=0.1 + 0.2, time=datetime(2025, 10, 26, 0, 59, 59, 1, UTC))
    Table.objects.update(seconds_played=5e-324, name="🦊 \\ \" ' %s")
    before = every_row()
    writing.save(tmp_path / "there.dedo")
    district.run("restore", tmp_path / "there.dedo")
    assert sql("SELECT DISTINCT seconds FROM play_sessions_answer").fetchall() == [(0.1 + 0.2,)]
    next_id = "SELECT nextval(pg_get_serial_sequence('play_sessions_answer', 'id'))"
    assert sql(next_id).fetchone()[0] > Answer.objects.latest("pk").pk

    # SQLite lets a name be longer than its column.
    Pupil.objects.update(first_name="a" * 41)
    writing.save(tmp_path / "too-long.dedo")
    assert "refuse le contenu" in district.run("restore", tmp_path / "too-long.dedo", check=False).stderr

    district.run("backup", tmp_path / "back.dedo")
    call_command("flush", interactive=False, verbosity=0)
    call_command("restore", tmp_path / "back.dedo")
    SavedBackup.objects.all().delete()
    assert every_row() == before


def test_the_last_releases_database_is_upgraded_in_place(postgres, tmp_path):
    """A restore migrates on SQLite, so only this runs the migrations over rows that PostgreSQL holds."""
    url, ours = postgres.new_database(migrated=False), {"DJANGO_SETTINGS_MODULE": "classroom.settings"}
    released = Server(
        tmp_path, (sys.executable, "-c", AS_RELEASED), DATABASE_URL=url, PYTHONPATH=str(ROOT), **ours
    )
    released.run(FORMAT_2.folder / BACKUP)
    district, stored = Server(tmp_path, DATABASE_URL=url), FORMAT_2.answers()
    exported = csv.DictReader(district.run("export_answers").stdout.splitlines())
    assert [{name: row[name] for name in stored[0]} for row in exported] == stored
    assert list(district.data.glob("copies/*-before-migration.dedo"))
    rows = FORMAT_2.expected["rows"]
    with psycopg.connect(url) as database:
        (notes,) = database.execute("SELECT count(*) FROM evidence_note").fetchone()
    assert notes == rows["play_sessions_observation"] + rows["progress_sighting"]


def test_what_is_erased_is_in_no_table_index_or_statistic(
    table_in_play, pupils, postgres, district, sql, tmp_path
):
    Pupil.objects.filter(pk=pupils[0].pk).update(first_name="Zéphyrine")
    pupils[0].answers.update(form="only-hers")
    writing.save(tmp_path / "backup.dedo")
    district.run("restore", tmp_path / "backup.dedo")
    sql("ANALYZE")
    (oid,) = sql("SELECT oid FROM pg_database WHERE datname = current_database()").fetchone()

    def traces():
        sql("CHECKPOINT")
        files = (postgres.folder / "data" / "base" / str(oid)).iterdir()
        content = b"".join(file.read_bytes() for file in files)
        return [secret for secret in ("Zéphyrine", "only-hers", "Inès") if secret.encode() in content]

    def erase(call):
        done = district.run("shell", "--no-imports", "-c", ERASE.format(call))
        assert done.stdout == "True\n", done.stderr

    assert len(traces()) == 3
    erase("erase_pupil(pupil)")
    assert traces() == ["Inès"]
    erase("erase_class(pupil.school_class)")
    assert traces() == []
