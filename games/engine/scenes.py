"""Where a game takes place, and who lives there."""

from msgspec import Struct


class Scene(Struct, frozen=True):
    """The names of two drawings that the tablet has."""

    place: str = "playroom"
    character: str = "teddy"
