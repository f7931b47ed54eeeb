"""From a pupil's answers, in order, to her reach in each skill and level in each band."""

from bisect import bisect
from collections.abc import Iterable
from itertools import accumulate

from msgspec import Struct

from games.counting import belief as beliefs
from games.counting.skills import BANDS, SKILLS, Level, Setting, Skill, band_of, numbers_of

WEIGHTS: dict[Setting, float] = {"alone": 1, "shared": 0.7, "watching": 0.7, "helped": 0, "observed": 1}
OBSERVED = "observed"
"""The `kind` of an answer that an adult saw and noted, helped or not. It has no gesture to learn."""
FEWEST_ANSWERS = 4
_SUCCESSES_TO_ACQUIRE = 6
# With fewer choices than this, a success is too often luck to count in full.
_FAIR_CHOICES = 3
_ENOUGH_TO_DECIDE = 8
_SURE_OF_SUCCESS = 0.6
_SURE_OTHERWISE = 0.7
_LEFT_OUT_OF_THE_RANGE = 0.1
# Success at the foot of a band says nothing of its top: it takes two from this number up.
_TOP = {3: 3, 6: 5, 10: 8, 30: 15}
# Few questions fall on the very last numbers of the widest band.
_TO_MANAGE = {3: 3, 6: 6, 10: 10, 30: 25}


class Evidence(Struct, frozen=True):
    """What the estimator reads of an answer. Without form, setting and kind, it counts in full."""

    skill: Skill
    number: int
    choices: int
    correct: bool
    form: str = ""
    setting: Setting = "alone"
    kind: str = ""

    @property
    def weight(self) -> float:
        """0 for an answer that is no evidence."""
        return WEIGHTS[self.setting] if self.choices > 1 and band_of(self.number) else 0

    @property
    def easy(self) -> bool:
        form = SKILLS[self.skill].forms.get(self.form)
        return form is not None and form.easy


class Reach(Struct, frozen=True, array_like=True):
    """`value` is None where the answers cannot say. Four times in five she is between `low` and `high`."""

    value: int | None = None
    low: int = 0
    high: int = beliefs.LARGEST


class Estimate(Struct, array_like=True):
    """One skill. Beside the belief, it keeps what the answers have shown, to claim nothing more."""

    belief: beliefs.Belief = beliefs.PRIOR
    weight: float = 0
    hard_successes: float = 0
    best: tuple[int, int] = (0, 0)
    """The two largest numbers managed in a hard form, the larger last."""
    best_in_any_form: int = 0
    smallest_asked: int = beliefs.LARGEST

    def add(self, answer: Evidence) -> None:
        weight, number, easy = answer.weight, max(1, answer.number), answer.easy
        self.belief = beliefs.revised(
            self.belief, number, answer.choices, correct=answer.correct, easy=easy, weight=weight
        )
        self.weight += weight
        self.smallest_asked = min(self.smallest_asked, number)
        if answer.correct:
            self.best_in_any_form = max(self.best_in_any_form, number)
        if answer.correct and not easy:
            self.hard_successes += weight * min(1, answer.choices / _FAIR_CHOICES)
            _least, second, first = sorted((*self.best, number))
            self.best = second, first

    def level(self, band: int) -> Level:
        if self.weight < FEWEST_ANSWERS:
            return "unknown"
        if self._has_acquired(band):
            return "acquired"
        foot = numbers_of(band)[0]
        little, met = beliefs.stops_at(self.belief, foot), self.best_in_any_form >= foot
        sure = 0.5 if met and self.weight >= _ENOUGH_TO_DECIDE else _SURE_OTHERWISE
        if little >= sure:
            return "not-yet"
        return "on-the-way" if met and little <= 1 - sure else "unknown"

    @property
    def reach(self) -> Reach:
        """The middle of the belief, but no more than she has shown."""
        below = list(accumulate(beliefs.by_reach(self.belief)))
        low, middle, high = (
            bisect(below, share) for share in (_LEFT_OUT_OF_THE_RANGE, 0.5, 1 - _LEFT_OUT_OF_THE_RANGE)
        )
        shown = max([self.best[1], *(band for band in BANDS[:-1] if self._has_acquired(band))])
        value = min(middle, shown)
        placed = self.smallest_asked <= max(value, 1) + 1 and (shown > 0 or middle <= 1)
        return Reach(value if placed and self.weight >= FEWEST_ANSWERS else None, min(low, value), high)

    def _has_acquired(self, band: int) -> bool:
        shown = self.best[0] >= _TOP[band] and self.hard_successes >= _SUCCESSES_TO_ACQUIRE
        return shown and beliefs.manages(self.belief, _TO_MANAGE[band]) >= _SURE_OF_SUCCESS


class Estimator(Struct):
    """One pupil. It can be stored, and go on from where it was."""

    estimates: dict[Skill, Estimate] = {}
    kinds_tried: set[str] = set()

    def add(self, answer: Evidence) -> Estimate | None:
        """The estimate that the answer bears on, or None if it is no evidence."""
        first_try = answer.kind not in {"", OBSERVED, *self.kinds_tried}
        self.kinds_tried.add(answer.kind)
        if first_try or not answer.weight:
            return None
        if answer.skill not in self.estimates:
            self.estimates[answer.skill] = Estimate()
        self.estimates[answer.skill].add(answer)
        return self.estimates[answer.skill]

    def level(self, skill: Skill, band: int) -> Level:
        return self.estimates[skill].level(band) if skill in self.estimates else "unknown"

    def reach(self, skill: Skill) -> Reach:
        return self.estimates[skill].reach if skill in self.estimates else Reach()


def estimated(answers: Iterable[Evidence]) -> Estimator:
    estimator = Estimator()
    for answer in answers:
        estimator.add(answer)
    return estimator
