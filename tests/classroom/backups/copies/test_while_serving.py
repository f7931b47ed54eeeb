"""A backup is made and restored beside a real server, whose tablets stay connected."""

import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from random import Random

import pytest

from tests.leaks import readable_in
from tests.serving import Server, wait_until
from tests.sockets import is_over, play_until, seat_table, step


@pytest.fixture(params=["sqlite", "postgres"])
def server(request, tmp_path):
    on_postgres = request.param == "postgres"
    variables = {"DATABASE_URL": request.getfixturevalue("postgres").new_database()} if on_postgres else {}
    with Server(tmp_path, **variables) as server:
        yield server
    assert not any("Traceback" in line for line in server.lines), "\n".join(server.lines)


def test_tablets_go_back_to_the_restored_game_and_finish_it(server):
    tablets, rng = seat_table(server, "gain-du-roi", 2), Random(0)
    for _step in range(4):
        step(tablets, rng)
    saved = [tablet.catch_up()["view"]["board"] for tablet in tablets], tablets[0].view["beat"]
    server.run("backup", "backup.dedo")
    play_until(tablets, rng, is_over)

    with ThreadPoolExecutor(1) as beside:
        restoring = beside.submit(server.run, "restore", "backup.dedo")
        while not restoring.done():
            tablets[0].catch_up()
            wait([restoring], timeout=0.2)
    restoring.result()

    assert ([tablet.catch_up()["view"]["board"] for tablet in tablets], tablets[0].view["beat"]) == saved
    assert play_until(tablets, rng, is_over).view["winners"]
    for tablet in tablets:
        tablet.close()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_quitting_makes_a_last_copy(tmp_path, number):
    server = Server(tmp_path).make_tables()
    server.run("demo")
    with server:
        wait_until(server.copies)
        with closing(sqlite3.connect(server.data / "dedo.sqlite3")) as database, database:
            database.execute("UPDATE classes_schoolclass SET name = 'Les Mésanges'")
        assert server.stop(number) == 0
    assert readable_in(server.data / "copies", ["Mésanges"]) == ["Mésanges"]
