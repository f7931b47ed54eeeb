"""Six weeks of simulated classes that follow their plan, with a tablet each, three tablets or none."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from itertools import count, cycle, islice
from random import Random
from statistics import mean
from typing import Any

from classroom.classes.enrolment import NewPupil, enrol
from classroom.classes.models import ClassWeek, Pupil
from classroom.classes.periods import DAY, WEEK, SchoolCalendar
from classroom.evidence.models import Answer
from classroom.evidence.standings import standings_of
from classroom.welcome.demo import demo_class
from classroom.welcome.demo_figures import about_the_table, is_known
from classroom.welcome.demo_history import SimulatedTerm
from games.counting.skills import BANDS, CORE_SKILLS, SECTIONS, Section, Skill
from games.table.simulated_pupils import SimulatedPupil

WEEKS = 6
SIZE = 26
FIRST_MONDAY = date(2025, 9, 8)
EQUIPMENT = {"own_tablets": SIZE, "three_tablets": 3, "no_tablets": 0}
CLASSES: dict[str, tuple[Section, ...]] = {**{section: (section,) for section in SECTIONS}, "mixed": SECTIONS}
# Those of each class who do not fit the estimator's model.
MISFITS: dict[str, tuple[int, dict[str, Any]]] = {
    "tired": (2, {"tires": 0.01}),
    "uneven": (2, {"swings": 0.35}),
    "copies neighbours": (2, {"prompted": 0.25}),
    "copies dots": (1, {"copies": True}),
}


def class_of(size: int, sections: Sequence[Section]) -> list[Pupil]:
    school_class, pupils = demo_class(sections[0])
    pupils += enrol(school_class, [NewPupil(f"Élève {n}") for n in range(len(pupils), size)])
    for pupil, section in zip(pupils, cycle(sections)):
        pupil.section = section
    Pupil.objects.bulk_update(pupils, ["section"])
    return pupils


def term(sections: Sequence[Section], classes: int, rng: Random, tablets: int = SIZE) -> dict[str, Any]:
    """Return shares over that many classes. `about_the_table` leaves out the bilan.

    A reach that is not given counts as a miss.
    """
    shares: dict[tuple[str, str], list[bool]] = defaultdict(list)
    for _class in range(classes):
        pupils = class_of(SIZE, sections)
        cast = {each.pupil: SimulatedPupil.drawn(each.section, rng) for each in standings_of(pupils)}
        kinds = _make_misfits(cast, rng)
        ClassWeek.objects.filter(pk=pupils[0].school_class_id).update(tablets=tablets)
        played = SimulatedTerm(pupils[0].school_class, cast, rng)
        for days in _weeks(pupils[0].school_class_id, WEEKS):
            truths = {pupil: _truth(simulated) for pupil, simulated in cast.items()}
            played.play_week(days)
        for standing in standings_of(pupils):
            for skill in CORE_SKILLS:
                close = _is_close(standing.reach(skill).value, truths[standing.pupil][skill])
                shares["known", skill].append(is_known(standing, skill))
                shares["within_one", skill].append(close)
                shares["within_one", "all"].append(close)
                shares["within_one_by_pupil", kinds.get(standing.pupil, "usual")].append(close)
        given = Answer.objects.filter(pupil__in=pupils)
        for section, correct in given.values_list("pupil__section", "correct"):
            shares["first_try", section].append(correct)
        shares["about_the_table", "all"] += about_the_table(pupils)
    figures: dict[str, Any] = defaultdict(dict)
    for (figure, of), values in sorted(shares.items()):
        if values:
            figures[figure][of] = round(mean(values), 3)
    answers = sum(len(shares.get(("first_try", section), ())) for section in sections)
    return {**figures, "answers_a_week": round(answers / classes / SIZE / WEEKS, 1)}


def copiers_who_acquire(section: Section, weeks: int, rng: Random) -> tuple[int, int]:
    """Return how many of a class that copies dot for dot acquire `give` at any moment."""
    pupils = class_of(SIZE, [section])
    played = SimulatedTerm(
        pupils[0].school_class, {pupil: SimulatedPupil(rng, copies=True) for pupil in pupils}, rng
    )
    for days in _weeks(pupils[0].school_class_id, weeks):
        played.play_week(days)
    histories = [standing.history("give") for standing in standings_of(pupils)]
    return sum(any(it.reach.level(BANDS[0]) == "acquired" for it in history) for history in histories), len(
        pupils
    )


def _weeks(class_id: int, weeks: int) -> list[list[date]]:
    """Return the days of a class's first weeks of school."""
    calendar, mondays = SchoolCalendar.of(class_id), (FIRST_MONDAY + week * WEEK for week in count())
    return list(islice(filter(None, (calendar.school_days(it, it + WEEK - DAY) for it in mondays)), weeks))


def _make_misfits(cast: dict[Pupil, SimulatedPupil], rng: Random) -> dict[Pupil, str]:
    kinds = [kind for kind, (many, _traits) in MISFITS.items() for _each in range(many)]
    chosen = dict(zip(rng.sample(list(cast), len(kinds)), kinds, strict=True))
    for pupil, kind in chosen.items():
        for trait, value in MISFITS[kind][1].items():
            setattr(cast[pupil], trait, value)
    return chosen


def _truth(simulated: SimulatedPupil) -> dict[Skill, int]:
    """Return, for each core skill, the largest number that the pupil always knows."""
    return {skill: 0 if simulated.copies else int(simulated.reach[skill]) for skill in CORE_SKILLS}


def _is_close(reach: int | None, truth: int) -> bool:
    return reach is not None and (abs(reach - truth) <= 1 or min(reach, truth) >= 10)
