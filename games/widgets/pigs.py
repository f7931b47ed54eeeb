"""A pig for each player, drawn part by part."""

from games.engine.boards import Widget


class Pigs(Widget, frozen=True):
    """The parts come in this order: body, head, two ears, four legs, tail. The pig of `focus` is large."""

    drawn: tuple[int, ...]
    """Parts drawn, by seat."""
    needs: tuple[int, ...]
    """The total that draws each part."""
    dice: tuple[int, ...]
    """How many dice are thrown for each part."""
    focus: int
