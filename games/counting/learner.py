"""What is known of a pupil during a game, and so which questions are worth asking."""

from collections.abc import Collection, Iterable
from datetime import date
from random import Random
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from games.counting.edge import Edge, unsettled
from games.counting.levels import FEWEST_ANSWERS, Estimator, Evidence
from games.counting.skills import BANDS, CORE_SKILLS, SKILLS, Section, Skill, band_of

# The largest number that a game may ask of any pupil of each section.
_QUANTITIES: dict[Section, int] = {"PS": 3, "MS": 6, "GS": 12}
_PROGRAMME: dict[Skill, dict[Section, int]] = {
    "count": {"PS": 3, "MS": 6, "GS": 20},
    "add": {"PS": 3, "MS": 6, "GS": 15},
    "sequence": {"PS": 6, "MS": 12, "GS": 30},
    "compare": {"PS": 6, "MS": 12, "GS": 30},
    "track": {"PS": 6, "MS": 12, "GS": 30},
    "rank": {"PS": 3, "MS": 6, "GS": 10},
}
# Where questions start with a pupil who has not been seen.
_USUAL: dict[Section, float] = {"PS": 3, "MS": 6, "GS": 10}
_USUALLY_FURTHER: dict[Skill, float] = {"count": 1.1, "sequence": 1.7, "compare": 1.4, "track": 1.7}
_EASY_AT_THE_EDGE, _EASY_BEYOND = 0.05, 0.6
_EDGE_KNOWN_AFTER = 20
# The successes in a new skill that come before its hard forms.
_EASY_FIRST: dict[Section, int] = {"PS": 2, "MS": 1, "GS": 1}
_NEED, _TARGET, _CORE, _OF_THE_GAME, _OTHER = 32, 4.5, 4, 1.5, 0.1


def expected_up_to(skill: Skill, section: Section) -> int:
    return _PROGRAMME.get(skill, _QUANTITIES)[section]


def usual_reach(skill: Skill, section: Section) -> float:
    return _USUAL[section] * _USUALLY_FURTHER.get(skill, 1)


class Need(Struct, frozen=True, array_like=True):
    """What a group was sent to play for."""

    skill: Skill
    band: int = 0
    """0 for each pupil at their own edge."""


class Lately(Struct, frozen=True, omit_defaults=True):
    """What a seat's answers in one game have changed of its learner."""

    edges: dict[Skill, Edge] = {}
    gestures: tuple[str, ...] = ()
    managed: tuple[Skill, ...] = ()
    struggling: dict[Skill, bool] = {}
    answers: tuple[Evidence, ...] = ()
    """Those that are evidence. Only a bilan keeps them."""


class Learner(Struct, frozen=True, omit_defaults=True):
    retry: ClassVar[float] = 0.2
    """How often the pupil is still asked beyond the edge, or a leap would never be seen."""

    section: Section = "MS"
    edges: dict[Skill, Edge] = {}
    targets: tuple[Skill, ...] = ()
    gestures: tuple[str, ...] = ()
    """The kinds of question that the pupil has tried."""
    few_choices: bool = False
    """The pupil is offered fewer answers to choose from."""
    unhearing: bool = False
    """The pupil is asked nothing that has to be heard."""
    managed: tuple[Skill, ...] = ()
    """A skill for each success in it, as long as it is new to the pupil."""
    struggling: tuple[Skill, ...] = ()
    """The skills in which the pupil has failed an easy form, and has had no success since."""
    answers: tuple[Evidence, ...] = ()
    first_edges: dict[Skill, Edge] = {}
    """During a bilan: its answers so far, and the edges before them."""

    @classmethod
    def of(
        cls, section: Section, estimator: Estimator, targets: Iterable[Skill] = (), day: date | None = None
    ) -> "Learner":
        """Return the pupil as a game finds them on that day. Answers count for less as they age."""
        estimates = {skill: estimate.on(day) for skill, estimate in estimator.estimates.items()}
        edges = {
            skill: Edge.of(estimate.informed_belief, estimate.recent_weight, usual_reach(skill, section))
            for skill, estimate in estimates.items()
        }
        managed = tuple(
            skill
            for skill, estimate in estimates.items()
            if estimate.shown_in_any_form and estimate.recent_weight < FEWEST_ANSWERS
            for _success in range(_EASY_FIRST[section] if estimate.shown else 1)
        )
        struggling = tuple(skill for skill, estimate in estimates.items() if not estimate.shown_in_any_form)
        gestures = tuple(sorted(estimator.kinds_tried))
        return cls(section, edges, tuple(targets), gestures, managed=managed, struggling=struggling)

    def edge(self, skill: Skill) -> Edge:
        return self.edges.get(skill) or Edge.supposed(usual_reach(skill, self.section))

    def updated(self, lately: Lately | None) -> "Learner":
        if lately is None:
            return self
        return replace(
            self,
            edges=self.edges | lately.edges,
            gestures=self.gestures + lately.gestures,
            managed=self.managed + lately.managed,
            struggling=tuple(
                skill
                for skill, still in (dict.fromkeys(self.struggling, True) | lately.struggling).items()
                if still
            ),
            answers=lately.answers,
            first_edges=self.edges if lately.answers else {},
        )

    def noting(self, lately: Lately, answer: Evidence, *, placing: bool = False) -> Lately:
        """Return `lately` with one more answer. A first try at a gesture or an easy success moves no edge."""
        now = self.updated(lately)
        if answer.correct and now.is_new_to(answer.skill):
            lately = replace(lately, managed=(*lately.managed, answer.skill))
        if answer.correct == (answer.skill in now.struggling) and (answer.correct or answer.easy):
            lately = replace(lately, struggling=lately.struggling | {answer.skill: not answer.correct})
        if answer.kind not in now.gestures:
            return replace(lately, gestures=(*lately.gestures, answer.kind))
        if placing and answer.weight:
            lately = replace(lately, answers=(*lately.answers, answer))
        if not answer.weight or (answer.easy and answer.correct):
            return lately
        edge = now.edge(answer.skill).after(
            answer.number, answer.choices, correct=answer.correct, weight=answer.weight
        )
        return replace(lately, edges=lately.edges | {answer.skill: edge})

    def is_new_to(self, skill: Skill) -> bool:
        return (
            self.edge(skill).answers < FEWEST_ANSWERS
            and self.managed.count(skill) < _EASY_FIRST[self.section]
        )

    def is_ready(self, skill: Skill, kind: str) -> bool:
        """Return whether a hard form may be asked: not in a new gesture or skill, nor after an easy miss."""
        return kind in self.gestures and not self.is_new_to(skill) and skill not in self.struggling

    def can_follow(self, skill: Skill, form: str | None = None) -> bool:
        """Return whether the pupil can tell what this form asks or, with none, some form of the skill."""
        forms = SKILLS[skill].forms
        return not (self.unhearing and all(forms[each].heard for each in ([form] if form else forms)))

    def can_try(self, skill: Skill, number: int, rng: Random) -> bool:
        """Return whether to ask: up to just past the edge, and now and then up to the section's numbers."""
        if band_of(number) is None:
            return False
        edge = self.edge(skill)
        if number <= max(BANDS[0], edge.at + 1.5 + edge.doubt):
            return True
        if number > expected_up_to(skill, self.section):
            return False
        return edge.answers < FEWEST_ANSWERS or rng.random() < self.retry

    def wants_hard_form(self, skill: Skill, number: int, kind: str, rng: Random) -> bool:
        """Return whether to use a hard form. Once the edge is known, easy forms take the pupil past it."""
        edge = self.edge(skill)
        beyond = edge.at + (0.5 if edge.answers >= _EDGE_KNOWN_AFTER else 1.5 + edge.doubt / 2)
        easy = _EASY_BEYOND if number > beyond else _EASY_AT_THE_EDGE
        return self.is_ready(skill, kind) and rng.random() >= easy

    def interest(self, skill: Skill, need: Need | None, of_the_game: Collection[Skill]) -> float:
        """Return what a skill is worth asking: the group's need, then targets, then what is little known."""
        if need and skill == need.skill:
            return _NEED
        if skill in self.targets or skill in CORE_SKILLS:
            worth = _TARGET if skill in self.targets else _CORE
        else:
            worth = _OF_THE_GAME if skill in of_the_game else _OTHER
        edge = self.edges.get(skill)
        return worth * (1 + 7 * (unsettled(edge.answers) if edge else 1) ** 2)
