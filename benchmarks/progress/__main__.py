"""`python -m benchmarks.progress term`, `copiers` or `page`."""

# ruff: noqa: PLC0415

import json
from argparse import ArgumentParser
from pprint import pformat
from random import Random

from benchmarks.scratch_site import scratch_site
from games.counting.skills import SECTIONS


def term(classes: int, only: str | None) -> dict[str, object]:
    from benchmarks.progress import term

    return {
        equipment: {
            name: term.term(sections, classes, Random(1), tablets) for name, sections in term.CLASSES.items()
        }
        for equipment, tablets in term.EQUIPMENT.items()
        if only in {None, equipment}
    }


def copiers(rng: Random) -> None:
    from benchmarks.progress.term import copiers_who_acquire

    for section in SECTIONS:
        print(
            "{}: {} of {} copiers ever acquire give in 12 weeks".format(
                section, *copiers_who_acquire(section, 12, rng)
            )
        )


def page(rng: Random) -> None:
    from benchmarks.progress.class_page import compare

    for case, (small, large) in compare(rng).items():
        times = f"{small.ms:.0f} ms with 6,000 answers, {large.ms:.0f} ms with 60,000"
        print(f"{case:22} {times}: x{large.ms / small.ms:.2f}; {small.queries} and {large.queries} queries")


parser = ArgumentParser(description=__doc__)
parser.add_argument(
    "what", choices=("term", "weeks", "copiers", "page"), help="weeks is another name for term"
)
parser.add_argument("--json", action="store_true", help="print the term's figures on one line")
parser.add_argument("--classes", type=int, default=2, help="of each kind, in a term")
parser.add_argument("--only", choices=("own_tablets", "three_tablets", "no_tablets"), help="in a term")
arguments = parser.parse_args()
with scratch_site():
    if arguments.what in {"term", "weeks"}:
        figures = term(arguments.classes, arguments.only)
        print(json.dumps(figures) if arguments.json else pformat(figures, sort_dicts=False, width=120))
    else:
        (copiers if arguments.what == "copiers" else page)(Random(1))
