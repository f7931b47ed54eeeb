"""The rows of Yam's: what each is worth, how it is pictured, and which dice are worth keeping for it."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from games.dice._figures import Thrown, groups, is_straight, shape

FIGURE_POINTS = 50


@dataclass(frozen=True)
class Row:
    name: str
    text: str
    picture: Thrown
    points: Callable[[Thrown], int]
    worth_keeping: Callable[[Thrown], Thrown]
    usual: int
    """About what the row earns over many games, by which the robot judges a hand."""
    face: int = 0
    """The face that it counts, if it is one of the top six."""


def _face(face: int) -> Row:
    def showing(dice: Thrown) -> Thrown:
        return (face,) * dice.count(face)

    return Row(str(face), "", (face,), lambda dice: sum(showing(dice)), showing, 2 * face, face)


def _total(name: str, text: str, least: int) -> Row:
    def points(dice: Thrown) -> int:
        return sum(dice) if sum(dice) >= least else 0

    return Row(name, text, (), points, lambda dice: tuple(face for face in dice if face > 3), 20)


def _figure(
    name: str, text: str, picture: Thrown, fits: Callable[[Thrown], bool], keep: Callable[[Thrown], Thrown]
) -> Row:
    return Row(name, text, picture, lambda dice: FIGURE_POINTS * fits(dice), keep, 12)


def _largest_group(dice: Thrown) -> Thrown:
    size, face = groups(dice)[0]
    return (face,) * size


def _pairs(dice: Thrown) -> Thrown:
    return tuple(face for size, face in groups(dice) if size > 1 for _die in range(min(size, 3)))


def _run(dice: Thrown) -> Thrown:
    return tuple(set(dice) - ({1} if 6 in dice else set()))


ROWS = (
    *map(_face, range(1, 7)),
    _total("vingt", "20 ou plus", 20),
    _total("maximum", "plus de 20", 21),
    _figure("full", "full", (3, 3, 3, 2, 2), lambda dice: shape(dice) == (3, 2), _pairs),
    _figure("suite", "suite", (1, 2, 3, 4, 5), is_straight, _run),
    _figure("carre", "carré", (4, 4, 4, 4), lambda dice: len(_largest_group(dice)) >= 4, _largest_group),
    _figure("yam", "yam", (5, 5, 5, 5, 5), lambda dice: shape(dice) == (5,), _largest_group),
)
RULES = {
    "vingt": _("La ligne « 20 ou plus » compte tous les dés, s’ils font au moins 20."),
    "maximum": _("La ligne « plus de 20 » compte tous les dés, s’ils font au moins 21."),
    "full": _("Le full, trois dés pareils et une paire, vaut 50."),
    "suite": _("La suite, cinq nombres qui se suivent, vaut 50."),
    "carre": _("Le carré, au moins quatre dés pareils, vaut 50."),
    "yam": _("Le yam, cinq dés pareils, vaut 50."),
}
