"""The numbered track of a race."""

from games.engine.boards import Widget


class Track(Widget, frozen=True):
    """A straight numbered strip. A tablet shows the stretch around the pawn of `focus`."""

    length: int
    pawns: tuple[int, ...]
    """By seat; 0 is before the first cell."""
    focus: int
    traps: tuple[int, ...] = ()
    cliff: bool = False
    """Whether a pawn that passes the last cell falls into the water beyond it."""
