"""A strip of numbers for each player to cross out."""

from games.engine.boards import Widget


class Strips(Widget, frozen=True):
    """The strip of `focus` is large, and its boxes are keyed `cell:N`."""

    numbers: tuple[int, ...]
    focus: int
    crossed: tuple[tuple[int, ...], ...] = ()
    """By seat. Without it there is one strip, to choose from."""
    goal: int = 0
    """If not 0, how many crosses win."""
