"""Whatever is killed under load, nothing that a tablet saw is lost, and every table finishes."""

import asyncio
import os
from contextlib import suppress
from functools import partial
from random import Random

from tests.reliability.crowd import QUIET_SECONDS, Crowd
from tests.reliability.stored import query
from tests.serving import wait_until
from tests.sockets import SocketTablet, step

KILLS = int(os.environ.get("KILLS", "3"))
TABLES = int(os.environ.get("TABLES", "6"))


async def test_kill_9_loses_nothing_that_a_tablet_saw(laptop):
    (server,), rng = laptop, Random(0)
    async with Crowd(laptop, TABLES).playing() as crowd:
        for _kill in range(KILLS):
            await crowd.plays_on(rng.randint(3, 30))
            # The tablets are kept away until the check, or they would play again what was lost.
            crowd.ports = []
            await asyncio.to_thread(server.restart)
            await crowd.until(lambda: not any(tablet.connected for tablet in crowd.tablets))
            crowd.check()
            crowd.ports = [server.port]
    assert query(server, "PRAGMA integrity_check") == [("ok",)]
    print(
        f"{KILLS} kills: {len(crowd.shown)} states and {len(crowd.first_tries)} first tries seen, none lost"
    )


async def test_the_tables_play_on_when_one_of_two_processes_is_killed(district):
    async with Crowd(district, TABLES).playing() as crowd:
        for server in district:
            server.kill()
            await crowd.plays_on()
            await asyncio.to_thread(server.start)
    assert not crowd.refusals["storage"]


async def test_the_tables_play_on_while_redis_is_away(district, redis):
    async with Crowd(district, TABLES).playing() as crowd:
        redis.crash()
        try:
            await crowd.plays_on()
        finally:
            await asyncio.to_thread(redis.start)
    assert not crowd.refusals["storage"]


def test_moves_cross_between_processes_again_once_redis_is_back(district, redis, tables):
    (tablets,), rng = tables(district[0]), Random(0)
    early = SocketTablet(district[1], token=tablets[0].token)
    redis.crash()
    try:
        late = SocketTablet(district[1], token=tablets[0].token)
        step(tablets, rng)
    finally:
        redis.start()

    def has_heard_enough(listener):
        step(tablets, rng)
        with suppress(TimeoutError):
            listener.frames.append(listener.socket.recv(QUIET_SECONDS))
        return len(listener.frames) >= 10

    # Neither of these two sends a heartbeat, so only Redis can bring them one change after another.
    for listener in (early, late):
        wait_until(partial(has_heard_enough, listener))
        listener.close()


async def test_the_tables_play_on_after_postgresql_restarts(district, postgres):
    async with Crowd(district, TABLES).playing() as crowd:
        postgres.crash()
        try:
            await crowd.until(lambda: crowd.refusals["storage"])
        finally:
            await asyncio.to_thread(postgres.start)
        await crowd.plays_on()
