"""Who is being asked and how, and the making of a question answered by one of a few buttons."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Literal

from msgspec import Struct

from games.counting.learner import Learner, Need, expected_up_to
from games.counting.skills import SECTIONS, SKILLS, Section, Skill
from games.counting.tasks import Kind, Layout, Question, Task
from games.engine.boards import Figure, FigureStyle
from games.engine.facts import Thing
from games.engine.prompts import Button, Gesture
from games.engine.speech import line

Faces = Literal["dots", "fingers", "digits"]

SHOWN = "shown:0"
"""The key of an exhibit's first figure; `shown` gives the others."""

_OCCASIONAL_SHARE = 0.4
_COVER_KNOWN_AFTER = 10

WILL_BE_HIDDEN = line("Regarde bien, ça va se cacher.")


def shown(index: int) -> str:
    return f"shown:{index}"


class Asking(Struct, frozen=True):
    seat: int
    learner: Learner
    rng: Random
    roll: tuple[int, ...] = ()
    """The faces that this move threw."""
    faces: Faces = "dots"
    real_dice: bool = False
    need: Need | None = None
    thing: Thing = "points"
    taught: tuple[Skill, ...] = ()
    """What the game is played with, and what it teaches."""
    by_robot: bool = False
    """The numbers are the robot's own, and nothing may pass them off as the game's."""
    watching: bool = False
    """The pupil keeps the whole board in view."""
    easy_only: bool = False
    """What is asked about stays in sight and in order, so no hard form can be claimed."""
    covered: bool = False
    """The rules of this version cover the die."""

    @property
    def skills(self) -> tuple[Skill, ...]:
        """Return the game's skills that suit the pupil."""
        return tuple(filter(self.suits, self.taught))

    @property
    def most_choices(self) -> int:
        """Return the most buttons that the pupil is offered."""
        return (3 if self.is_in("PS") else 4) - self.learner.few_choices

    @property
    def dice_show_quantities(self) -> bool:
        return self.faces != "digits"

    @property
    def dice_tell_the_number(self) -> bool:
        """Return whether the dice tell the pupil their number.

        A numeral on a die is said aloud, and a pupil who cannot hear it is shown its quantity instead.
        """
        return self.dice_show_quantities or not self.learner.unhearing

    @property
    def named_form(self) -> str:
        """Return the form of a number that is shown, said, then covered.

        For a pupil who cannot hear it, it is only covered.
        """
        return "covered" if self.learner.unhearing else "named"

    def is_in(self, section: Section) -> bool:
        return self.learner.section == section

    def can_try(self, skill: Skill, number: int) -> bool:
        """Return whether the pupil may be asked this number.

        The robot's numbers were chosen to suit, so always may.
        """
        if self.by_robot:
            return self.learner.can_follow(skill)
        return self.suits(skill) and self.learner.can_try(skill, number, self.rng)

    def has_tried(self, kind: Kind = "choice") -> bool:
        return kind in self.learner.gestures

    def is_ready(self, skill: Skill, kind: Kind = "choice") -> bool:
        return self.learner.is_ready(skill, kind)

    def hard(self, skill: Skill, number: int, kind: Kind = "choice") -> bool:
        return not self.easy_only and self.learner.wants_hard_form(skill, number, kind, self.rng)

    def hides_dice(self, skill: Skill, number: int, kind: Kind = "choice") -> bool:
        """Return whether to cover the die. Dédo cannot cover a real one, so it never claims to have."""
        return not self.real_dice and (self.covers_by_rule(skill) or self.hard(skill, number, kind))

    def covers_by_rule(self, skill: Skill) -> bool:
        """Return whether the version covers the die just thrown. A pupil who struggles keeps it in view."""
        own_throw = not (self.easy_only or self.watching or self.by_robot)
        return self.covered and own_throw and skill not in self.learner.struggling

    def warned(self, skill: Skill, say: Sequence[str], exhibit: Sequence[Figure]) -> tuple[str, ...]:
        """Return the sentences with a warning that a cup will come down, until the pupil is used to it.

        A lid needs none, since it is there from the start.
        """
        cup = any(figure.covered and figure.style != "gap" for figure in exhibit)
        unused = self.learner.edge(skill).answers < _COVER_KNOWN_AFTER
        return (WILL_BE_HIDDEN, *say) if cup and unused else tuple(say)

    def seed(self) -> int:
        return self.rng.randint(1, 9999)

    def likeliest(self, questions: Iterable[Question | None]) -> Question | None:
        """Choose one of the questions that fit a moment, favouring what is still to be found out."""
        asked = [question for question in questions if question]
        if len(asked) < 2:
            return next(iter(asked), None)
        weights = [self.learner.interest(question.skill, self.need, self.skills[:1]) for question in asked]
        return self.rng.choices(asked, weights)[0]

    def occasional(self, *questions: Question | None) -> list[Question]:
        """Return which of these questions, which are not the game's own gesture, may be asked this time."""
        return [
            question
            for question in questions
            if question and (self._is_chosen(question.skill) or self.rng.random() < _OCCASIONAL_SHARE)
        ]

    def choice(
        self,
        skill: Skill,
        form: str,
        say: Sequence[str],
        exhibit: Sequence[Figure],
        expected: int,
        *,
        operands: Sequence[int] = (),
        number: int | None = None,
        style: FigureStyle = "frame",
        largest: int = 30,
        mistakes: Sequence[int] = (),
        layout: Layout = "panel",
        hides_scores: bool = False,
    ) -> Question:
        number = number or expected
        values = self._values(expected, min(largest, self._ceiling(skill, number)), mistakes)
        if form == "ordered":
            values.sort()
        buttons = tuple(
            Button(f"n:{value}", str(value), Figure(style, value, seed=self.seed() if style == "dots" else 0))
            for value in values
        )
        keys = tuple(button.key for button in buttons)
        say = self.warned(skill, say, exhibit)
        task = Task(self.seat, say, layout, tuple(exhibit), buttons, keys, hides_scores=hides_scores)
        right = (Gesture(f"n:{expected}"),)
        return Question(task, skill, form, "choice", number, len(values), right, expected, tuple(operands))

    def _is_chosen(self, skill: Skill) -> bool:
        return skill in self.learner.targets or (self.need is not None and self.need.skill == skill)

    def suits(self, skill: Skill) -> bool:
        """Return whether the pupil can follow the skill, and is old enough or was sent to play for it."""
        old_enough = self.learner.section in SECTIONS[SECTIONS.index(SKILLS[skill].since) :]
        return self.learner.can_follow(skill) and (old_enough or self._is_chosen(skill))

    def _ceiling(self, skill: Skill, number: int) -> int:
        """Return the largest wrong choice: within the section's numbers, unless the question is past them."""
        usual = expected_up_to(skill, self.learner.section)
        return usual if number <= usual else number + 2

    def _values(self, expected: int, largest: int, mistakes: Sequence[int]) -> list[int]:
        """Return the answer and its neighbours.

        It is as likely to be the least or the greatest as between.
        """
        smallest = min(1, expected)
        count = min(self.most_choices, largest - smallest + 1)
        start = max(smallest, min(expected - self.rng.randrange(count), largest - count + 1))
        values = list(range(start, start + count))
        if typical := [mistake for mistake in mistakes if mistake not in values and 0 < mistake <= largest]:
            furthest = max(values, key=lambda value: abs(value - expected))
            values[values.index(furthest)] = self.rng.choice(typical)
        self.rng.shuffle(values)
        return values
