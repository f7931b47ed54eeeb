"""Piles of tokens: the players', and any pot."""

from msgspec import Struct

from games.engine.boards import Widget


class Pile(Struct, frozen=True, omit_defaults=True):
    tokens: int
    seat: int | None = None
    """None for a pot."""


class Piles(Widget, frozen=True):
    piles: tuple[Pile, ...]
