"""Which exercise the whole class does each day, and the numbers at which any pupils do one."""

from collections.abc import Collection, Sequence
from datetime import date
from random import Random
from statistics import median_low
from typing import TYPE_CHECKING, NamedTuple

from classroom.classes.periods import DAY, WEEK, monday_of
from classroom.evidence.standings import Standing
from classroom.planning.models import HELP, TOGETHER, Activity
from classroom.planning.needs import morning_of
from games.counting.expectations import expected_by_june, expected_on
from games.counting.skills import BANDS, SECTIONS, Section, numbers_of
from games.exercises.catalogue import EXERCISES
from games.exercises.exercise import ROUNDS, Exercise, Round

if TYPE_CHECKING:
    from classroom.planning.plan import Plan

PROBLEMS_A_WEEK = 2
_FEWEST_OTHERS = 2


class Variant(NamedTuple):
    """An exercise as the pupils of one section do it."""

    exercise: Exercise
    section: Section
    rounds: list[Round]


def for_the_class(sections: Collection[Section]) -> list[Exercise]:
    """Return the exercises that a class keeps coming back to: its eldest's, each with a variant for all."""
    eldest = max(sections, key=SECTIONS.index)
    return [each for each in EXERCISES.values() if eldest in each.together]


def of_the_day(plan: "Plan", day: date) -> list[Exercise]:
    """Return a day's exercise for the whole class, then any that opens it. A day with no class has none.

    Problems and the others each come in turn. Problems have their days first, so in a short week one of
    the others, left with no day, gives one round before a problem.
    """
    monday = monday_of(day)
    days = [it for it in plan.calendar.school_days(monday, monday + WEEK - DAY) if it not in plan.days_aside]
    if day not in days or not plan.standings:
        return []
    exercises = for_the_class({each.section for each in plan.standings})

    def in_turn(count: int, *, problems: bool) -> list[Exercise]:
        own, first = (
            [it for it in exercises if it.is_problem == problems],
            (plan.weeks.number(day) - 1) * count,
        )
        return [own[(first + index) % len(own)] for index in range(count)]

    others = in_turn(max(_FEWEST_OTHERS, len(plan.week.weekdays) - PROBLEMS_A_WEEK), problems=False)
    spare, week = len(days) - PROBLEMS_A_WEEK, []
    for index, problem in enumerate(in_turn(PROBLEMS_A_WEEK, problems=True)):
        week += [[others[index]], [problem]] if index < spare else [[problem, others[index]]]
    return [*week, *([each] for each in others[PROBLEMS_A_WEEK:])][days.index(day)]


def opening(plan: "Plan", activity: Activity) -> Exercise | None:
    """Return the exercise of which one round opens the class's five minutes, in a short week.

    An outing shifts the week's exercises, but not those that are stored. One that is left out comes here.
    """
    if activity.place != TOGETHER or activity.day is None:
        return None
    usual, monday = of_the_day(plan, activity.day), monday_of(activity.day)
    days = plan.calendar.school_days(monday, monday + WEEK - DAY)
    if plan.days_aside.isdisjoint(days):
        return next((each for each in usual[1:] if each != activity.exercise), None)
    held = {each.exercise for each in map(plan.together, days) if each}
    return next((each for each in usual if each not in held), None)


def variants(plan: "Plan", activity: Activity) -> list[Variant]:
    """Return an activity's rounds for each section among its pupils, those of its `opening` first.

    Sections that share the five minutes have two rounds each: the easiest, and one of the others.
    """
    exercise, seed, found = activity.exercise, str(activity.day), []
    if exercise is None:
        return []
    if first := opening(plan, activity):
        turn = plan.weeks.number(activity.day or plan.today) % ROUNDS
        for section, size in sizes(plan, activity, first).items():
            found.append(Variant(first, section, [first.rounds(section, size, seed)[turn]]))
    numbers = sizes(plan, activity, exercise)
    for section, size in numbers.items():
        rounds = exercise.rounds(section, size, seed, activity.skill)
        if activity.place == TOGETHER and len(numbers) > 1:
            others = [it for it in rounds if (it.do, it.say) != (rounds[0].do, rounds[0].say)]
            rounds = [rounds[0], *Random(f"{seed} {section}").sample(others, min(1, len(others)))]
        found.append(Variant(exercise, section, rounds))
    return found


def sizes(plan: "Plan", activity: Activity, exercise: Exercise) -> dict[Section, int]:
    """Return the largest number for each section: as it was stored, or else from the reaches of Monday."""
    if activity.place == HELP and (sitting := plan.schedule.sitting(activity)):
        return {sitting.section: sitting.size}
    ids, topic = {pupil.pk for pupil in activity.pupils}, activity.skill or exercise.topics[0]
    monday = monday_of(activity.day or plan.today)
    found = {}
    for section in SECTIONS:
        if own := [each for each in plan.standings if each.pupil.pk in ids and each.section == section]:
            size = _size(own, topic, monday)
            if activity.band:
                size = min(max(size, numbers_of(activity.band)[0]), activity.band)
            kept = activity.options.get(f"{exercise.key} {section}")
            found[section] = kept if isinstance(kept, int) else size
    return found


def numbers_to_keep(plan: "Plan", activity: Activity) -> dict[str, int]:
    """Return the `options` by which a stored exercise keeps its numbers, so that a print stays true."""
    return {
        f"{exercise.key} {section}": size
        for exercise in filter(None, (activity.exercise, opening(plan, activity)))
        for section, size in sizes(plan, activity, exercise).items()
    }


def _size(pupils: Sequence[Standing], topic: str, monday: date) -> int:
    """Return the number of a section's middle pupil, and one more until the year's aim is reached."""
    section, morning = pupils[0].section, morning_of(monday)
    aim = max(expected_by_june(each, section) or 0 for each in (topic, "give"))
    due = max(expected_on(each, section, monday) for each in (topic, "give"))

    def number(pupil: Standing) -> int:
        own, gives = (pupil.reach(each, morning).value for each in (topic, "give"))
        if own is not None:
            return own
        # Few pupils have a number in sharing or writing. What they can give is the nearest thing known.
        return due if gives is None or topic == "recite" else min(gives, aim)

    middle = median_low(map(number, pupils))
    return max(BANDS[0], middle + (middle < aim))
