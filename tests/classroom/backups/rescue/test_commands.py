"""What commands do with a database that is damaged, gone, or on a disk that cannot be written."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from classroom.backups.copies import copies, loading
from classroom.machine import data_folder
from tests.damage import small_disk, zero_a_page
from tests.serving import Server, wait_until
from tests.sockets import is_over, play_until, seat_table


@pytest.fixture(scope="module")
def used(tmp_path_factory):
    """The data folder of a laptop that has been used, with its copy."""
    server = Server(tmp_path_factory.mktemp("used")).make_tables()
    server.run("demo")
    with server:
        wait_until(server.copies)
        server.stop()
    return server.data


@pytest.fixture
def laptop(used, tmp_path):
    shutil.copytree(used, tmp_path / "data", ignore=shutil.ignore_patterns("reserve", "*.partial"))
    return Server(tmp_path)


def refusal(server, *arguments):
    done = server.run(*arguments, check=False)
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    return line


def pupils_in(backup):
    with backup.open("rb") as file:
        return {each.table: each.rows for each in loading.examine(file).tables}["classes_pupil"]


@pytest.mark.parametrize("command", [("backup", "a.dedo"), ("reset_password",)])
def test_a_shell_that_lacks_the_servers_variables_is_refused_and_creates_nothing(tmp_path, command):
    assert str(tmp_path / "data") in refusal(Server(tmp_path), *command)
    assert list(tmp_path.iterdir()) == []


def test_no_command_starts_afresh_beside_copies(laptop):
    for part in laptop.data.glob("dedo.sqlite3*"):
        part.unlink()
    assert "a disparu" in refusal(laptop, "demo")
    assert not (laptop.data / "dedo.sqlite3").exists()
    (laptop.data / "dedo.sqlite3").touch()
    assert "dedo restore" in refusal(laptop, "backup", "a.dedo")


@pytest.mark.parametrize("trouble", ["fill", "protect"])
def test_a_disk_that_cannot_be_written_is_backed_up_to_another(used, tmp_path, trouble):
    with small_disk(tmp_path / "data", 8) as disk:
        shutil.copy(used / "dedo.sqlite3", disk.seen)
        for log in used.glob("*-wal"):
            shutil.copy(log, disk.seen)
        getattr(disk, trouble)()
        server = Server(tmp_path, disk.dedo)
        server.run("backup", tmp_path / "a.dedo")
        assert "DEDO_DATA" not in refusal(server, "demo")
    assert pupils_in(tmp_path / "a.dedo") == 24


@pytest.mark.parametrize("garbage", [b"\xff\xfe\x80" * 500, bytes(64), b"\n"])
def test_a_garbled_key_and_lock_are_made_anew(tmp_path, garbage):
    for name in ("secret-key", "start.lock"):
        (tmp_path / name).write_bytes(garbage)
    data_folder.prepare(tmp_path)
    assert data_folder.secret_key(tmp_path) == (tmp_path / "secret-key").read_text()
    assert len(data_folder.secret_key(tmp_path).strip("\0")) == 64


def test_after_a_restore_over_a_damaged_file_a_running_server_stores_in_the_new_one(laptop):
    def stored():
        with closing(sqlite3.connect(laptop.data / "dedo.sqlite3")) as database:
            return database.execute("SELECT count(*) FROM play_sessions_answer").fetchone()[0]

    with laptop:
        tablets = seat_table(laptop, "gain-du-roi", 2)
        laptop.run("backup", "a.dedo")
        zero_a_page(laptop.data / "dedo.sqlite3", "progress_carnet")
        assert "mise de côté" in laptop.run("restore", "a.dedo").stdout
        wait_until(lambda: laptop.get("/healthz").status == 200)
        for tablet in tablets:
            tablet.close()
            tablet.connect()
        play_until(tablets, Random(0), is_over)
        for tablet in tablets:
            tablet.close()
        assert stored() > 0


def test_an_empty_postgresql_beside_copies_is_rescued_too(laptop, postgres, settings):
    settings.DEDO_DATA = laptop.data
    with Server(laptop.folder, DATABASE_URL=postgres.new_database(migrated=False)) as district:
        assert "ont disparu" in district.get("/").body.decode()
        district.run("restore", copies.kept()[0].path)
        wait_until(lambda: district.get("/healthz").status == 200)
        district.run("demo")
        district.restart()
        wait_until(lambda: len(district.copies()) > 1 and pupils_in(district.copies()[-1]) == 48)
