"""A heart for each player, cut into numbered parts."""

from games.engine.boards import Widget


class Hearts(Widget, frozen=True):
    """The heart of `focus` is large, and its parts are keyed `cell:N`."""

    parts: int
    """3 or 6."""
    crossed: tuple[tuple[int, ...], ...]
    """By seat."""
    focus: int
