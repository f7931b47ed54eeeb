"""What the national programme expects at each age, and the target skills that Dédo proposes from it."""

from collections.abc import Sequence
from statistics import mode

from classroom.sessions.evidence.standings import Standing
from games.counting.skills import PROGRESSION, Section, Skill

FEWEST_TARGETS, MOST_TARGETS = 2, 3

_QUANTITIES: dict[Section, int] = {"PS": 3, "MS": 6, "GS": 10}
_ON_A_DIE: dict[Section, int] = {"PS": 3, "MS": 6, "GS": 6}
_FROM_MS: dict[Section, int] = {"MS": 6, "GS": 10}
_EXPECTED: dict[Skill, dict[Section, int]] = {
    "recognise": _ON_A_DIE,
    "match": _ON_A_DIE,
    "sequence": {"PS": 6, "MS": 10, "GS": 30},
    "track": _FROM_MS,
    "rank": _FROM_MS,
    "share": _FROM_MS,
    "groups": _FROM_MS,
    "problem": {"GS": 10},
}
_BY_HAND: dict[str, dict[Section, int]] = {"recite": {"PS": 6, "MS": 12, "GS": 30}, "write": _FROM_MS}
_MOSTLY = 0.7


def expected_band(skill: Skill, section: Section) -> int | None:
    """None where nothing is expected yet."""
    return _EXPECTED.get(skill, _QUANTITIES).get(section)


def expected_by_hand(topic: str, section: Section) -> int | None:
    """In what only the teacher can see. None for an item of her own."""
    return _BY_HAND.get(topic, {}).get(section)


def meets_expectation(standing: Standing, skill: Skill) -> bool:
    best = standing.best(skill)
    return (best.band if best else 0) >= (expected_band(skill, standing.section) or 0)


def proposed_targets(standings: Sequence[Standing], besides: Sequence[Skill] = ()) -> tuple[Skill, ...]:
    """The first skills of the year that most of the class has yet to reach."""
    section = mode(standing.section for standing in standings) if standings else "MS"

    def reached(skill: Skill) -> bool:
        return sum(meets_expectation(each, skill) for each in standings) > _MOSTLY * len(standings)

    return tuple(
        sorted(PROGRESSION[section], key=lambda skill: (skill in besides, reached(skill)))[:MOST_TARGETS]
    )
