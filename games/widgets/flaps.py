"""A box of numbered flaps that fold down."""

from games.engine.boards import Widget


class Flaps(Widget, frozen=True):
    """The flaps from 1 to `count`, keyed `cell:N`, as `seat` is playing them."""

    count: int
    shut: tuple[int, ...]
    seat: int
