"""A betting cloth: the low totals on one side, the high on the other, and the bank between them."""

from msgspec import Struct

from games.engine.boards import Widget


class Bet(Struct, frozen=True):
    seat: int
    tokens: int


class Side(Struct, frozen=True):
    """Keyed `side:NAME`."""

    name: str
    totals: tuple[int, ...]
    bets: tuple[Bet, ...]


class Bets(Widget, frozen=True):
    low: Side
    high: Side
    middle: int
    banker: int | None
    total: int = 0
    """What the dice made, once it is known."""
