"""The robot's way to its rocket."""

from games.engine.boards import Widget


class Journey(Widget, frozen=True):
    stops: tuple[str, ...]
    """The picture of each."""
    reached: int
    """How many of them the robot has come to."""
