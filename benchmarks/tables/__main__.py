"""`python -m benchmarks.tables`: Dédo beside its baselines, at a child's pace and then flat out."""

import asyncio
import json
import os
import shutil
import sys
from argparse import ArgumentParser
from statistics import median, quantiles

from benchmarks.tables.boardgame_io import boardgame_io
from benchmarks.tables.dedo import dedo
from benchmarks.tables.load import SECONDS_BETWEEN_MOVES, Contender, connected
from benchmarks.tables.relay import relay

LONGEST_FLAT_OUT_SECONDS = 15


async def measure(contender: Contender, seconds: float) -> dict[str, float]:
    async with connected(contender) as load:
        await load.warm_up()
        cpu_ms, waits = await load.paced(seconds)
        figures = {
            "cpu_ms_per_move": cpu_ms,
            "p50_ms": median(waits),
            "p99_ms": quantiles(waits, n=100, method="inclusive")[-1],
            "moves_per_second": await load.flat_out(min(seconds, LONGEST_FLAT_OUT_SECONDS)),
            "rss_mb": load.server.memory_mb(peak=True),
            "frame_bytes": sum(each.frame_bytes for each in load.tables)
            / sum(each.frames for each in load.tables),
            "load_average": os.getloadavg()[0],
        }
    return {name: round(figure, 2) for name, figure in figures.items()}


def main() -> None:
    parser = ArgumentParser("python -m benchmarks.tables", description=__doc__)
    parser.add_argument("--tables", type=int, default=250, metavar="N", help="of four tablets (default: 250)")
    parser.add_argument(
        "--seconds", type=float, default=60, metavar="S", help="at a child's pace (default: 60)"
    )
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    if arguments.tables < 1 or arguments.seconds < 2 * SECONDS_BETWEEN_MOVES / min(2, arguments.tables):
        parser.error("that leaves no time for two moves: give more --tables or --seconds")
    if not (shutil.which("node") and shutil.which("npm")):
        sys.exit("boardgame.io needs Node.js and npm: install them first.")

    contenders = {"dedo": dedo, "relay": relay, "boardgame_io": boardgame_io}
    results = {
        name: asyncio.run(measure(contender(arguments.tables), arguments.seconds))
        for name, contender in contenders.items()
    }
    if arguments.json:
        print(json.dumps(results))
        return
    print(" " * 18, *(f"{name:>13}" for name in results))
    for figure in results["dedo"]:
        print(f"{figure:18}", *(f"{result[figure]:13.2f}" for result in results.values()))


main()
