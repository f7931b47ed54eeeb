"""What a pupil's other core skills suggest of one that has few answers.

The core skills are taken to lie near one general level, each with a chance of being quite apart from it.
The heaps that an adult lays out can be compared by eye, so that skill may then go up to twice as far.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import exp, prod
from operator import mul

from games.counting.belief import PRIOR, Belief, by_reach, unchanged_after
from games.counting.reach import LARGEST
from games.counting.skills import Skill

Hint = tuple[float, ...]
"""For each reach, how much likelier the other skills make it."""

_APART = 0.12
_SPREAD, _SPREAD_FOR_EACH_NUMBER = 0.4, 0.08
_PRIOR = by_reach(PRIOR)


class _Relation:
    """How a skill lies beside the general level: from there up to so many times as far."""

    def __init__(self, furthest: int) -> None:
        self.by_level = [_near(level, level * furthest) for level in range(LARGEST + 1)]
        self.by_reach = list(zip(*self.by_level, strict=True))
        self.uninformed = [sum(map(mul, column, _PRIOR)) for column in self.by_reach]


def _near(level: int, top: int) -> list[float]:
    """Return the probability of each reach in a skill that is expected from a general level to `top`."""
    spread = _SPREAD + _SPREAD_FOR_EACH_NUMBER * level
    peak = [exp(-max(level - reach, reach - top, 0) / spread) for reach in range(LARGEST + 1)]
    total = sum(peak)
    return [(1 - _APART) * each / total + _APART * prior for each, prior in zip(peak, _PRIOR, strict=True)]


_LEVEL, _FURTHER = _Relation(1), _Relation(2)


def hints(beliefs: Mapping[Skill, Belief], wanted: Sequence[Skill], *, aloud: bool) -> dict[Skill, Hint]:
    """Return, for each wanted skill, the hint that the others give: on a tablet, or when asked `aloud`."""
    relations = {skill: _FURTHER if aloud and skill == "compare" else _LEVEL for skill in beliefs}
    fits = {skill: _fit_of_each_level(relations[skill], belief) for skill, belief in beliefs.items()}
    return {
        skill: _hint(relations[skill], *(fit for other, fit in fits.items() if other != skill))
        for skill in wanted
    }


def faded(hint: Hint, days: int) -> Hint:
    """Return a hint as it stands some days later, when the pupil may have grown past it."""
    kept = unchanged_after(days)
    return tuple(round(factor**kept, 3) for factor in hint)


# An answer changes one belief, so the other beliefs' fits and its own skill's hint are asked for again.
@lru_cache(maxsize=32)
def _fit_of_each_level(relation: _Relation, belief: Belief) -> tuple[float, ...]:
    likelihoods = [held / prior for held, prior in zip(by_reach(belief), _PRIOR, strict=True)]
    return tuple([sum(map(mul, row, likelihoods)) for row in relation.by_level])


@lru_cache(maxsize=32)
def _hint(relation: _Relation, *fits: tuple[float, ...]) -> Hint:
    levels = list(map(prod, zip(_PRIOR, *fits, strict=True)))
    total = sum(levels)
    return tuple(
        round(sum(map(mul, column, levels)) / total / usual, 3)
        for column, usual in zip(relation.by_reach, relation.uninformed, strict=True)
    )
