"""`python -m benchmarks.tables.growth`: whether a move costs more with more tables, or later in a game."""

import asyncio
import os

from benchmarks.tables.dedo import dedo
from benchmarks.tables.load import SECONDS_BETWEEN_MOVES, connected

LONG_GAME = {"gain-du-roi": {"rounds": 100}}


async def with_tables(count: int) -> float:
    async with connected(dedo(count)) as load:
        await load.warm_up()
        cpu_ms, _waits = await load.paced(60)
    return cpu_ms


async def early_and_late() -> tuple[float, float]:
    """The ten moves around the 5th of one game at each table, and the ten around its 500th."""
    async with connected(dedo(100, LONG_GAME)) as load:
        early, _waits = await load.paced(10 * SECONDS_BETWEEN_MOVES)
        await load.play(485)
        late, _waits = await load.paced(10 * SECONDS_BETWEEN_MOVES)
    return early, late


def report(what: str, first: float, second: float) -> None:
    ratio, load = second / first, os.getloadavg()[0]
    print(f"{what}: {first:.2f} and {second:.2f} ms of CPU a move, {ratio:.2f}x (load average {load:.1f})")


if __name__ == "__main__":
    report("25 and 250 tables", asyncio.run(with_tables(25)), asyncio.run(with_tables(250)))
    report("5th and 500th move", *asyncio.run(early_and_late()))
