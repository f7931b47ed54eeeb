"""The chain of dominoes."""

from games.engine.boards import Widget
from games.engine.moves import Tile


class Chain(Widget, frozen=True):
    """Tiles from the left end to the right, each as it lies. The ends are `end:left` and `end:right`."""

    tiles: tuple[Tile, ...]
    opener: int
    """Where the first tile laid now is, so that a tablet can follow each tile as the chain grows."""
