"""From a pupil's answers and the teacher's notes, in order, to a reach in each skill.

See docs/teaching/levels.md.
"""

from collections.abc import Iterable
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from games.counting import belief as beliefs
from games.counting.reach import LARGEST, TO_ACQUIRE, Reach, margin
from games.counting.related_skills import Hint, faded, hints
from games.counting.skills import BANDS, CORE_SKILLS, SKILLS, Level, Setting, Skill, band_of

WEIGHTS: dict[Setting, float] = {"alone": 1, "shared": 0.7, "watching": 0.7, "helped": 0, "observed": 1}
OBSERVED = "observed"
"""The `kind` of an answer that an adult saw and noted, helped or not. It has no gesture to learn."""
FEWEST_ANSWERS = 4
# Shares of the belief that lie below the number, below what a sitting cannot take away, and out of the range.
_BELOW_THE_NUMBER = 0.4
_BELOW_THE_FLOOR = 0.25
_OUT_OF_THE_RANGE = 0.1
_SURE = 0.8
# How likely the top of a band must be for the number to reach it: with no past, against what earlier sittings
# or a note have said, and on the strength of a single success.
_TO_GAIN_AT_FIRST, _TO_GAIN_LATER, _TO_GAIN_AT_A_STROKE = 0.7, 0.8, 0.9
# A neighbour who whispers does so all through a game, so it takes nine such successes to make one.
_WHISPERED_SUCCESS = 0.12
# The chance that a sitting which showed less was an off day.
_OFF_DAY = 0.5
# The chance that the teacher's number is not even near.
_NOTE_FAR_OFF = 0.12
_HALF_LIFE_IN_DAYS = 42
# With this weight of recent answers, a skill no longer leans on the other core skills.
_STANDS_ALONE = 14


class Evidence(Struct, frozen=True):
    """What the estimator reads of an answer. Without form, setting and kind, it counts in full."""

    skill: Skill
    number: int
    choices: int
    correct: bool
    form: str = ""
    setting: Setting = "alone"
    kind: str = ""
    day: date | None = None
    """The answers of one day are one sitting. Without a day, an answer joins the latest sitting."""

    @property
    def weight(self) -> float:
        """How much the answer counts: 0 if it is no evidence."""
        if self.choices <= 1 or not band_of(self.number):
            return 0
        return 1 if self.needed_help else WEIGHTS[self.setting]

    @property
    def needed_help(self) -> bool:
        """Whether an adult saw that the pupil could not do it alone, which is a miss."""
        return self.kind == OBSERVED and self.setting == "helped"

    @property
    def easy(self) -> bool:
        """Whether its form can be managed without number."""
        form = SKILLS[self.skill].forms.get(self.form)
        return form is not None and form.easy


class Estimate(Struct, array_like=True):
    """One skill since the teacher's last note: the belief, and what keeps its number modest and steady."""

    belief: beliefs.Belief = beliefs.PRIOR
    hint: Hint = ()
    day: date | None = None
    """Of the latest sitting."""
    weight: float = 0
    recent_weight: float = 0
    shown: int = 0
    """The largest number managed in a hard form, or noted."""
    answered: int = 0
    """The same, without what only a note vouches for."""
    successes: float = 0
    """In a hard form. Those that a neighbour may have whispered count for a fraction."""
    shown_in_any_form: int = 0
    smallest_asked: int = LARGEST
    floor: int = 0
    """What was established before the latest sitting. One sitting alone cannot take it away."""
    seen_by_an_adult: bool = False
    """Whether the latest word is an adult's: a note, or an answer that was observed."""
    noted: int | None = None
    noted_in_this_sitting: bool = False

    @classmethod
    def of_note(cls, number: int, day: date | None, before: "Estimate | None" = None) -> "Estimate":
        """Return an estimate that starts from the teacher's number, which counts as one answer.

        What was believed `before` comes back only if later answers show that the number is far off.
        """
        within, before = min(number, LARGEST), before or cls()
        return cls(
            beliefs.mixed(beliefs.around(within), before.belief_on(day), _NOTE_FAR_OFF),
            day=day,
            weight=1,
            shown=within,
            answered=min(before.answered, within),
            successes=1,
            shown_in_any_form=within,
            smallest_asked=0,
            seen_by_an_adult=True,
            noted=number,
            noted_in_this_sitting=True,
        )

    def on(self, day: date | None) -> "Estimate":
        """Return a copy for a sitting on that day: the latest one goes on, or a new one begins."""
        if day is None or self.day is None or day <= self.day:
            return replace(self, day=self.day or day)
        days, belief, found = (day - self.day).days, self.belief, self.found
        established, high = beliefs.quantiles(self.informed_belief, _BELOW_THE_FLOOR, 1 - _OUT_OF_THE_RANGE)
        if found.value is not None and found.value < self.floor:
            belief = beliefs.mixed(belief, beliefs.exactly(self.floor), _OFF_DAY)
        return replace(
            self,
            belief=beliefs.grown(belief, days),
            hint=faded(self.hint, days),
            day=day,
            recent_weight=self.recent_weight * 0.5 ** (days / _HALF_LIFE_IN_DAYS),
            # A success far above the range was luck, and must not vouch for growth that is only supposed.
            shown=max(self.floor, min(self.shown, high)),
            answered=min(self.answered, max(self.floor, high)),
            shown_in_any_form=max(self.floor, min(self.shown_in_any_form, high)),
            floor=min(found.value or 0, established),
            noted_in_this_sitting=False,
        )

    def belief_on(self, day: date | None) -> beliefs.Belief:
        """Return the belief with the growth that is likely by that day."""
        days = (day - self.day).days if day and self.day else 0
        return beliefs.grown(self.belief, days) if days > 0 else self.belief

    def after(self, answer: Evidence) -> "Estimate":
        """Return the estimate once it has read an answer that is evidence."""
        new = self.on(answer.day)
        weight, number, easy = answer.weight, max(1, answer.number), answer.easy
        correct = answer.correct and not answer.needed_help
        new.belief = beliefs.revised(
            new.belief, number, answer.choices, correct=correct, easy=easy, weight=weight
        )
        # Helped answers alone never give a number.
        if new.weight or not answer.needed_help:
            new.weight += weight
            new.recent_weight += weight
        new.smallest_asked = min(new.smallest_asked, number)
        if correct:
            new.shown_in_any_form = max(new.shown_in_any_form, number)
        if correct and not easy:
            new.shown, new.answered = max(new.shown, number), max(new.answered, number)
            new.successes += 1 if weight == 1 else _WHISPERED_SUCCESS
        new.seen_by_an_adult = answer.kind == OBSERVED
        if new.recent_weight >= _STANDS_ALONE:
            new.hint = ()
        if answer.kind == OBSERVED and new.noted_in_this_sitting and new.noted is not None:
            # The teacher is checking a guess, and what an adult sees then is the later word.
            found = new.found
            if found.sure and (found.value or 0) < new.noted:
                new.noted = None
        return new

    @property
    def informed_belief(self) -> beliefs.Belief:
        """The belief, with what the other core skills suggest."""
        return beliefs.weighted(self.belief, self.hint) if self.hint else self.belief

    @property
    def found(self) -> Reach:
        """What the belief says today, but no more than the pupil has shown."""
        belief = self.informed_belief
        low, middle, high = beliefs.quantiles(
            belief, _OUT_OF_THE_RANGE, _BELOW_THE_NUMBER, 1 - _OUT_OF_THE_RANGE
        )
        value = self._short_of_unsure_bands(min(middle, self.shown), belief)
        placed = self.smallest_asked <= max(value, 1) + 1 and (self.shown > 0 or middle <= 1)
        if self.weight < FEWEST_ANSWERS:
            return Reach(certainty="to-confirm")
        partly = max(0, min(beliefs.partly_known(belief, _BELOW_THE_NUMBER), self.shown_in_any_form))
        if not placed or (value >= BANDS[0] and self.successes < 1):
            return Reach(None, min(low, value), high, "to-confirm", partly=partly)
        sure = beliefs.manages(belief, value - margin(value)) >= _SURE
        return Reach(value, min(low, value), high, "sure" if sure else "likely", partly=partly)

    def _short_of_unsure_bands(self, number: int, belief: beliefs.Belief) -> int:
        """Return the number, stopped just under the top of a new band that the pupil may reach by luck."""
        if self.seen_by_an_adult:
            return number
        has_a_past = self.recent_weight < self.weight
        needed = _TO_GAIN_LATER if has_a_past else _TO_GAIN_AT_FIRST
        if self.successes <= 1:
            needed = _TO_GAIN_AT_A_STROKE
        new = (top for top in TO_ACQUIRE.values() if self.floor < top <= number)
        return next((top - 1 for top in new if beliefs.manages(belief, top) < needed), number)

    @property
    def reach(self) -> Reach:
        """What is told: the number found, unless an earlier sitting or the teacher's note says more."""
        found = told = self.found
        if self.floor > (found.value or 0):
            told = Reach(self.floor, found.low, max(found.high, self.floor), "sure")
        if self.noted is None:
            return told
        # Only a number that a family may be told takes the place of the teacher's.
        proven = (told.value or 0) if told.sure else max(told.low, self.floor)
        if proven > self.noted:
            return Reach(proven, min(told.low, proven), told.high, "sure")
        if found.high < min(self.noted, LARGEST):
            shown = found.high if found.value is None else found.value
            shown = min(shown, self.answered or shown)
            return replace(Reach.of_note(self.noted), disputed=shown)
        return Reach.of_note(self.noted)


class Estimator(Struct):
    """One pupil. It can be stored, and go on from where it was."""

    estimates: dict[Skill, Estimate] = {}
    kinds_tried: set[str] = set()
    skills_tried: set[Skill] = set()
    unshared: Skill | None = None
    """The core skill of the last answer that was `read`, until `settle` has passed it on to the others."""

    def add(self, answer: Evidence) -> Estimate | None:
        """Read the next answer. Return the estimate that it bears on, or None if it is no evidence."""
        estimate = self.read(answer)
        self.settle()
        return estimate

    def read(self, answer: Evidence) -> Estimate | None:
        """Do as `add`, for a caller who will `settle` before the sitting ends or a reach is asked.

        Hints cost more than the answer itself, and in a run of a tablet's answers only the last ones count.
        """
        if answer.kind == OBSERVED:
            self.settle()
        first_try = answer.kind not in {"", OBSERVED} and answer.kind not in self.kinds_tried
        self.kinds_tried.add(answer.kind)
        self.skills_tried.add(answer.skill)
        if first_try or not answer.weight:
            return None
        estimate = self.estimates[answer.skill] = (self.estimates.get(answer.skill) or Estimate()).after(
            answer
        )
        if answer.kind == OBSERVED:
            # An adult takes the skills one after another, and is told each number as it ends.
            self.share_hints([answer.skill], aloud=True)
        elif answer.skill in CORE_SKILLS:
            self.unshared = answer.skill
        return estimate

    def settle(self) -> None:
        """Share the hints that the answers read so far call for."""
        if self.unshared:
            # Only within the sitting, so that no number moves on a day when its skill was not asked.
            day, self.unshared = self.estimates[self.unshared].day, None
            self.share_hints(
                skill for skill, each in self.estimates.items() if each.day == day and each.recent_weight
            )

    def note(self, skill: Skill, number: int, day: date | None = None) -> None:
        """Believe the teacher's number as of that day, in place of the number that came before."""
        self.estimates[skill] = Estimate.of_note(number, day, self.estimates.get(skill))

    def lift_note(self, skill: Skill) -> None:
        """Let the teacher's number give way to the one that the answers have shown since."""
        if estimate := self.estimates.get(skill):
            shown = min(estimate.shown, estimate.answered)
            self.estimates[skill] = replace(estimate, noted=None, floor=0, shown=shown)

    def reach(self, skill: Skill) -> Reach:
        """Return the pupil's number in a skill, and how sure it is."""
        if skill in self.estimates:
            return self.estimates[skill].reach
        return Reach(certainty="to-confirm" if skill in self.skills_tried else "not-seen")

    def level(self, skill: Skill, band: int) -> Level:
        """Return the national level in a band, as it is read from the reach."""
        return self.reach(skill).level(band)

    def before_asking(self, skill: Skill, day: date) -> Estimate:
        """Return a skill's estimate for a sitting on that day, leaning on the others as its answers will."""
        ahead = Estimator(self.estimates | {skill: (self.estimates.get(skill) or Estimate()).on(day)})
        ahead.share_hints([skill], aloud=True)
        return ahead.estimates[skill]

    def share_hints(self, skills: Iterable[Skill], *, aloud: bool = False) -> None:
        """Let those of these skills that are core ones, and little known, lean on the other core skills."""
        core = {skill: self.estimates[skill] for skill in CORE_SKILLS if skill in self.estimates}
        wanted = [skill for skill in skills if skill in core and core[skill].recent_weight < _STANDS_ALONE]
        if wanted and len(core) > 1:
            today = core[wanted[0]].day
            for skill, hint in hints(
                {skill: each.belief_on(today) for skill, each in core.items()}, wanted, aloud=aloud
            ).items():
                core[skill].hint = hint


def estimated(answers: Iterable[Evidence]) -> Estimator:
    """Return an estimator that has read these answers."""
    estimator = Estimator()
    for answer in answers:
        estimator.add(answer)
    return estimator
