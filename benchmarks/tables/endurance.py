"""`python -m benchmarks.tables.endurance`: the server's memory, minute by minute, through a long session."""

import asyncio
import os
from argparse import ArgumentParser

from benchmarks.tables.dedo import dedo
from benchmarks.tables.load import connected


async def watch(tables: int, minutes: int) -> None:
    async with connected(dedo(tables)) as load:
        print(f"minute  0: {load.server.memory_mb():.1f} MB", flush=True)
        for minute in range(1, minutes + 1):
            cpu_ms, waits = await load.paced(60)
            print(
                f"minute {minute:2}: {load.server.memory_mb():.1f} MB, {len(waits)} moves at "
                f"{cpu_ms:.2f} ms of CPU, load average {os.getloadavg()[0]:.1f}",
                flush=True,
            )


if __name__ == "__main__":
    parser = ArgumentParser("python -m benchmarks.tables.endurance", description=__doc__)
    parser.add_argument("--tables", type=int, default=50, metavar="N", help="default: 50")
    parser.add_argument("--minutes", type=int, default=20, metavar="M", help="default: 20")
    arguments = parser.parse_args()
    asyncio.run(watch(arguments.tables, arguments.minutes))
