"""Moves as records write them, and the offers that say which ones are allowed."""

import re
from random import Random

from django.utils.translation import gettext as _
from msgspec import Struct

Tile = tuple[int, int]

_NUMBER = re.compile(r"[0-9]{1,9}")
_TILE = re.compile(r"([0-9])-([0-9])")
_ANY_ORDER = {"keep", "shut"}


class IllegalMoveError(ValueError):
    """A move that cannot be read, or that the rules forbid."""


class Move(Struct, frozen=True):
    """`SEAT VERB ARGUMENTS`. The seat is None for the table itself and for the adult."""

    seat: int | None
    verb: str
    args: tuple[int | str, ...] = ()

    @classmethod
    def read(cls, text: object) -> "Move":
        words = text.split() if isinstance(text, str) else []
        if len(words) < 2 or not (words[0] == "-" or _NUMBER.fullmatch(words[0])):
            raise IllegalMoveError(_("Un coup s’écrit « PLACE VERBE ARGUMENTS »."))
        args = tuple(int(word) if _NUMBER.fullmatch(word) else word for word in words[2:])
        return cls(None if words[0] == "-" else int(words[0]), words[1], args)

    def __str__(self) -> str:
        return " ".join(map(str, ("-" if self.seat is None else self.seat, self.verb, *self.args)))

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(arg for arg in self.args if isinstance(arg, int))

    @property
    def tiles(self) -> tuple[Tile, ...]:
        found = (_TILE.fullmatch(str(arg)) for arg in self.args)
        return tuple((int(halves[1]), int(halves[2])) for halves in found if halves)

    def admits(self, move: "Move") -> bool:
        if (move.seat, move.verb) != (self.seat, self.verb):
            return False
        if self.verb in _ANY_ORDER:
            return sorted(move.args, key=str) == sorted(self.args, key=str)
        return move.args == self.args

    def drawn(self, rng: Random) -> "Move":
        return self


class Roll(Struct, frozen=True):
    """The offer to throw dice. The faces come from the server, a record or real dice."""

    seat: int
    dice: int
    faces: int
    verb: str = "roll"

    def __str__(self) -> str:
        return f"{self.seat} roll" + f" [1-{self.faces}]" * self.dice

    def admits(self, move: Move) -> bool:
        return (
            (move.seat, move.verb) == (self.seat, self.verb)
            and len(move.args) == len(move.numbers) == self.dice
            and all(1 <= face <= self.faces for face in move.numbers)
        )

    def drawn(self, rng: Random) -> Move:
        return Move(self.seat, self.verb, tuple(rng.randint(1, self.faces) for _die in range(self.dice)))


class Deal(Struct, frozen=True):
    """The table's offer to shuffle a set of tiles."""

    tiles: tuple[Tile, ...]
    seat: None = None
    verb: str = "deal"

    def __str__(self) -> str:
        return f"- deal [{len(self.tiles)}]"

    def admits(self, move: Move) -> bool:
        return (
            (move.seat, move.verb) == (self.seat, self.verb)
            and len(move.args) == len(self.tiles)
            and sorted(map(upright, move.tiles)) == sorted(self.tiles)
        )

    def drawn(self, rng: Random) -> Move:
        return Move(None, self.verb, tuple(map(tile_text, rng.sample(self.tiles, len(self.tiles)))))


Offer = Move | Roll | Deal

BELL = Move(None, "bell")
ASK = Move(None, "ask")
"""Made by the table as soon as it is offered, like a deal."""


def upright(tile: Tile) -> Tile:
    """The tile with its lower half first, as hands and the stock hold it."""
    return min(tile), max(tile)


def tile_text(tile: Tile) -> str:
    return f"{tile[0]}-{tile[1]}"
