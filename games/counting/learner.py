"""What is known of a pupil when a game starts, and so which questions are worth asking them."""

from itertools import pairwise
from random import Random

from msgspec import Struct

from games.counting.skills import BANDS, Level, Section, Skill, band_of

# The largest number that the programme expects in each section.
_QUANTITIES: dict[Section, int] = {"PS": 3, "MS": 6, "GS": 12}
_PROGRAMME: dict[Skill, dict[Section, int]] = {
    "count": {"PS": 3, "MS": 6, "GS": 20},
    "add": {"PS": 3, "MS": 6, "GS": 15},
    "sequence": {"PS": 6, "MS": 12, "GS": 30},
    "compare": {"PS": 6, "MS": 12, "GS": 30},
    "track": {"PS": 6, "MS": 12, "GS": 30},
}
_HARD_FORMS: dict[Level, float] = {"unknown": 0.65, "not-yet": 0.25, "on-the-way": 0.85, "acquired": 0.95}
# A pupil who fails at a band is still asked there now and then, or progress would never be seen.
_RETRY = 0.3
_TARGET_WEIGHT = 5
_INTEREST: dict[Level, float] = {"unknown": 1.5, "not-yet": 0.5, "on-the-way": 1, "acquired": 0.25}


def expected_up_to(skill: Skill, section: Section) -> int:
    return _PROGRAMME.get(skill, _QUANTITIES)[section]


class Learner(Struct, frozen=True, omit_defaults=True):
    section: Section = "MS"
    levels: dict[Skill, dict[int, Level]] = {}
    """By skill, then by band. What is missing is unknown."""
    targets: tuple[Skill, ...] = ()
    old: tuple[tuple[Skill, int], ...] = ()
    """The skills and bands that have not been seen for weeks."""

    def level(self, skill: Skill, band: int | None) -> Level:
        return self.levels.get(skill, {}).get(band or 0, "unknown")

    def can_try(self, skill: Skill, number: int, rng: Random) -> bool:
        """Whether to ask: within the section's numbers, or in the band above one that is acquired."""
        band = band_of(number)
        if band is None:
            return False
        if self.level(skill, band) == "acquired":
            return True
        below = BANDS[: BANDS.index(band)]
        ready = bool(below) and self.level(skill, below[-1]) == "acquired"
        if number > expected_up_to(skill, self.section) and not ready:
            return False
        failing = bool(below) and any(self.level(skill, each) == "not-yet" for each in (*below, band))
        return not failing or rng.random() < _RETRY

    def stretched(self, skill: Skill, number: int, rng: Random, largest: int = 10) -> int:
        """A number from the next band in place of one that is acquired, since a die stops at six."""
        band = band_of(number)
        if self.level(skill, band) != "acquired" or (skill, band) in self.old:
            return number
        for below, above in pairwise(BANDS):
            if number <= below < largest and self.level(skill, above) != "acquired":
                return rng.randint(below + 1, min(above, largest))
        return number

    def wants_hard_form(self, skill: Skill, number: int, rng: Random) -> bool:
        return rng.random() < _HARD_FORMS[self.level(skill, band_of(number))]

    def interest(self, skill: Skill, number: int) -> float:
        """How much an answer is worth having, to choose between questions that fit the same moment."""
        band = band_of(number)
        level = "unknown" if (skill, band) in self.old else self.level(skill, band)
        return (_TARGET_WEIGHT if skill in self.targets else 1) * _INTEREST[level]
