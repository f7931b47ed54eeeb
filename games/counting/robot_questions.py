"""The robot's own questions: one for any skill at any number, made with the things of the game."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from msgspec import structs

from games.counting import operations, order, quantities
from games.counting.asking import SHOWN, Asking
from games.counting.skills import BANDS, Skill
from games.counting.tasks import Question
from games.engine.boards import Figure
from games.engine.facts import Compared


@dataclass(frozen=True)
class Maker:
    """`make` gives a question whose `number` is the one that it is given, which is among `numbers`."""

    numbers: range
    make: Callable[[Asking, int], Question | None]


def _compare(asking: Asking, number: int) -> Question | None:
    rng = asking.rng
    if order.compares_at_a_glance(asking, number):
        others = [number // 2, rng.randint(1, number // 2)]
    else:
        nearby = range(max(1, number - 2 - number // 5), number)
        others = rng.sample(nearby, min(len(nearby), 3)) * (2 if number == 2 else 1)
    amounts = rng.sample([number, *others], len(others) + 1)
    return order.compare(asking, Compared(tuple(enumerate(amounts)), asking.thing))


def _digit(asking: Asking, number: int) -> Question | None:
    return quantities.read_numeral(asking, [Figure("things", number, SHOWN, asking.thing)], number, "panel")


def _sequence(asking: Asking, number: int) -> Question | None:
    back = asking.learner.section != "PS" and asking.has_tried() and asking.rng.random() < 0.25
    return order.sequence(asking, *((number, number - 1) if back else (number - 1, number)))


def _add(asking: Asking, number: int) -> Question | None:
    more = asking.rng.randint(1, min(number // 2, 5))
    return operations.add(asking, (number - more, more))


def _few(asking: Asking, whole: int) -> int:
    return asking.rng.randint(1, min(whole - 1, 4))


MAKERS: dict[Skill, Maker] = {
    "recognise": Maker(
        range(1, 7), lambda asking, n: quantities.recognise(asking, Figure("die", n, SHOWN, "pips"), "panel")
    ),
    "count": Maker(range(1, 31), lambda asking, n: quantities.count(asking, n, asking.thing)),
    "give": Maker(range(1, quantities.LARGEST_HANDFUL + 1), quantities.give),
    "match": Maker(range(1, 7), quantities.match),
    "digit": Maker(range(1, 31), _digit),
    "sequence": Maker(range(2, 31), _sequence),
    "compare": Maker(range(2, 31), _compare),
    "add": Maker(range(2, 21), _add),
    "decompose": Maker(range(2, 13), lambda asking, n: operations.complete(asking, n - _few(asking, n), n)),
    "subtract": Maker(
        range(2, 16), lambda asking, n: operations.subtract(asking, n, _few(asking, n), asking.thing)
    ),
}


def bands_of(skill: Skill) -> tuple[int, ...]:
    """Those that a pupil can be taken through."""
    numbers = MAKERS[skill].numbers if skill in MAKERS else range(1, BANDS[-1] + 1)
    return tuple(band for band in BANDS if band in numbers)


def nearest_number(skill: Skill, number: int) -> int:
    numbers = MAKERS[skill].numbers
    return min(max(number, numbers[0]), numbers[-1])


def robot_question(asking: Asking, skill: Skill, number: int) -> Question | None:
    own = replace(asking, roll=(), real_dice=False, by_robot=True)
    question = MAKERS[skill].make(own, nearest_number(skill, number))
    return question and structs.replace(question, task=structs.replace(question.task, by_robot=True))
