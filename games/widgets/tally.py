"""The ones that each player has rolled, in a row of places to fill."""

from games.engine.boards import Widget


class Tally(Widget, frozen=True):
    counts: tuple[int, ...]
    """By seat."""
    goal: int
    focus: int
    stars: tuple[tuple[int, int], ...] = ()
    """The places that bring a reward, as (seat, place)."""
