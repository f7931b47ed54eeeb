"""The words of a class's week: its zone, its days, the places where groups work, and the screens allowed."""

from typing import Literal, get_args

from django.utils.translation import gettext_lazy as _

from classroom.classes.grades import Grade

Zone = Literal["A", "B", "C"]
ZONES: tuple[Zone, ...] = get_args(Zone)
ELSEWHERE = "other"
"""Stored in place of a zone by a school that follows none, such as one overseas."""

WEEKDAYS = range(6)
"""Monday to Saturday, numbered as `date.weekday` numbers them."""
USUAL_WEEKDAYS = (0, 1, 3, 4)

ATELIER_MINUTES = (15, 20, 25, 30, 35, 40)

Place = Literal["teacher", "atsem", "alone", "tablets"]
PLACES: tuple[Place, ...] = get_args(Place)
PLACE_LABELS = {
    "teacher": _("Avec moi"),
    "atsem": _("Avec l’ATSEM"),
    "alone": _("En autonomie"),
    "tablets": _("Sur les tablettes"),
}

Screen = Literal["none", "board", "tablets"]
SCREENS: tuple[Screen, ...] = get_args(Screen)
"""Each allows those before it."""
SCREEN_LABELS = {
    "none": _("Aucun écran"),
    "board": _("Le tableau seulement"),
    "tablets": _("Les tablettes aussi"),
}
USUAL_SCREENS: dict[Grade, Screen] = {"TPS": "none", "PS": "tablets", "MS": "tablets", "GS": "tablets"}


def zone_named(name: str) -> Zone | None:
    """Return the zone that a stored choice names, or None if it names none."""
    return next((zone for zone in ZONES if zone == name), None)
