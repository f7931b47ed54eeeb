"""What an adult asks one pupil in one skill: it starts low, stops when Dédo knows, and ends on a success."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from random import Random

from msgspec import Struct

from games.counting import belief as beliefs
from games.counting.edge import at_that_age
from games.counting.learner import usual_reach
from games.counting.levels import FEWEST_ANSWERS, OBSERVED, Estimate, Estimator, Evidence
from games.counting.reach import LARGEST, margin
from games.counting.robot_questions import MAKERS
from games.counting.skills import BANDS, CORE_SKILLS, Section, Skill
from games.counting.spoken import SpokenQuestion, spoken_question

Asked = tuple[int, bool]
"""The number of one of this sitting's questions, and whether it was managed without help."""

MOST_QUESTIONS = 12
"""In one skill and one sitting, before those that look for a success to end on."""
_MOST_BESIDE_OTHERS = 7
"""The same, for a pupil who has a number in this core skill and in another."""
_MOST_TO_END_WELL = 2
_MOST_MISSES_IN_A_ROW = 3
# How likely the number must be to place the pupil, less so much for each question that it has taken.
# The wider range of GS takes more questions, so a little less is required of it.
_WELL_PLACED: dict[Section, float] = {"PS": 0.97, "MS": 0.97, "GS": 0.92}
_WELL_PLACED_FROM_A_NOTE = 0.78
_PATIENCE_LOST = 0.035
_NOT_WORTH_ASKING = 0.55
_LIKELY = 0.7
# Where a stranger is supposed to be, until so many successes and no miss. GS aims high for its year's end.
_SHARE_OF_THE_USUAL: dict[Section, float] = {"PS": 1, "MS": 1, "GS": 0.8}
_AHEAD_AFTER = 5
# The chance that a question is beyond the pupil: for the first, for the last, and for the others.
_GENTLE, _REASSURING, _TELLING = 0.1, 0.3, 0.46
_TOP_OF_A_LADDER = 0.72
_FIRST_FOR_A_STRANGER: dict[Section, int] = {"PS": 1, "MS": 2, "GS": 3}


class Branch(Struct, frozen=True):
    """A question, and what follows each outcome: None where the tree stops."""

    question: SpokenQuestion
    if_right: "Branch | None"
    if_wrong: "Branch | None"
    enough_if_right: bool
    enough_if_wrong: bool
    """These two tell the end of the interview from a tree that was only cut short."""


@dataclass(frozen=True)
class Interview:
    """One sitting. The same knowledge and seed always give the same question."""

    skill: Skill
    section: Section
    estimate: Estimate
    """As of today (`Estimate.on`), with the teacher's note and this sitting's answers already read."""
    asked: tuple[Asked, ...] = ()
    seed: str = ""
    elsewhere: int | None = None
    """In a core skill, the pupil's largest number in the others, if there is one."""
    insists: bool = False
    """Whether to ask even a pupil whose number is already known."""

    @classmethod
    def on(
        cls,
        day: date,
        skill: Skill,
        section: Section,
        known: Estimator,
        asked: Iterable[Asked] = (),
        seed: str = "",
    ) -> "Interview":
        """Return a pupil's interview of that day. `known` has already read the answers that were `asked`."""
        others = (known.reach(each).value for each in CORE_SKILLS if each != skill and skill in CORE_SKILLS)
        elsewhere = max((each for each in others if each is not None), default=None)
        return cls(skill, section, known.before_asking(skill, day), tuple(asked), seed, elsewhere)

    @property
    def outcomes(self) -> tuple[bool, ...]:
        """Whether each of this sitting's questions was a success."""
        return tuple(correct for _number, correct in self.asked)

    @cached_property
    def question(self) -> SpokenQuestion | None:
        """The question to ask now, or None for "enough"."""
        number = self._next_number()
        return None if number is None else self._worded(number, len(self.outcomes))

    def after(self, *, correct: bool) -> "Interview":
        """Return the interview once its question has had this outcome."""
        if self.question is None:
            return self
        estimate = self.estimate.after(evidence_of(self.question, correct=correct))
        return replace(self, estimate=estimate, asked=(*self.asked, (self.question.number, correct)))

    def tree(self, depth: int) -> Branch | None:
        """Return the next questions for every run of outcomes, for a page that may lose the network."""
        if depth == 0 or self.question is None:
            return None
        right, wrong = self.after(correct=True), self.after(correct=False)
        return Branch(
            self.question,
            right.tree(depth - 1),
            wrong.tree(depth - 1),
            right.question is None,
            wrong.question is None,
        )

    def ladder(self, size: int) -> list[SpokenQuestion]:
        """Return questions that climb through the pupil's range, for paper, which cannot follow answers."""
        shares = [_GENTLE + (_TOP_OF_A_LADDER - _GENTLE) * step / max(1, size - 1) for step in range(size)]
        numbers = [
            self._gentle_number(),
            *beliefs.quantiles(self._belief, *shares[1:]),
        ]
        return [self._worded(number, place) for place, number in enumerate(sorted(numbers))]

    @cached_property
    def _belief(self) -> beliefs.Belief:
        """Return the belief by which the next question is chosen.

        The section only aims the questions of a stranger. The number itself owes nothing to it.
        """
        known = self.estimate
        outruns_the_section = len(self.outcomes) >= _AHEAD_AFTER and all(self.outcomes)
        if known.noted is not None or known.floor or outruns_the_section:
            return known.informed_belief
        return at_that_age(
            known.informed_belief, usual_reach(self.skill, self.section) * _SHARE_OF_THE_USUAL[self.section]
        )

    def _next_number(self) -> int | None:
        outcomes = self.outcomes
        if self._fails_the_smallest() or len(outcomes) >= MOST_QUESTIONS + _MOST_TO_END_WELL:
            return None
        is_beside_others = self.elsewhere is not None and self.estimate.found.value is not None
        if self._is_placed() or len(outcomes) >= (
            _MOST_BESIDE_OTHERS if is_beside_others else MOST_QUESTIONS
        ):
            return self._managed_number() if self._has_missed(1) else None
        if not outcomes:
            return self._gentle_number()
        if self._has_missed(_MOST_MISSES_IN_A_ROW):
            return self._managed_number()
        number, shown = beliefs.telling_number(self._belief, _TELLING), self.estimate.shown
        if not (shown or any(outcomes)):
            # Until a first success or a note, each question is smaller than the last.
            number = min(number, self.asked[-1][0] - 1)
        if not all(outcomes) and (self.estimate.found.value or shown) < self._unrefuted():
            return self._unrefuted()
        if all(outcomes):
            # Until a first miss, each step is longer than the last.
            number = max(number, shown + len(outcomes) - 1)
        return min(number, 2 * shown + 2)

    def _has_missed(self, times: int) -> bool:
        """Tell whether the last so many outcomes are all misses."""
        return self.outcomes[-times:] == (False,) * times

    def _fails_the_smallest(self) -> bool:
        """Tell whether there is no success to be had, so that asking on would only add failures."""
        smallest = MAKERS[self.skill].numbers[0]
        (reach,) = beliefs.quantiles(self.estimate.belief, _LIKELY)
        return (
            self._has_missed(FEWEST_ANSWERS) and reach < smallest and self.estimate.smallest_asked <= smallest
        )

    def _is_placed(self) -> bool:
        found, top = self.estimate.found, MAKERS[self.skill].numbers[-1]
        if found.value is None or not found.sure:
            return False
        if not self.asked:
            return not self.insists and beliefs.near(self._belief, found.value, top) >= _NOT_WORTH_ASKING
        if found.value < self._unrefuted():
            return False
        if self.elsewhere is not None and self.estimate.noted is None:
            # The other core skills already say roughly where the pupil is.
            return not all(self.outcomes) or found.value > BANDS[-2]
        # Only a miss shows where a pupil stops.
        if all(self.outcomes) and found.value < top - margin(top):
            return False
        needed = _WELL_PLACED[self.section] if self.estimate.noted is None else _WELL_PLACED_FROM_A_NOTE
        needed -= _PATIENCE_LOST * max(len(self.outcomes), FEWEST_ANSWERS)
        return beliefs.near(self._belief, found.value, top) >= needed

    def _unrefuted(self) -> int:
        """Return the largest number managed in this sitting that is below every miss."""
        missed = min((number for number, correct in self.asked if not correct), default=LARGEST + 1)
        return max((number for number, _correct in self.asked if number < missed), default=0)

    def _gentle_number(self) -> int:
        known = self.estimate
        (low,) = beliefs.quantiles(self._belief, _GENTLE)
        if known.noted is not None and known.weight == 1:
            # Nothing was asked since the note, so misses from before it must not set the first question.
            low = max(low, *beliefs.quantiles(beliefs.around(known.shown), _GENTLE / 2))
        return min(low, known.shown or max(self.elsewhere or 0, _FIRST_FOR_A_STRANGER[self.section]))

    def _managed_number(self) -> int:
        """Return a number that the pupil has managed and is likely to again, which also confirms it."""
        return min(beliefs.telling_number(self._belief, _REASSURING), self.estimate.shown)

    def _worded(self, number: int, place: int) -> SpokenQuestion:
        return spoken_question(self.skill, number, self.section, Random(f"{self.seed} {place}"))


def evidence_of(question: SpokenQuestion, *, correct: bool) -> Evidence:
    """Return what the estimator reads of an outcome that an adult noted."""
    return Evidence(
        question.skill, question.number, question.choices, correct, question.form, "observed", OBSERVED
    )
