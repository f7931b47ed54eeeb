"""A move that cannot be stored is refused and shown to nobody, and play resumes afterwards."""

import json
import resource
import sys
from contextlib import contextmanager
from random import Random

import pytest

from tests.reliability.stored import connection_to, everything_played, query
from tests.sockets import play_until, step


@contextmanager
def full_disk(server):
    """No file can be written, while sockets and pipes still can."""
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)


@contextmanager
def locked_database(server):
    with connection_to(server) as connection:
        if "DATABASE_URL" in server.environment:
            connection.execute("BEGIN; LOCK play_sessions_table IN EXCLUSIVE MODE")
        else:
            connection.execute("BEGIN IMMEDIATE")
        yield


on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits another process's files")


@pytest.mark.parametrize(
    ("installation", "trouble"),
    [
        pytest.param("laptop", full_disk, marks=on_linux),
        ("laptop", locked_database),
        ("district", locked_database),
    ],
)
def test_no_move_is_shown_that_was_not_stored(request, installation, trouble, tables):
    server, rng = request.getfixturevalue(installation)[0], Random(0)
    (tablets,) = tables(server)
    child = play_until(tablets, rng, lambda tablet: tablet.offered and tablet.offered.get("question"))
    shown, stored, tap = [each.snapshot for each in tablets], everything_played(server), child.random_tap(rng)
    with trouble(server):
        child.send("tap", **tap)
        assert child.refusal() == "storage"
        assert [tablet.catch_up() for tablet in tablets] == shown
    assert everything_played(server) == stored
    child.change("tap", **tap)
    assert len(everything_played(server)[-1]) == len(stored[-1]) + 1


@on_linux
def test_a_page_that_cannot_be_stored_names_the_cause(laptop):
    (server,) = laptop
    path = json.loads(server.run("demo").stdout)["join"]
    with full_disk(server):
        response = server.get(path)
    assert response.status == 503
    assert "disque" in response.body.decode()
    assert server.get(path).status == 200


def test_a_message_that_meets_a_bug_spoils_neither_its_socket_nor_another_table(laptop, tables):
    (server,), rng = laptop, Random(0)
    broken, sound = tables(server, 2)
    child = play_until(broken, rng, lambda tablet: tablet.offered)
    tap, table = child.random_tap(rng), child.snapshot["table"]
    ((play,),) = query(server, f"SELECT play FROM play_sessions_table WHERE id = {table}")

    def store(text):
        with connection_to(server) as connection:
            connection.execute("UPDATE play_sessions_table SET play = ? WHERE id = ?", [text, table])
            connection.execute("UPDATE play_sessions_session SET mark = mark + 1, layout_mark = mark + 1")

    # It can be read and shown, but no throw can follow: there are more opening dice than players.
    impossible = json.loads(play)
    impossible["match"]["state"]["opening_faces"] = [1] * 9
    store(json.dumps(impossible))
    for _time in range(5):
        child.send("tap", **tap)
        step(sound, rng)
        assert child.refusal() == "fault"
    store(play)
    child.catch_up()
    assert child.change("tap", **tap)["screen"] == "play"
