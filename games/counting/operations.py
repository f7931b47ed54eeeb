"""Questions that put two quantities together or take one from another: add, subtract, decompose."""

from games.counting.asking import SHOWN, Asking, shown
from games.counting.tasks import Layout, Question
from games.engine.boards import Figure
from games.engine.facts import Thing
from games.engine.speech import line, lines, number_alone, words

LARGEST_REMOVED = 12
MOST_PARTS = 4

IN_ALL = line("Combien ça fait en tout ?")
AND_THE_DIE = line("Ajoute le dé. Combien ça fait en tout ?")
AND_THE_DICE = line("Ajoute les dés. Combien ça fait en tout ?")
WHAT_IS_LEFT = line("Combien en reste-t-il ?")


@lines(range(1, 31))
def _you_have(amount: int) -> str:
    return f"Tu en as {words(amount)}."


@lines(range(1, LARGEST_REMOVED + 1))
def _take_away(amount: int) -> str:
    return f"On en enlève {words(amount)}."


@lines(range(2, 31))
def _how_many_more(whole: int) -> str:
    return f"Combien en manque-t-il pour faire {words(whole)} ?"


def add(
    asking: Asking, faces: tuple[int, ...], start: int = 0, *, layout: Layout = "panel", drawn: str = ""
) -> Question | None:
    """The total of some dice, on top of `start`. In the harder form the first part cannot be recounted."""
    parts = (start, *faces) if start else faces
    total = sum(parts)
    if not 2 <= len(parts) <= MOST_PARTS or not asking.can_try("add", total):
        return None
    covered = asking.hard("add", total) if start else asking.hides_dice("add", total)
    exhibit = [
        Figure(
            "frame" if (start and not index) or part > 6 else "die",
            part,
            shown(index),
            drawn,
            covered=covered and not index,
        )
        for index, part in enumerate(parts)
    ]
    say = [_you_have(start), AND_THE_DIE if len(faces) == 1 else AND_THE_DICE] if start else [IN_ALL]
    if asking.faces == "digits" and not drawn:
        say[-1:-1] = map(number_alone, faces)
    form = "count-on" if covered else "visible"
    return asking.choice("add", form, say, exhibit, total, operands=parts, mistakes=parts, layout=layout)


def subtract(asking: Asking, had: int, amount: int, thing: Thing = "points") -> Question | None:
    left = had - amount
    if not 0 < amount <= LARGEST_REMOVED or left < _least(asking) or not asking.can_try("subtract", had):
        return None
    if asking.hard("subtract", had):
        form = "hidden"
        exhibit = [
            Figure("frame", had, SHOWN, covered=True),
            Figure("things", amount, text=thing, less=amount),
        ]
    else:
        form, exhibit = "visible", [Figure("things", had, SHOWN, thing, less=amount)]
    say = [_you_have(had), _take_away(amount), WHAT_IS_LEFT]
    return asking.choice(
        "subtract", form, say, exhibit, left, operands=(had, amount), number=had, mistakes=(had, amount)
    )


def complete(asking: Asking, part: int, whole: int, layout: Layout = "panel") -> Question | None:
    if not 0 < part < whole or not asking.can_try("decompose", whole):
        return None
    if asking.hard("decompose", whole):
        form = "hidden"
        exhibit = [Figure("frame", part), Figure("sign", text="→"), Figure("frame", whole, covered=True)]
    else:
        form, exhibit = "visible", [Figure("slots", whole, SHOWN, less=whole - part)]
    say = [_you_have(part), _how_many_more(whole)]
    return asking.choice(
        "decompose",
        form,
        say,
        exhibit,
        whole - part,
        operands=(part, whole),
        number=whole,
        mistakes=(part, whole),
        layout=layout,
    )


def _least(asking: Asking) -> int:
    """Zero is not a number before four."""
    return 1 if asking.learner.section == "PS" else 0
