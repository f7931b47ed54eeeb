"""`python -m benchmarks.progress weeks` or `page`."""

# ruff: noqa: PLC0415

from argparse import ArgumentParser
from random import Random

from benchmarks.scratch_site import scratch_site
from games.counting.skills import PROGRESSION, SECTIONS


def weeks(rng: Random) -> None:
    from benchmarks.progress.weeks import copiers_who_acquire, six_weeks
    from classroom.progress.programme import MOST_TARGETS

    for section, skills in PROGRESSION.items():
        for start in range(0, len(skills), MOST_TARGETS):
            term = six_weeks(section, skills[start : start + MOST_TARGETS], rng)
            known = ", ".join(f"{skill} {share:.0%}" for skill, share in term.known.items())
            right = f"{term.success:.0%} (lowest {term.lowest_success:.0%})"
            print(f"{section} known: {known:48} right: {right}  a week: {term.answers_in_a_week:.0f}")
    for section in SECTIONS:
        print(
            "{} copiers who ever acquire give in 12 weeks: {} of {}".format(
                section, *copiers_who_acquire(section, 12, rng)
            )
        )


def page(rng: Random) -> None:
    from benchmarks.progress.class_page import compare

    for case, (small, large) in compare(rng).items():
        times = f"{small.ms:.0f} ms with 6,000 answers, {large.ms:.0f} ms with 60,000"
        print(f"{case:22} {times}: x{large.ms / small.ms:.2f}; {small.queries} and {large.queries} queries")


parser = ArgumentParser(description=__doc__)
parser.add_argument("what", choices=("weeks", "page"))
measure = weeks if parser.parse_args().what == "weeks" else page
with scratch_site():
    measure(Random(1))
