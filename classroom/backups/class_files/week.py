"""A class's week, as a class file holds it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from classroom.classes.grades import Grade
from classroom.classes.models import MAX_TABLETS
from classroom.classes.week import ATELIER_MINUTES, PLACES, WEEKDAYS, Place, Screen, Zone

Weekday = Annotated[int, Meta(ge=WEEKDAYS[0], le=WEEKDAYS[-1])]


class SentClassWeek(Struct, frozen=True):
    """The columns of a `ClassWeek`."""

    zone: Zone | Literal["", "other"]
    weekdays: Annotated[list[Weekday], Meta(min_length=1, max_length=len(WEEKDAYS))]
    places: Annotated[list[Place], Meta(max_length=len(PLACES))]
    has_board: bool
    tablets: Annotated[int, Meta(ge=0, le=MAX_TABLETS)]
    screens: dict[Grade, Screen]
    minutes: Annotated[int, Meta(ge=ATELIER_MINUTES[0], le=ATELIER_MINUTES[-1])] = 25
