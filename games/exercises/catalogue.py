"""Every exercise, and those that serve a need."""

from games.counting.skills import Section
from games.exercises import order, problems, quantities
from games.exercises.exercise import Exercise

# In the order in which the class's five minutes go through them.
EXERCISES: dict[str, Exercise] = {
    each.key: each
    for each in (
        *(quantities.FLASH, order.RHYME, quantities.HEAP, order.FLOWN, quantities.HANDS, quantities.MOST),
        *(order.LINE, quantities.ORDER_FORM, order.HOP, quantities.EGG_BOX, quantities.FETCH),
        *(problems.CLOSED_BOX, problems.DOMINO, problems.SHARING, problems.SECRET, problems.SAME_BOXES),
        problems.TREASURE,
    )
}


def exercises_for(topic: str, section: Section, band: int = 0) -> list[Exercise]:
    """Return the exercises of a skill, `recite` or `write`. There is always one.

    Only where none is meant for the section, or goes as far as the band, are the others given.
    """
    found = [each for each in EXERCISES.values() if topic in each.topics]
    found = [each for each in found if band <= each.numbers[-1]] or found
    return [each for each in found if section in each.sections] or found
