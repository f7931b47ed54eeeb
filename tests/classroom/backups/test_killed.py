"""An upgrade, a rebuild or an erasure that is cut short leaves all of it or none of it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from django.db import transaction

from classroom.backups.copies import copies, erased, erasure_log
from classroom.backups.copies.candidate import Candidate
from classroom.backups.erasure.erasing import erase_pupil
from classroom.backups.rescue import rebuilding
from classroom.backups.upkeep import run_upkeep
from tests.serving import ROOT, Server, dedo_after

# Dies where Django is weakest: a migration is committed, and not yet recorded.
DYING_DEDO = """
import os
from django.db.migrations.executor import MigrationExecutor
record = MigrationExecutor.record_migration
MigrationExecutor.record_migration = lambda self, migration: (
    os._exit(9) if migration.app_label == "play_sessions" else record(self, migration)
)
"""


class Killed(BaseException):
    pass


def dump(database):
    with closing(sqlite3.connect(database)) as connection:
        return list(connection.iterdump())


def dying(folder, **variables):
    return Server(folder, dedo_after(DYING_DEDO), **variables)


def test_a_killed_upgrade_leaves_the_database_as_it_was(tmp_path):
    dedo = dying(tmp_path)
    dedo.data.mkdir()
    database = shutil.copy(ROOT / "tests/releases/1/dedo.sqlite3", dedo.data)
    before = dump(database)
    assert dedo.run("export_answers", check=False).returncode == 9
    assert dump(database) == before


def test_on_postgresql_a_killed_migration_is_undone_whole(tmp_path, postgres):
    url = postgres.new_database(migrated=False)
    assert (
        dying(tmp_path, DATABASE_URL=url).run("migrate", "play_sessions", "0001", check=False).returncode == 9
    )
    with psycopg.connect(url) as database:
        tables = "SELECT to_regclass('classes_pupil'), to_regclass('play_sessions_session')"
        assert database.execute(tables).fetchall() == [("classes_pupil", None)]


@pytest.mark.parametrize("renamings", range(4))
def test_a_swap_killed_after_any_renaming_is_finished_by_the_next_start(data, monkeypatch, renamings):
    database, aside = data / "dedo.sqlite3", copies.new_path("unusable.sqlite3")
    for suffix in ("", "-wal", "-shm"):
        Path(f"{database}{suffix}").write_text(f"old{suffix}")
    Path(f"{database}{rebuilding.READY}{aside.name}").write_text("new")
    allowed = iter(range(renamings))

    def rename(old, new):
        if next(allowed, None) is None:
            raise Killed
        old.replace(new)

    with monkeypatch.context() as dying_process:
        dying_process.setattr(rebuilding, "_rename", rename)
        with pytest.raises(Killed):
            rebuilding.finish_swap(database)
    rebuilding.finish_swap(database)
    assert {path.name: path.read_text() for path in data.glob("dedo.*")} == {"dedo.sqlite3": "new"}
    assert [Path(f"{aside}{suffix}").read_text() for suffix in ("", "-wal")] == ["old", "old-wal"]


def test_an_erasure_killed_after_its_commit_is_logged_by_the_next_start(
    transactional_db, data, pupils, monkeypatch
):
    def die(*_arguments):
        raise Killed

    copy = copies.keep("automatic")
    with monkeypatch.context() as dying_process:
        dying_process.setattr(erasure_log, "add", die)
        with pytest.raises(Killed):
            erase_pupil(pupils[0])
    run_upkeep()
    assert list(Candidate.at(copy).erased_since.pupils.values()) == ["Léa"]


def test_an_erasure_killed_before_its_commit_is_forgotten(transactional_db, data, pupils):
    with transaction.atomic():
        erased.note_erasure(pupils[0])
        transaction.set_rollback(True)
    run_upkeep()
    assert (erasure_log.read(data), list(data.glob(f"{erased.WAITING}*"))) == ([], [])
