"""The groups that Dédo proposes, and the moves that it suggests."""

import pytest

from classroom.classes.models import Group, Pupil
from classroom.planning import changes
from tests.seated import more_pupils


def members(term):
    return [set(group.pupils) for group in term.plan.groups]


@pytest.fixture
def sorted_groups(term):
    """Four stored groups, of pupils who manage 2, 4, 6 and 10."""
    by_number = [term.pupils[start::4] for start in range(4)]
    for pupils, number in zip(by_number, (2, 4, 6, 10), strict=True):
        term.note(pupils, number, days_ago=3)
    changes.adopt_groups(term.plan)
    return by_number


def test_the_first_groups_are_of_like_numbers(term, sorted_groups):
    assert members(term) == [set(pupils) for pupils in sorted_groups]
    assert term.plan.suggestions() == []


@pytest.mark.parametrize(
    ("sections", "groups"),
    [
        ({"PS": 7, "MS": 9, "GS": 8}, [["PS"] * 7, ["MS"] * 4, ["MS"] * 5, ["GS"] * 8]),
        ({"MS": 2, "GS": 12}, [["MS"] * 2 + ["GS"] * 5, ["GS"] * 7]),
        ({"PS": 1}, [["PS"]]),
        ({}, []),
    ],
)
def test_sections_are_kept_apart_unless_one_is_too_small(term, sections, groups):
    Pupil.objects.all().delete()
    for section, count in sections.items():
        more_pupils(term.school_class, count, section)
    assert [sorted(it.section for it in group.pupils) for group in term.plan.groups] == [*map(sorted, groups)]
    assert bool(term.week(1)) == bool(groups)


def test_a_pupil_who_has_moved_on_is_suggested_another_group_and_never_moved(term, sorted_groups):
    pupil, before = sorted_groups[0][0], members(term)
    term.note([pupil], 9, give=10)
    assert term.plan.suggestions() == []
    term.go_to(2)
    (suggestion,) = term.plan.suggestions()
    assert (suggestion.pupil, suggestion.skill, suggestion.number) == (pupil, "give", 10)
    assert suggestion.group == Group.objects.last()
    assert members(term) == before
    changes.refuse_move(pupil, suggestion.group)
    assert term.plan.suggestions() == []


def test_a_pupil_whom_the_teacher_moved_is_not_suggested_back(term, sorted_groups):
    changes.move_pupil(sorted_groups[0][0], Group.objects.last())
    assert [len(each) for each in members(term)] == [5, 6, 6, 7]
    assert term.plan.suggestions() == []


def test_a_newcomer_is_suggested_a_group(term, sorted_groups):
    (newcomer,) = more_pupils(term.school_class, 1)
    assert term.plan.ungrouped == [newcomer]
    assert [(each.pupil, each.origin) for each in term.plan.suggestions()] == [(newcomer, None)]


def test_regrouping_on_request_keeps_the_teachers_names(term):
    changes.adopt_groups(term.plan)
    Group.objects.filter(name="Les bleus").update(name="Les loups")
    term.note(term.pupils[::4], 1)
    changes.regroup(term.plan)
    assert (term.plan.groups[0].name, members(term)[0]) == ("Les loups", set(term.pupils[::4]))
    assert Group.objects.count() == 4
