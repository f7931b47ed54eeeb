"""Children play on while a large database is copied. `CLASSES=10` makes it ten classes' year."""

import asyncio
import os
import time

from tests.reliability.crowd import Crowd
from tests.reliability.stored import connection_to
from tests.serving import Server

CLASSES = float(os.environ.get("CLASSES", "0.5"))
BYTES_A_YEAR = 80_000_000


def add_years(server):
    """The demo's own answers again and again, which cost a copy more than the same weight of moves."""
    with connection_to(server) as database:
        columns = ", ".join(
            row[1] for row in database.execute("PRAGMA table_info(play_sessions_answer)") if not row[5]
        )
        ((last,),) = database.execute("SELECT max(id) FROM play_sessions_answer")
        database.execute("PRAGMA synchronous=OFF")
        while (server.data / "dedo.sqlite3").stat().st_size < CLASSES * BYTES_A_YEAR:
            database.execute(
                f"INSERT INTO play_sessions_answer ({columns}) SELECT {columns} "
                f"FROM play_sessions_answer, (VALUES (1), (2), (3), (4), (5), (6)) WHERE id <= {last}"
            )


async def test_no_move_is_refused_during_a_copy(tmp_path):
    server = Server(tmp_path).make_tables()
    server.run("demo", "--weeks", 1)
    add_years(server)
    crowd = Crowd([server], 4)
    started = time.monotonic()
    with server:
        crowd.ports, ready = [server.port], time.monotonic()
        async with crowd.playing():
            while not server.copies():
                assert not any("ERROR" in line for line in server.lines)
                await asyncio.sleep(0.05)
            changes, copied = sum(tablet.changes for tablet in crowd.tablets), time.monotonic()
    print(
        f"Started in {ready - started:.1f} s. Copied to {server.copies()[0].stat().st_size / 1e6:.1f} MB "
        f"in {copied - ready:.1f} s, while tablets saw {changes} changes."
    )
    assert set(crowd.refusals) <= {"stale"}
