"""The boards that pawns travel along."""

from django.utils.translation import gettext as _

from classroom.catalogue.printing.drawing import Drawing
from classroom.catalogue.printing.pieces import (
    MOST_PAGES,
    WIDE_HEIGHT,
    WIDE_WIDTH,
    Piece,
    character,
    landscape,
)
from games.engine.scenes import Scene
from games.widgets.lanes import Lanes
from games.widgets.stairs import Stairs
from games.widgets.track import Track

_CELL = 23
_CELLS_ON_A_STRIP = 10
_STRIPS_ON_A_PAGE = 5
_TALLEST_STRIP = 42
_STEPS_ON_A_PAGE = 12


def track(widget: Track, scene: Scene) -> Piece:
    """Draw a straight track, as on the tablets.

    One that is longer than the page is glued from strips of ten.
    """
    firsts = range(1, widget.length + 1, _CELLS_ON_A_STRIP)
    if len(firsts) > _STRIPS_ON_A_PAGE * MOST_PAGES:
        return Piece("board", _("La piste"), "", ())
    height = min(_TALLEST_STRIP, WIDE_HEIGHT // min(len(firsts), _STRIPS_ON_A_PAGE))
    rows = strips = [_strip(widget, first, height, cut=len(firsts) > 1) for first in firsts]
    hint = _("Les pions partent de la maison.")
    if len(firsts) > 1:
        hint += " " + _("Découpez les bandes et collez-les bout à bout, pour une piste toute droite.")
    model = Drawing.stacked(_strip(widget, first, 30, cut=len(firsts) > 1, tab=False) for first in firsts)
    if (spare := WIDE_HEIGHT - height * len(firsts)) > height / 2:
        top = Drawing(WIDE_WIDTH, spare)
        top.place(landscape(scene, WIDE_WIDTH, spare - 5), 0, 0)
        rows = [top, *strips]
    return Piece("board", _("La piste"), hint, rows, wide=True, model=model, one=strips)


def _strip(widget: Track, first: int, pitch: float, *, cut: bool, tab: bool = True) -> Drawing:
    strip, height = Drawing(WIDE_WIDTH, pitch), pitch - 3
    numbers = range(first, min(first + _CELLS_ON_A_STRIP, widget.length + 1))
    water = widget.cliff and widget.length in numbers
    cell = _CELL if cut else min(45, (WIDE_WIDTH - 13 * water) / (len(numbers) + 1))
    left = 0 if cut or water else (WIDE_WIDTH - cell * (len(numbers) + 1)) / 2
    icon = min(cell - 7, height / 2 - 3)
    if first == 1:
        strip.box(left, 0, cell, height, "tint")
        strip.picture("icons/house", left + 3, (height - cell) / 2 + 3, cell - 6)
    elif tab:
        strip.path(f"M{cell} 0L8 4V{height - 4}L{cell} {height}", "tab")
        strip.text(cell / 2 + 4, height / 2 - 2, _("à coller"), 3, "note")
        strip.text(cell / 2 + 4, height / 2 + 2, _("sous %(cell)s") % {"cell": first - 1}, 3, "note")
    for index, number in enumerate(numbers, 1):
        x = left + index * cell
        strip.box(x, 0, cell, height, "tint" if number in widget.traps else "line")
        strip.text(x + cell / 2, height * 0.28, number, cell * (0.56 if number < 100 else 0.45))
        if number in widget.traps:
            strip.path(f"M{x + 19} {height * 0.75}h-14m5 -4l-5 4l5 4", "bold")
        if number == widget.length:
            strip.picture("icons/flag", x + (cell - icon) / 2, height - icon - 2, icon)
    end = left + (len(numbers) + 1) * cell
    if water:
        _water(strip, end, min(WIDE_WIDTH - end, 2 * cell), height)
    strip.box(left + cell * (first > 1), 0, end - left - cell * (first > 1), height, "bold")
    return strip


def _water(strip: Drawing, x: float, width: float, height: float) -> None:
    strip.box(x, height * 0.35, width, height * 0.65, "tint")
    for depth in (0.5, 0.67, 0.84):
        strip.path(f"M{x + 1.5} {height * depth}" + "q2.5 3 5 0" * int((width - 3) // 5), "thin")


def lanes(widget: Lanes, scene: Scene) -> Piece:
    """Draw two lanes that touch, since a pawn is sent back for stopping level with another."""
    board, count = Drawing(WIDE_WIDTH, WIDE_HEIGHT), len(widget.lanes[0]) - 1
    cell, yard = WIDE_WIDTH / count, 33
    height = (WIDE_HEIGHT - 2 * yard - 6) / len(widget.lanes)
    for seat in range(len(widget.lanes)):
        top = yard + 3 + seat * height
        for number in range(1, count + 1):
            x = (number - 1) * cell
            board.box(x, top, cell, height, "tint" if number in (1, count) else "line")
            board.text(x + cell / 2, top + 11, number, 13)
        board.box(0, top, WIDE_WIDTH, height, "bold")
    for top in (0, WIDE_HEIGHT - yard):
        for x, icon, label in ((0, "house", _("En attente")), (WIDE_WIDTH - 100, "flag", _("Arrivés"))):
            board.box(x, top, 100, yard, corner=6)
            board.picture(f"icons/{icon}", x + 6, top + 4, 18)
            board.text(x + 15, top + 27, label, 3.6, "label")
        board.picture(character(scene), (WIDE_WIDTH - yard) / 2, top, yard)
    hint = _("Chacun a son couloir, avec sa maison et son arrivée du même côté.")
    return Piece("board", _("Les couloirs"), hint, [board], wide=True, model=board)


def stairs(widget: Stairs, scene: Scene) -> Piece:
    """Draw a staircase whose steps are towers of as many blocks as their number.

    A long one takes two pages.
    """
    places, tallest = (0, *widget.steps), max(widget.steps)
    across = len(places) if len(widget.steps) <= _STEPS_ON_A_PAGE else (len(places) + 1) // 2
    pitch = min(56, WIDE_WIDTH / across)
    label = 30 if pitch < 40 else 36
    floor = WIDE_HEIGHT - label
    # Above the tallest tower there is room for a pawn, and for the flag.
    rise = min(30, (floor - 42) / tallest)
    pages = [Drawing(WIDE_WIDTH, WIDE_HEIGHT) for _first in range(0, len(places), across)]
    for index, number in enumerate(places):
        page, x = pages[index // across], (WIDE_WIDTH - across * pitch) / 2 + index % across * pitch
        top = floor - number * rise
        for level in range(number):
            page.box(x, top + level * rise, pitch, rise, corner=1)
        page.box(x, floor, pitch, label, "tint")
        page.disc(x + pitch / 2, top - 11.5, 10, "spot")
        if number:
            page.text(x + pitch / 2, floor + label * 0.3, number, label * 0.5)
            page.dots(
                x + pitch / 2, floor + label * 0.66, number, min(pitch / 6.5, 7 if tallest <= 5 else 3.4)
            )
        else:
            page.picture("icons/house", x + 2, floor + 2, pitch - 4, label - 4)
        if index == len(widget.steps):
            page.picture("icons/flag", x + pitch / 2 - 9, top - 41, 18)
    side = 56 if pitch > 25 and tallest > 1 else 46
    pages[0].picture(character(scene), 0, 0, side)
    if widget.icon:
        pages[0].picture(f"icons/{widget.icon}", side + 2, 0, 18)
    hint = _("Les pions partent de la maison. Qui obtient le nombre de la marche suivante y pose son pion.")
    if len(pages) > 1:
        hint += " " + _("Posez les deux pages côte à côte.")
    whole = Drawing(WIDE_WIDTH * len(pages), WIDE_HEIGHT)
    for index, page in enumerate(pages):
        whole.place(page, index * WIDE_WIDTH, 0)
    return Piece("board", _("L’escalier"), hint, pages, wide=True, model=whole)
