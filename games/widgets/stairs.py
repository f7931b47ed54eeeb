"""A staircase of numbers that the players climb, and perhaps come down again."""

from games.engine.boards import Widget


class Stairs(Widget, frozen=True):
    """Each step is as high as its number, which is written only once `focus` has come to need it."""

    steps: tuple[int, ...]
    pawns: tuple[int, ...]
    """Steps done, by seat."""
    focus: int
    arrived: tuple[int, ...] = ()
    """The seats that have finished, in order."""
    icon: str = ""
    """A reminder that stays in view."""
