"""A class's groups: proposed at the start, then the teacher's own, with a move suggested now and then."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count, groupby
from math import ceil, log
from statistics import fmean, median

from django.utils.translation import gettext as _

from classroom.classes.models import Group, Pupil, SchoolClass
from classroom.planning.models import RefusedMove
from classroom.planning.needs import PupilNeeds
from games.counting.learner import usual_reach
from games.counting.skills import CORE_SKILLS, SECTIONS, Skill

SMALLEST, USUAL, LARGEST = 3, 7, 8
_DAYS = 4
# Beyond this, a larger number no longer changes which games suit a pupil.
_HIGHEST = 12
# In the logarithm of numbers: about that between 3 and 5, or between 6 and 10.
_FAR = 0.4


@dataclass(frozen=True)
class PlanGroup:
    """A group with its pupils of today, by name. `row` is not saved while the group is only proposed."""

    row: Group
    pupils: Sequence[Pupil]

    @property
    def name(self) -> str:
        return self.row.name

    @property
    def ids(self) -> frozenset[int]:
        return frozenset(pupil.pk for pupil in self.pupils)


@dataclass(frozen=True)
class Suggestion:
    """A pupil who would be better in another group, or who is in none."""

    pupil: Pupil
    origin: Group | None
    group: Group
    skill: Skill | None = None
    number: int | None = None
    """These two are the pupil's number that is furthest from those of `origin`."""


def proposed_groups(
    school_class: SchoolClass, pupils: Sequence[PupilNeeds], taken: Collection[str] = ()
) -> list[PlanGroup]:
    """Return unsaved groups of like numbers. A section of three pupils or more is kept apart."""
    ranked = sorted(pupils, key=lambda each: (_age(each.pupil), not each.pupil.is_tps, _level(each)))
    sections: list[list[PupilNeeds]] = []
    for _section, same in groupby(ranked, lambda each: each.pupil.section):
        own = list(same)
        if sections and min(len(own), len(sections[-1])) < SMALLEST:
            sections[-1] += own
        else:
            sections.append(own)
    # With no more groups than days, each meets the teacher every week.
    wanted, shares = min(ceil(len(pupils) / USUAL), _DAYS), [ceil(len(each) / LARGEST) for each in sections]
    while sum(shares) < wanted:
        shares[max(range(len(shares)), key=lambda index: len(sections[index]) / shares[index])] += 1
    names = (name for name in _names() if name not in taken)
    return [
        PlanGroup(
            Group(school_class=school_class, name=next(names)),
            sorted(
                (it.pupil for it in own[len(own) * index // share : len(own) * (index + 1) // share]),
                key=Pupil.alphabetical,
            ),
        )
        for own, share in zip(sections, shares, strict=True)
        for index in range(share)
    ]


def suggestions(groups: Sequence[PlanGroup], needs: Mapping[int, PupilNeeds]) -> list[Suggestion]:
    """Return a group for each pupil who has none, then the moves that would help most. None was refused."""
    saved = [group for group in groups if group.row.pk and group.pupils]
    refused = set(RefusedMove.objects.filter(pupil__in=needs).values_list("pupil", "group"))
    levels = {pk: _level(each) for pk, each in needs.items()}

    def gap(pupil: Pupil, group: PlanGroup) -> float:
        return abs(
            levels[pupil.pk] - median([levels[pk] for pk in group.ids - {pupil.pk}] or [levels[pupil.pk]])
        )

    def years_apart(pupil: Pupil, group: PlanGroup) -> int:
        return min(abs(_age(pupil) - _age(each)) for each in group.pupils)

    found: list[tuple[float, Suggestion]] = []
    for each in needs.values():
        pupil = each.pupil
        own = next((group for group in groups if pupil.pk in group.ids), None)
        others = [it for it in saved if pupil.pk not in it.ids and (pupil.pk, it.row.pk) not in refused]
        if own is None and others:
            best = min(
                others, key=lambda it: (years_apart(pupil, it), len(it.pupils) >= LARGEST, gap(pupil, it))
            )
            found.append((float("inf"), Suggestion(pupil, None, best.row)))
        elif own and own.row.pk and len(own.pupils) > SMALLEST and (skill := _odd_skill(each, own, needs)):
            near = [it for it in saved if years_apart(pupil, it) <= 1 and len(it.pupils) < LARGEST]
            best = min(near, key=lambda it: gap(pupil, it), default=own)
            if best in others and gap(pupil, own) >= max(_FAR, 2 * gap(pupil, best)):
                found.append(
                    (gap(pupil, own), Suggestion(pupil, own.row, best.row, skill, each.numbers[skill]))
                )
    return [suggestion for _gap, suggestion in sorted(found, key=lambda each: -each[0])]


def _odd_skill(pupil: PupilNeeds, group: PlanGroup, needs: Mapping[int, PupilNeeds]) -> Skill | None:
    """Return the sure core skill in which a pupil is least like the group, if two at least are sure."""
    sure = [skill for skill in CORE_SKILLS if pupil.reaches[skill].sure]

    def distance(skill: Skill) -> float:
        return abs(_level(pupil, [skill]) - median(_level(needs[pk], [skill]) for pk in group.ids))

    return max(sure, key=distance) if len(sure) > 1 else None


def _level(pupil: PupilNeeds, skills: Sequence[Skill] = CORE_SKILLS) -> float:
    """Return the mean logarithm of a pupil's numbers. One that is not known is the section's usual."""
    numbers = (
        usual_reach(skill, pupil.standing.section) if pupil.numbers[skill] is None else pupil.numbers[skill]
        for skill in skills
    )
    return fmean(log(1 + min(number or 0, _HIGHEST)) for number in numbers)


def _age(pupil: Pupil) -> int:
    return [*map(str, SECTIONS)].index(pupil.section)


def _names() -> Iterator[str]:
    colours = (_("Les bleus"), _("Les verts"), _("Les jaunes"), _("Les rouges"), _("Les violets"))
    return chain(colours, (_("Groupe %(number)d") % {"number": number} for number in count(len(colours) + 1)))
