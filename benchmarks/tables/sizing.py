"""`python -m benchmarks.tables.sizing`: what a class costs one process, with and without its live view."""

import asyncio
import os
from argparse import ArgumentParser
from contextlib import suppress
from statistics import quantiles

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from benchmarks.tables.dedo import GAMES, dedo, seating
from benchmarks.tables.load import Load, connected
from benchmarks.tables.table import open_socket

TABLES = 120
SECONDS = 30


async def report(what: str, load: Load, classes: int) -> None:
    cpu_ms, waits = await load.paced(SECONDS)
    print(
        f"{what}: {cpu_ms:.2f} ms of CPU a move, {cpu_ms * len(waits) / SECONDS / classes:.1f} ms a second "
        f"for each class, p99 {quantiles(waits, n=100)[-1]:.0f} ms, {load.server.memory_mb():.0f} MB "
        f"(load average {os.getloadavg()[0]:.1f})"
    )


async def watch(socket: ClientConnection) -> None:
    with suppress(ConnectionClosed):
        async for _overview in socket:
            pass


async def measure(services: dict[str, str]) -> None:
    async with connected(dedo(TABLES, GAMES, **services)) as load, asyncio.TaskGroup() as teachers:
        views = seating("sign_teachers_in()", load.server.environment)
        await load.warm_up()
        await report("tablets alone", load, len(views))
        sockets = [await open_socket(load.server.port, path, Cookie=cookie) for path, cookie in views]
        for socket in sockets:
            teachers.create_task(watch(socket))
        await report("with live views", load, len(views))
        for socket in sockets:
            await socket.close()


if __name__ == "__main__":
    parser = ArgumentParser("python -m benchmarks.tables.sizing", description=__doc__)
    parser.add_argument("--postgresql", default="", metavar="URL", help="an empty database, which is filled")
    parser.add_argument("--redis", default="", metavar="URL")
    arguments = parser.parse_args()
    asyncio.run(measure({"DATABASE_URL": arguments.postgresql, "REDIS_URL": arguments.redis}))
