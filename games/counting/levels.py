"""From a pupil's answers, in order, to a level for each skill and band. See docs/levels.md."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct, field

from games.counting.skills import SKILLS, Level, Setting, Skill, band_of

# A pupil is one of six kinds in a band: three who know some share of its questions, two who know only its
# numbers up to a limit, and one who knows them all. A belief is the probability of each.
_SHARES = (0.0, 0.25, 0.5)
_LIMITS = {3: (1, 2), 6: (4, 5), 10: (8, 9), 30: (15, 20)}
_PRIOR = (0.27, 0.1, 0.19, 0.05, 0.11, 0.28)
_LITTLE = 0.45
_SLIP = 0.12
_CHANGE = 0.008
"""The chance, at each answer, that the pupil is no longer the same kind."""

WEIGHTS: dict[Setting, float] = {"alone": 1, "shared": 0.7, "watching": 0.7, "helped": 0}
_FEWEST_ANSWERS = 4
_SUCCESSES_TO_ACQUIRE = 6
_ENOUGH_TO_DECIDE = 8
_SURE_OF_SUCCESS = 0.45
_SURE_OTHERWISE = 0.7
_PLAUSIBLE = 0.25
# A child who copies guesses at hard forms for months, and some day has a lucky run.
_EASY_SUCCESSES_OF_A_COPIER = 4
_SURE_AFTER_COPYING = 0.98
# Success at the foot of a band says nothing of its top: it takes two from this number up.
_TOP = {3: 3, 6: 5, 10: 8, 30: 15}
_SUCCESSES_AT_THE_TOP = 2

Belief = tuple[float, ...]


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
    def easy(self) -> bool:
        form = SKILLS[self.skill].forms.get(self.form)
        return form is not None and form.easy


class Filter(Struct, array_like=True):
    belief: Belief = _PRIOR
    weight: float = 0
    within: tuple[float, float] = (0, 0)
    """The weight of the questions up to each of the two limits."""

    def add(self, answer: Evidence, band: int) -> None:
        weight = WEIGHTS[answer.setting]
        likelihoods = _likelihoods(band, answer.number, answer.choices, answer.correct, weight)
        change = _CHANGE * weight
        belief = [
            (held + change * (prior - held)) * likelihood
            for held, prior, likelihood in zip(self.belief, _PRIOR, likelihoods, strict=True)
        ]
        total = sum(belief)
        self.belief = tuple([each / total for each in belief])
        self.weight += weight
        low, high = _LIMITS[band]
        self.within = (
            self.within[0] + weight * (answer.number <= low),
            self.within[1] + weight * (answer.number <= high),
        )

    def knows_all(self) -> float:
        """A limit that no question has passed cannot be told from none."""
        return sum(held for share, held in self._by_share() if share == 1)

    def knows_little(self) -> float:
        return sum(held for share, held in self._by_share() if share < _LITTLE)

    def _by_share(self) -> Iterable[tuple[float, float]]:
        """Each kind's share of the questions that were asked, and its probability."""
        limited = (within / (self.weight or 1) for within in self.within)
        return zip((*_SHARES, *limited, 1), self.belief, strict=True)


class Estimate(Struct, array_like=True):
    """One skill in one band."""

    band: int
    every_form: Filter = field(default_factory=Filter)
    hard_forms: Filter = field(default_factory=Filter)
    at_the_top: tuple[int, ...] = ()
    """The largest numbers managed in a hard form, in rising order."""
    hard_successes: float = 0
    easy_successes: int = 0
    copies: bool = False
    """Whether the pupil has managed easy forms while failing hard ones, and not clearly outgrown it."""

    def add(self, answer: Evidence) -> None:
        self.every_form.add(answer, self.band)
        if answer.easy:
            self.easy_successes += answer.correct
            return
        self.hard_forms.add(answer, self.band)
        self.hard_successes += answer.correct * WEIGHTS[answer.setting]
        if answer.correct and answer.number >= _TOP[self.band]:
            self.at_the_top = tuple(sorted((*self.at_the_top, answer.number))[-_SUCCESSES_AT_THE_TOP:])
        if self.copies:
            self.copies = self.hard_forms.knows_all() < _SURE_AFTER_COPYING
        elif self.easy_successes >= _EASY_SUCCESSES_OF_A_COPIER:
            self.copies = self.hard_forms.knows_little() >= _SURE_OTHERWISE

    @property
    def reach(self) -> int:
        """The largest number that the pupil has managed or passed twice; 0 if it is low in the band."""
        return self.at_the_top[0] if len(self.at_the_top) == _SUCCESSES_AT_THE_TOP else 0

    @property
    def level(self) -> Level:
        if self.every_form.weight < _FEWEST_ANSWERS:
            return "unknown"
        little = self.every_form.knows_little()
        if little >= _SURE_OTHERWISE:
            return "not-yet"
        proven = self.reach and self.hard_successes >= _SUCCESSES_TO_ACQUIRE and not self.copies
        if proven and self.hard_forms.knows_all() >= _SURE_OF_SUCCESS:
            return "acquired"
        if little > 1 - _SURE_OTHERWISE and self.every_form.weight < _ENOUGH_TO_DECIDE:
            return "unknown"
        return "not-yet" if little > 0.5 else "on-the-way"


class Estimator(Struct):
    """One pupil. It can be stored, and go on from where it was."""

    estimates: dict[Skill, dict[int, Estimate]] = {}
    kinds_tried: set[str] = set()

    def add(self, answer: Evidence) -> Estimate | None:
        """The estimate that the answer bears on, or None if it is no evidence."""
        first_try = bool(answer.kind) and answer.kind not in self.kinds_tried
        self.kinds_tried.add(answer.kind)
        band = band_of(answer.number)
        if first_try or band is None or answer.choices < 2 or not WEIGHTS[answer.setting]:
            return None
        bands = self.estimates.setdefault(answer.skill, {})
        if band not in bands:
            bands[band] = Estimate(band)
        bands[band].add(answer)
        return bands[band]

    def level(self, skill: Skill, band: int) -> Level:
        """A pupil who has moved on is seldom asked below, where a higher success settles a doubt."""
        bands = self.estimates.get(skill, {})
        level = bands[band].level if band in bands else "unknown"
        if level == "on-the-way" and bands[band].every_form.knows_all() >= _PLAUSIBLE:
            higher = (estimate.level for above, estimate in bands.items() if above > band)
            return "acquired" if "acquired" in higher else level
        return level


def estimated(answers: Iterable[Evidence]) -> Estimator:
    estimator = Estimator()
    for answer in answers:
        estimator.add(answer)
    return estimator


@lru_cache(maxsize=4096)
def _likelihoods(band: int, number: int, choices: int, correct: bool, weight: float) -> Belief:
    known = (*_SHARES, *(float(number <= limit) for limit in _LIMITS[band]), 1.0)
    right = (share * (1 - _SLIP) + (1 - share) / choices for share in known)
    return tuple((chance if correct else 1 - chance) ** weight for chance in right)
