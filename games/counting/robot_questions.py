"""The robot's own questions: one for any skill at any number, made with the things of the game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from msgspec.structs import replace

from games.counting import comparisons, equal_parts, operations, order, problems, quantities, strips
from games.counting.asking import SHOWN, Asking
from games.counting.skills import BANDS, Skill
from games.counting.tasks import Question
from games.engine.boards import Figure
from games.engine.facts import Compared

# How often a skill is asked in one of its later forms, where they suit the pupil.
_LATER_FORM = 0.3


@dataclass(frozen=True)
class Maker:
    """How one skill is asked. `make` gives a question at the number that it is given, one of `numbers`."""

    numbers: Sequence[int]
    make: Callable[[Asking, int], Question | None]


def _compare(asking: Asking, number: int) -> Question | None:
    rng = asking.rng
    if order.compares_at_a_glance(asking, number):
        others = [number // 2, *(rng.randint(1, number // 2) for _row in range(1 + (number > 3)))]
    else:
        nearby = range(max(1, number - 2 - number // 5), number)
        others = rng.sample(nearby, min(len(nearby), 3)) * (2 if number == 2 else 1)
    amounts = rng.sample([number, *others], len(others) + 1)
    compared = Compared(tuple(enumerate(amounts)), asking.thing)
    later = None
    if _in_a_later_form(asking):
        offered = [number, *others[: 1 if asking.learner.few_choices else 2]]
        rows = [(None, amount) for amount in rng.sample(offered, len(offered))]
        as_many = comparisons.as_many(asking, rng.choice(rows)[1], rows, asking.thing)
        later = asking.likeliest([as_many, comparisons.numerals(asking, compared)])
    return later or order.compare(asking, compared)


def _digit(asking: Asking, number: int) -> Question | None:
    return quantities.read_numeral(asking, [Figure("things", number, SHOWN, asking.thing)], number, "panel")


def _sequence(asking: Asking, number: int) -> Question | None:
    if _in_a_later_form(asking) and (gap := order.gap_in_strip(asking, number - 1)):
        return gap
    back = asking.learner.section != "PS" and asking.is_ready("sequence") and asking.rng.random() < 0.25
    return order.sequence(asking, *((number, number - 1) if back else (number - 1, number)))


def _add(asking: Asking, number: int) -> Question | None:
    more = asking.rng.randint(1, min(number // 2, 5))
    if asking.is_in("GS") and number - more > 1 and _in_a_later_form(asking):
        third = _few(asking, number - more)
        return operations.add(asking, (number - more - third, more, third))
    return operations.add(asking, (number - more, more))


def _track(asking: Asking, number: int) -> Question | None:
    """Return a question on a move along a strip. Before GS, a move is of one or two cells."""
    low = number - asking.rng.randint(1, min(number - 1, strips.LONGEST_HOP if asking.is_in("GS") else 2))
    if _in_a_later_form(asking) and (start := strips.start_of_move(asking, low, number)):
        return start
    back = not asking.is_in("PS") and asking.has_tried("cell") and _in_a_later_form(asking)
    return strips.landing(asking, *((number, low) if back else (low, number)))


def _rank(asking: Asking, number: int) -> Question | None:
    length = min(max(number + asking.rng.randint(0, 4), 4), len(strips.ORDINALS) + 1)
    return strips.rank(asking, [None] * length, number)


def _even_splits(number: int) -> list[int]:
    """Return the numbers of equal parts that a number can be split into. Parts of one are a last resort."""
    counts = range(2, equal_parts.MOST_PARTS + 1)
    even = [count for count in counts if number % count == 0 and number <= count * equal_parts.LARGEST_PART]
    return [count for count in even if count < number] or even


def _groups(asking: Asking, number: int) -> Question | None:
    times = asking.rng.choice(_even_splits(number))
    return equal_parts.groups(asking, times, number // times)


def _share(asking: Asking, number: int) -> Question | None:
    """Return a share of the number, or of one fewer if it would leave a remainder too early."""
    uneven = [count for count in (2, 3) if count < number and number % count]
    ways = [*_even_splits(number), *(uneven if equal_parts.meets_remainders(asking, number) else ())]
    return equal_parts.share(asking, number, asking.rng.choice(ways)) if ways else _share(asking, number - 1)


def _problem(asking: Asking, number: int) -> Question | None:
    one, other = asking.rng.sample([number, number - _few(asking, number)], 2)
    if asking.rng.random() < 0.5:
        return problems.gap(asking, one, other, asking.thing)
    return problems.change(asking, one, other, asking.thing)


def _in_a_later_form(asking: Asking) -> bool:
    return asking.rng.random() < _LATER_FORM


def _few(asking: Asking, whole: int) -> int:
    return asking.rng.randint(1, min(whole - 1, 4))


MAKERS: dict[Skill, Maker] = {
    "recognise": Maker(
        range(1, 7), lambda asking, n: quantities.recognise(asking, Figure("die", n, SHOWN, "pips"), "panel")
    ),
    "count": Maker(range(1, 31), lambda asking, n: quantities.count(asking, n, asking.thing)),
    "give": Maker(range(1, quantities.LARGEST_FOR_THE_ROBOT + 1), quantities.give),
    "match": Maker(range(1, 7), quantities.match),
    "digit": Maker(range(1, 31), _digit),
    "sequence": Maker(range(2, 31), _sequence),
    "compare": Maker(range(2, 31), _compare),
    "track": Maker(range(2, 31), _track),
    "add": Maker(range(2, 21), _add),
    "decompose": Maker(range(2, 13), lambda asking, n: operations.complete(asking, n - _few(asking, n), n)),
    "subtract": Maker(
        range(2, 16), lambda asking, n: operations.subtract(asking, n, _few(asking, n), asking.thing)
    ),
    "rank": Maker(range(1, len(strips.ORDINALS) + 1), _rank),
    "share": Maker(range(2, 13), _share),
    "groups": Maker((2, 3, 4, 6, 8, 9, 10, 12, 15, 16), _groups),
    "problem": Maker(range(2, problems.LARGEST + 1), _problem),
}


def bands_of(skill: Skill) -> tuple[int, ...]:
    """Return the bands of a skill that a pupil can be taken through."""
    return tuple(band for band in BANDS if band in MAKERS[skill].numbers)


@cache
def nearest_number(skill: Skill, number: int) -> int:
    """Return the nearest number at which a skill can be asked.

    Of two it is the larger, since 7 must stay in the band of 8.
    """
    return min(MAKERS[skill].numbers, key=lambda each: (abs(each - number), -each))


def robot_question(asking: Asking, skill: Skill, number: int) -> Question | None:
    own = replace(asking, roll=(), real_dice=False, by_robot=True)
    question = MAKERS[skill].make(own, nearest_number(skill, number))
    return question and replace(question, task=replace(question.task, by_robot=True))
