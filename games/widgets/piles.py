"""Each player's pile of tokens."""

from msgspec import Struct

from games.engine.boards import Widget


class Pile(Struct, frozen=True):
    tokens: int
    seat: int


class Piles(Widget, frozen=True):
    piles: tuple[Pile, ...]
