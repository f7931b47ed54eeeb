"""The small picture beside a success in a carnet. It shows the sentence's number, as far as a die can."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from typing import Literal

WIDTH, HEIGHT = 200, 100
_LONGEST_LINE = 10
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


@dataclass(frozen=True)
class Shape:
    """A disc, a square or a text, by its centre and size. `look` is a class of css/carnet.css."""

    kind: Literal["disc", "square", "text"]
    x: int
    y: int
    size: int
    look: str
    text: str = ""

    @property
    def half(self) -> int:
        return self.size // 2


def illustration(topic: str, number: int | None) -> list[Shape]:
    """An item of the teacher's own gets its number on a card or, without one, a star."""
    if number is None:
        return _card("★", 100, 84, "lit")
    if topic == "recite":
        return _strip(number, pawn=False)
    if topic == "write":
        return [*_card(str(number), 74, 84), Shape("text", 152, 50, 56, "numeral", "✎")]
    return (number > 1 and _of_a_skill(topic, number)) or _card(str(number), 100, 84, "lit")


def _of_a_skill(skill: str, number: int) -> list[Shape]:
    face, part, half = min(number, 6), max(1, number // 3), max(1, number // 2)
    pictures = {
        "recognise": [*_die(face, 50), *_things(["blue"] * face, 150, 84)],
        "count": _things(["blue"] * number, 100, 170),
        "give": _things(["gold"] * number, 100, 170),
        "match": [*_die(face, 62), *_die(face, 138)],
        "digit": [*_card(str(number), 42, 68), *_things(["green"] * number, 142, 104)],
        "sequence": _strip(number, pawn=False),
        "compare": [*_things(["gold"] * number, 56, 100), *_things(["blue"] * part, 160, 64)],
        "track": _strip(number, pawn=True),
        "add": _things(["gold"] * (number - part) + ["blue"] * part, 100, 170),
        "decompose": _things(["green"] * (number - part) + ["missing"] * part, 100, 170),
        "subtract": _things(["gold"] * (number - part) + ["gone"] * part, 100, 170),
        "rank": _things(["blue"] * (number - 1) + ["pawn"], 100, 190, in_line=number <= _LONGEST_LINE),
        "share": [*_plate(["gold"] * half, 52), *_plate(["gold"] * half, 148)],
        "groups": [*_plate(["green"] * half, 52), *_plate(["green"] * half, 148)],
        "problem": [*_things(["blue"] * (number - part), 58, 104), *_card("?", 156, 64, "lit")],
    }
    return pictures.get(skill, [])


def _plate(looks: list[str], x: int) -> list[Shape]:
    return [Shape("square", x, HEIGHT // 2, 88, "die"), *_things(looks, x, 76, height=76)]


def _things(
    looks: list[str], x: int, width: int, *, height: int = HEIGHT - 8, in_line: bool = False
) -> list[Shape]:
    """In the rows that give them the largest size, about a centre."""

    def step(columns: int) -> int:
        return min(42, width // columns, height // ceil(len(looks) / columns))

    widths = (each for each in range(min(len(looks), 10), 0, -1) if each >= min(len(looks), 3))
    columns = len(looks) if in_line else max(widths, key=lambda each: (step(each), -(-len(looks) % each)))
    size, rows = step(columns), ceil(len(looks) / columns)
    left, top = x - size * (columns - 1) // 2, (HEIGHT - size * (rows - 1)) // 2
    return [
        Shape("disc", left + size * (index % columns), top + size * (index // columns), size * 5 // 6, look)
        for index, look in enumerate(looks)
    ]


def _die(face: int, x: int) -> Iterator[Shape]:
    yield Shape("square", x, HEIGHT // 2, 74, "die")
    for place in _PIPS[face]:
        yield Shape("disc", x + 20 * (place % 3 - 1), HEIGHT // 2 + 20 * (place // 3 - 1), 14, "pip")


def _card(text: str, x: int, size: int, look: str = "die", y: int = HEIGHT // 2) -> list[Shape]:
    return [
        Shape("square", x, y, size, look),
        Shape("text", x, y, size * 3 // max(5, 2 * len(text)), "numeral", text),
    ]


def _strip(last: int, *, pawn: bool) -> list[Shape]:
    y = HEIGHT // 2 + (14 if pawn else 0)
    cells = [_card(str(last - back), 160 - 60 * back, 56, "die" if back else "lit", y) for back in range(3)]
    pawns = [Shape("disc", 160, 20, 28, "pawn")] if pawn else []
    return [*(shape for cell in cells for shape in cell), *pawns]
