"""Numbered lanes side by side, one for each player."""

from games.engine.boards import Widget


class Lanes(Widget, frozen=True):
    """The cells of the lane of `focus` are keyed `cell:N`; `cell:0` is where its pawns wait."""

    lanes: tuple[tuple[int, ...], ...]
    """By seat, how many pawns are on each cell, from 0."""
    home: tuple[int, ...]
    """By seat, how many pawns have finished."""
    focus: int
    moving: int = 0
    """The cell from which a pawn of `focus` is about to move."""
