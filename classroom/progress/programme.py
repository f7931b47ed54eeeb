"""What the national programme expects at each age, and the target skills that Dédo proposes from it."""

from collections.abc import Sequence
from statistics import mode

from classroom.sessions.evidence.standings import Standing
from games.counting.expectations import expected_band
from games.counting.skills import PROGRESSION, SKILLS, Section, Skill


def meets_expectation(standing: Standing, skill: Skill) -> bool:
    best = standing.best(skill)
    return (best.band if best else 0) >= (expected_band(skill, standing.section) or 0)


def targets_first(targets: Sequence[Skill]) -> list[Skill]:
    return [*targets, *(skill for skill in SKILLS if skill not in targets)]
