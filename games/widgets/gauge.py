"""A number to make, as a row of places above the pot."""

from games.engine.boards import Widget


class Gauge(Widget, frozen=True):
    """The dice fill `made` of the `goal` places, and tokens the rest. With 0, all are empty."""

    goal: int
    made: int
    pot: int
