"""Finding, with simulated pupils, which steps of which games really ask each need."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from math import sqrt
from random import Random
from statistics import mean, median, stdev
from typing import get_args

from games.advice.advised import Measure
from games.catalogue import all_games, recommended
from games.counting.edge import Edge
from games.counting.learner import Learner, Need
from games.counting.needs import meets
from games.counting.skills import BANDS, SECTIONS, SKILLS, Section, Skill, numbers_of
from games.counting.tasks import Kind
from games.demands import band_below, band_worked, rehearsal_of, takes_for_granted
from games.engine.game import AnyGame
from games.playtest import LONGEST_MINUTES, USUAL_PLAYERS, lengths_of
from games.table.simulated_pupils import SimulatedPupil
from games.table.simulated_table import SimulatedChild, play
from games.version import Version

MINUTES = 15
PROMISED = 6
GAMES_KEPT = 3
_TABLES = (2, 3, 4)
_FEWEST_CHILDREN, _MOST_CHILDREN = 6, 24
_MOSTLY_IDLE = 0.5
_FIRST_SKILLS: tuple[Skill, ...] = ("recognise", "count", "give", "match", "digit", "sequence", "compare")
"""The skills that a child can begin before being able to give 3."""


def measures_of(section: Section, need: Need) -> Iterator[Measure]:
    """Yield the easiest step that asks enough of each game, the best game first."""
    settled: set[str] = set()
    for version in candidates(section, need):
        if version.slug in settled:
            continue
        rates = (
            _rate_promised(version, section, need, children)
            for children in _TABLES
            if children <= version.capacity
        )
        if kept := list(takewhile(bool, rates)):
            settled.add(version.slug)
            sharing = questions_asked(version, section, need, USUAL_PLAYERS, Random(0), 2, shared=True)
            yield Measure(
                **version.columns,
                children=_TABLES[len(kept) - 1],
                questions=int(min(kept)),
                sharing=int(mean(sharing)),
            )


def candidates(section: Section, need: Need) -> list[Version]:
    """Return the steps that are worth measuring, in the order in which they would be advised."""
    sections = SECTIONS[: SECTIONS.index(section) + 1]
    games = [
        rules
        for rules in all_games().values()
        if need.skill in rules.skills
        and rules.presets.keys() & sections
        and not (rules.teaches_little or rules.signals)
    ]
    steps = (step for rules in games for step in _steps_teaching(rules, need.skill))
    fitting = (step for step in steps if _keeps_to(step, need) and _minutes(step) <= LONGEST_MINUTES)
    return sorted(fitting, key=lambda step: _drawbacks(step, section, need))


def questions_asked(
    version: Version,
    section: Section,
    need: Need,
    children: int,
    rng: Random,
    sittings: int,
    *,
    shared: bool = False,
) -> list[int]:
    """Return, for each child of each sitting, the questions on the need that were about the table."""
    size, counts = min(children, version.capacity), []
    for _sitting in range(sittings):
        game, seated = version.game(version.players_for(size)), _children(section, need.band, size, rng)
        tries = (each.first_try for each in play(game, seated, MINUTES, rng, need, shared=shared))
        asked = Counter(it.seat for it in tries if it.question.about == "table" and meets(it.question, need))
        counts += [asked[seat] for seat in range(size)]
    return counts


def _rate_promised(version: Version, section: Section, need: Need, children: int) -> float:
    """Return a child's mean number of questions at such a table, or 0 unless it is clearly enough.

    Sittings are played until the mean is far from the promise, on either side, for its standard error.
    """
    rng, counts = Random(0), list[int]()
    while True:
        counts += questions_asked(version, section, need, children, rng, 1)
        rate, error = mean(counts), max(stdev(counts), 1) / sqrt(len(counts))
        if len(counts) >= _MOST_CHILDREN:
            return rate if rate - error >= PROMISED else 0
        if 2 * rate < PROMISED or (len(counts) >= _FEWEST_CHILDREN and abs(rate - PROMISED) > 2.5 * error):
            return rate if rate > PROMISED else 0


def _steps_teaching(rules: type[AnyGame], skill: Skill) -> list[Version]:
    """Return the steps whose rules work in a skill or, if none does, all: the table may still raise it."""
    steps = Version(rules, "classic").steps
    return [step for step in steps if band_worked(step, skill)] or steps


def _keeps_to(version: Version, need: Need) -> bool:
    """Return whether its numbers reach the need, and it takes no more for granted than the band below."""
    managed = max(band_below(need.band), 0 if need.skill in _FIRST_SKILLS else BANDS[0])
    worked = band_worked(version, need.skill)
    granted = takes_for_granted(version).values()
    return worked in {None, need.band} and all(number <= managed for number in granted)


def _drawbacks(version: Version, section: Section, need: Need) -> tuple[object, ...]:
    rules, first = version.rules, recommended(section)
    return (
        version.has_stakes,
        rehearsal_of(version).idle > _MOSTLY_IDLE,
        band_worked(version, need.skill) is None,
        rules.skills[0] != need.skill,
        first.index(rules) if rules in first else len(first),
        rules.skills.index(need.skill),
        rules.slug,
        version.step,
    )


@cache
def _minutes(version: Version) -> float:
    return median(lengths_of(version.game(version.players_for(USUAL_PLAYERS)), 600))


def _children(section: Section, band: int, size: int, rng: Random) -> list[SimulatedChild]:
    """Return children who are each working in that band, from its very foot to its top."""
    children = []
    for _seat in range(size):
        reach = rng.uniform(numbers_of(band)[0] - 1, band if band < BANDS[-1] else band * 2 / 3)
        learner = Learner(section, dict.fromkeys(SKILLS, Edge(reach, 1, 8)), gestures=get_args(Kind))
        children.append(SimulatedChild(SimulatedPupil(rng, dict.fromkeys(SKILLS, reach)), learner))
    return children
