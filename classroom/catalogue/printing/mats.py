"""The boards that stay in the middle of the table, for tokens to be laid on."""

from django.utils.translation import gettext as _

from classroom.catalogue.printing.drawing import Drawing
from classroom.catalogue.printing.pieces import (
    TOKEN,
    WIDE_HEIGHT,
    WIDE_WIDTH,
    WIDTH,
    Piece,
    character,
    in_rows,
)
from games.engine.scenes import Scene
from games.paper.aids import DiceChart
from games.paper.materials import SIDES_OF_A_DIE
from games.widgets.bets import Bets, Side
from games.widgets.boxes import Boxes
from games.widgets.flaps import Flaps
from games.widgets.gauge import Gauge

_BOXES_ACROSS = 5
_MIDDLE = WIDE_WIDTH / 2


def boxes(widget: Boxes, scene: Scene) -> Piece:
    numbers = list(range(widget.first, widget.first + len(widget.tokens)))
    board = Drawing(WIDE_WIDTH, WIDE_HEIGHT)
    if widget.shape == "chart":
        _boxes(board, numbers, (0, 0, WIDE_WIDTH, WIDE_HEIGHT), widget.places)
        return Piece(
            "board", _("Le plateau"), _("On pose un jeton par rond."), [board], wide=True, model=board
        )
    dome, floor = 60, WIDE_HEIGHT - 1
    for bar in range(13):
        x = 1 + bar * (WIDE_WIDTH - 2) / 12
        board.path(f"M{x} {floor}V{dome}Q{x} 7 {_MIDDLE} 7", "bold" if bar in (0, 12) else "thin")
    board.path(f"M1 {dome}H{WIDE_WIDTH - 1}M1 {floor}H{WIDE_WIDTH - 1}", "bold")
    board.disc(_MIDDLE, 3.8, 3.2)
    board.picture(character(scene), 52, dome - 42, 42)
    _box(board, numbers.pop(len(numbers) // 2), (_MIDDLE - 38, 14, 76, dome - 17), 0)
    _boxes(board, numbers, (5, dome + 3, WIDE_WIDTH - 10, floor - dome - 6), 0)
    return Piece(
        "board", _("Le plateau"), _("Les jetons s’empilent dans les cases."), [board], wide=True, model=board
    )


def _boxes(board: Drawing, numbers: list[int], area: tuple[float, float, float, float], places: int) -> None:
    (x, y, width, height), gap = area, 2
    across, down = (width + gap) / _BOXES_ACROSS, (height + gap) / -(-len(numbers) // _BOXES_ACROSS)
    for index, number in enumerate(numbers):
        row, column = divmod(index, _BOXES_ACROSS)
        _box(board, number, (x + column * across, y + row * down, across - gap, down - gap), places)


def _box(board: Drawing, number: int, area: tuple[float, float, float, float], places: int) -> None:
    x, y, width, height = area
    board.box(x, y, width, height, corner=5)
    board.text(x + width / 2, y + (13 if places else 9), number, 19 if places else 14)
    for index in range(places):
        row, column = divmod(index, 2)
        step = TOKEN + 1
        board.disc(x + width / 2 + (column - 0.5) * step, y + height - 41 + row * step, TOKEN / 2, "spot")


def flaps(widget: Flaps, scene: Scene) -> Piece:
    row, pitch = Drawing(WIDE_WIDTH, 74), (WIDE_WIDTH - 10) / widget.count
    for number in range(1, widget.count + 1):
        x = 5 + (number - 0.5) * pitch
        row.box(x - pitch / 2 + 0.7, 6, pitch - 1.4, 62, corner=4)
        row.disc(x, 24, TOKEN / 2, "spot")
        row.text(x, 24, number, 19)
        row.dots(x, 49, number, min(8, pitch / 6))
    board = Drawing(WIDE_WIDTH, WIDE_HEIGHT)
    board.box(0, 0, WIDE_WIDTH, WIDE_HEIGHT, corner=8)
    board.place(row, 0, 0)
    row.cut_around()
    board.box(5, 74, WIDE_WIDTH - 10, WIDE_HEIGHT - 79, "thin", corner=5)
    board.picture(character(scene), WIDE_WIDTH - 72, WIDE_HEIGHT - 73, 62)
    board.text(_MIDDLE, 116, _("On lance les dés ici"), 6, "note")
    hint = _(
        "Pour fermer un volet, on pose un jeton sur son nombre. On les enlève tous pour le joueur suivant."
    )
    return Piece("board", _("La boîte"), hint, [board], wide=True, model=board, one=[row])


def gauge(widget: Gauge, scene: Scene) -> Piece:
    board = Drawing(WIDE_WIDTH, WIDE_HEIGHT)
    pitch = min(44, WIDE_WIDTH / widget.goal)
    left = _MIDDLE - pitch * widget.goal / 2
    for index in range(widget.goal):
        board.box(left + index * pitch, 0, pitch, 44, "tint" if index // 5 % 2 else "line")
        board.disc(left + (index + 0.5) * pitch, 22, TOKEN / 2 - 1, "spot")
    board.box(left, 0, pitch * widget.goal, 44, "bold")
    board.place(_pot(), _MIDDLE - 70, 56)
    board.picture(character(scene), 0, WIDE_HEIGHT - 68, 64)
    board.disc(WIDE_WIDTH - 33, 85, 26, "tint")
    board.text(WIDE_WIDTH - 33, 85, widget.goal, 30)
    hint = _(
        "On cache avec la main autant de cases que les dés ont de points. On pose un jeton sur chacune des "
        "autres, puis on les glisse dans le pot."
    )
    return Piece("board", _("Ce qui manque"), hint, [board], wide=True, model=board)


def pot(scene: Scene) -> Piece:
    mat = Drawing(WIDTH, 114)
    mat.place(_pot(), 42, 5)
    mat.picture(character(scene), 4, 68, 40)
    mat.cut_around()
    return Piece("boxes", _("Le pot"), _("Il reste au milieu de la table, et remplace la barquette."), [mat])


def _pot() -> Drawing:
    jar = Drawing(140, 104)
    jar.path("M17 26C-3 22 -3 52 11 54M123 26C143 22 143 52 129 54", "bold")
    jar.path("M20 12C-4 50 10 103 48 103H92C130 103 144 50 120 12Z")
    jar.box(12, 0, 116, 13, "tint", corner=6.5)
    jar.text(70, 6.5, _("Le pot"), 7, "label")
    return jar


def bets(widget: Bets, scene: Scene, players: int) -> Piece:
    """Draw the mat for bets. Each player has a place on either side, so that no two bets are mixed up."""
    board, width = Drawing(WIDE_WIDTH, WIDE_HEIGHT), 118
    board.place(_side(widget.low, width, players), 0, 0)
    board.place(_side(widget.high, width, players), WIDE_WIDTH - width, 0)
    _total(board, _MIDDLE, widget.middle)
    board.picture("icons/bank", _MIDDLE - 15, 56, 30)
    board.text(_MIDDLE, 92, _("La banque"), 4.5, "label")
    board.picture(character(scene), _MIDDLE - 19, WIDE_HEIGHT - 42, 38)
    hint = _("Chacun écrit son prénom des deux côtés, et pose sa mise sur l’une de ses deux cases.")
    return Piece("board", _("Le tapis des mises"), hint, [board], wide=True, model=board)


def _side(side: Side, width: float, players: int) -> Drawing:
    cloth = Drawing(width, WIDE_HEIGHT)
    cloth.box(0, 0, width, WIDE_HEIGHT, corner=6)
    cloth.text(width / 2, 10, side.name.upper(), 11)
    for index, number in enumerate(side.totals):
        _total(cloth, 3 + (index + 0.5) * (width - 6) / len(side.totals), number)
    across = 1 if players <= 3 else 2
    wide, tall = (width - 6) / across, (WIDE_HEIGHT - 52) / -(-players // across)
    for seat in range(players):
        x, y = 4 + seat % across * wide, 50 + seat // across * tall
        cloth.box(x, y, wide - 2, tall - 2, "spot", corner=3)
        cloth.name_line(x + 3, y + tall - 8, min(44, wide - 8))
    return cloth


def _total(board: Drawing, x: float, number: int) -> None:
    board.box(x - 10.5, 19, 21, 28, "tint", corner=3)
    board.text(x, 26.5, number, 11)
    board.dots(x, 36, number, 3.6)


def throne(scene: Scene) -> Piece:
    mat = Drawing(WIDTH, 104)
    mat.path("M22 98V46Q22 20 52 16Q82 20 82 46V98Z", "tint")
    mat.box(14, 92, 76, 8, corner=3)
    mat.picture("icons/crown", 42, 0.5, 20)
    mat.picture(character(scene), 21, 30, 62)
    mat.path("M112 18H172q8 0 8 8V80q0 8 -8 8H112q-8 0 -8 -8V60L90 53L104 46V26q0 -8 8 -8Z")
    mat.text(143, 26, _("Je demande…"), 6, "label")
    mat.box(127, 34, 32, 50, "spot", corner=2)
    mat.cut_around()
    hint = _("Le sultan le garde devant lui, et y pose la carte du nombre qu’il demande.")
    return Piece("board", _("Le trône"), hint, [mat, *in_rows([*map(_order, range(1, SIDES_OF_A_DIE + 1))])])


def _order(face: int) -> Drawing:
    card = Drawing(WIDTH // SIDES_OF_A_DIE, 50)
    card.die(3.5, 4, 23, face)
    card.text(15, 38.5, face, 15)
    card.cut_around()
    return card


def dice_chart(chart: DiceChart) -> Piece:
    pitch = 15
    table = Drawing(WIDTH, len(chart.lines) * pitch + 10)
    for index, (faces, meaning) in enumerate(chart.lines):
        y = 5 + index * pitch
        if index:
            table.path(f"M15 {y}H{WIDTH - 15}", "thin")
        for place, face in enumerate(faces):
            table.die(25 + place * 14, y + 1.5, 12, face)
        table.text(135, y + pitch / 2, meaning, 6.5, "label")
    table.cut_around()
    return Piece("board", _("L’aide-mémoire"), chart.about, [table], model=table)
