"""What players write on, and what each keeps before them."""

from dataclasses import replace

from django.utils.translation import gettext as _

from classroom.catalogue.printing.drawing import Drawing, Pen
from classroom.catalogue.printing.pieces import (
    HEIGHT,
    TOKEN,
    WIDE_HEIGHT,
    WIDE_WIDTH,
    WIDTH,
    Piece,
    character,
)
from games.engine.scenes import Scene
from games.paper.materials import MOST_COVERED, NumberLine, RoundCounter, ScoreSheet
from games.widgets.hearts import Hearts
from games.widgets.pigs import Pigs
from games.widgets.strips import Strips
from games.widgets.tally import Tally

_HALF, _THIRD, _QUARTER = HEIGHT / 2, HEIGHT // 3, HEIGHT / 4
_FEW_COLUMNS, _MOST_COLUMNS = 4, 8
_MOST_BOXES, _EMBLEM = 100, 12
_OPEN_ENDED = 12
"""A sheet of so many rows may not hold the whole game."""

# The left half of the tablets' heart, in a square of 100. Each part is its outline and its number's middle.
_LOBE, _FLANK, _TIP = "M50 18C42 -3 1 -3 1 35", "C1 45 5 53 12 61", "C21 72 37 85 50 98"
_HEART_LINES = {3: "M50 18V61M12 61H88", 6: "M50 18V98M1 35H99M12 61H88"}
_HEART_NUMBERS = {
    3: ((26, 35), (74, 35), (50, 75)),
    6: ((26, 22), (74, 22), (28, 48), (72, 48), (38, 74), (62, 74)),
}

# The tablets' pig, part by part in the order of play, in a frame of 200 by 140.
_LEG = "M{} {}v28q0 5 5 5h8q5 0 5-5v-28"
_PIG = (
    "M53 68a60 41 0 1 0 120 0a60 41 0 1 0-120 0",
    "M17 60a35 35 0 1 0 70 0a35 35 0 1 0-70 0",
    "M23 41C15 31 14 18 17 9c12 1 23 7 29 17",
    "M81 41C89 31 90 18 87 9c-12 1-23 7-29 17",
    *(_LEG.format(x, y) for x, y in ((68, 96), (90, 101), (120, 101), (142, 96))),
    "M171 57c10 3 20-2 19-11s-13-6-10 2 13 4 16-8",
)
_SNOUT = "M38 67a14 10 0 1 0 28 0a14 10 0 1 0-28 0M47 65v4M57 65v4M39 47v4M65 47v4M43 82q9 7 18 0"
_BACK_TO_FRONT = (8, 4, 5, 6, 7, 0, 2, 3, 1)
_HEAD = 1


def _slip(width: float, height: float, scene: Scene, left: float = 3) -> Drawing:
    slip = Drawing(width, height)
    slip.cut_around()
    slip.picture(character(scene), left, 2, 12)
    slip.name_line(left + 14, 10, 40)
    return slip


def _written_on(title: str, hint: str, model: Drawing | None = None) -> Piece:
    return Piece("board", title, hint, (), model=model, written_on=True)


def hearts(widget: Hearts, scene: Scene, copies: int) -> Piece:
    heart = Drawing(100, 100)
    for transform in ("scale(1)", "matrix(-1 0 0 1 100 0)"):
        heart.path(_LOBE + _FLANK + _TIP, "bold", transform)
    heart.path(_HEART_LINES[widget.parts], "bold")
    for number, (x, y) in enumerate(_HEART_NUMBERS[widget.parts], 1):
        heart.text(x, y, number, 24 if widget.parts == 3 else 19)
    # Each part has room for a token.
    if widget.parts == 3:
        slip = _slip(WIDTH // 3, _THIRD, scene)
        slip.place(heart, 2, 21, scale=0.57)
    else:
        slip = Drawing(WIDTH / 2, _THIRD)
        slip.cut_around()
        slip.picture(character(scene), 3, _THIRD - 15, 12)
        slip.place(heart, 3, -1, scale=0.86)
    hint = _("On barre la part du nombre obtenu, ou on y pose un jeton.")
    return _written_on(_("Les cœurs"), hint, heart).of_copies(slip, copies)


def pigs(widget: Pigs, scene: Scene, copies: int) -> Piece:
    slip = _slip(WIDTH, _QUARTER, scene, left=90)
    slip.place(_pig(range(widget.drawn[0]), "line", "trace"), -3, 0.5, scale=0.44)
    kinds = (
        (range(1), _("le corps")),
        (range(1, 2), _("la tête")),
        (range(2, 4), _("les oreilles")),
        (range(4, 8), _("les pattes")),
        (range(8, 9), _("la queue")),
    )
    to_draw = [(parts, name) for parts, name in kinds if parts[-1] >= widget.drawn[0]]
    for index, (parts, name) in enumerate(to_draw):
        x, need, dice = 90 + index * 18.4, widget.needs[parts[0]], widget.dice[parts[0]]
        slip.box(x, 17, 17.4, 44, corner=3)
        slip.place(_pig(parts, "shown", "faint"), x, 19, scale=0.083)
        slip.text(x + 8.7, 34, name, 2.8, "label")
        if dice == 1:
            slip.die(x + 1.7, 42, 14, need)
        else:
            slip.text(x + 8.7, 42, need, 9)
            slip.dots(x + 8.7, 49, need, 3)
            slip.text(x + 8.7, 58, _("avec %(dice)s dés") % {"dice": dice}, 2.8, "note")
    hint = _("On repasse sur les pointillés du morceau gagné, dans l’ordre des cases.")
    return _written_on(_("Les cochons"), hint, slip).of_copies(slip, copies)


def _pig(chosen: range, pen: Pen, others: Pen) -> Drawing:
    pig = Drawing(200, 140)
    for part in _BACK_TO_FRONT:
        pig.path(_PIG[part], pen if part in chosen else others)
    pig.path(_SNOUT, "bold" if _HEAD in chosen else "thin")
    return pig


def strips(widget: Strips, scene: Scene, copies: int) -> Piece:
    """Draw a strip along the sheet's long side, where each box has room for a token."""
    slip, pitch = Drawing(WIDE_WIDTH, WIDE_HEIGHT // 5), (WIDE_WIDTH - 4) / len(widget.numbers)
    slip.cut_around()
    slip.picture(character(scene), 3, 0.5, 8)
    for index, number in enumerate(widget.numbers):
        slip.box(2.5 + index * pitch, 9, pitch - 1, 23.5, corner=3)
        slip.text(2 + (index + 0.5) * pitch, 21, number, 12)
    for index in range(widget.goal):
        slip.disc(WIDE_WIDTH - 9 - (widget.goal - index) * 7, 4.5, 2.8)
    slip.picture("icons/flag", WIDE_WIDTH - 11, 0.5, 8)
    hint = _("On barre la case du total, ou on y pose un jeton. Pour gagner, il en faut autant que de ronds.")
    return replace(_written_on(_("Les bandes"), hint, slip), wide=True).of_copies(slip, copies)


def tally(widget: Tally, scene: Scene, copies: int) -> Piece:
    piece = _written_on(_("Les rangées"), _("À chaque 1, on coche une case, ou on y pose un jeton."))
    if widget.goal > _MOST_BOXES:
        return piece
    # Up to `MOST_COVERED`, each box has room for a token.
    across = 5 if WIDTH // TOKEN < widget.goal <= MOST_COVERED else min(widget.goal, 10)
    pitch = min(TOKEN, (WIDTH - 8) / across)
    slip, left = Drawing(WIDTH, 4 + pitch * -(-widget.goal // across)), (WIDTH - across * pitch) / 2
    slip.cut_around()
    if left >= _EMBLEM + 2:
        slip.picture(character(scene), left - _EMBLEM - 1, 8, _EMBLEM)
    stars = {place for seat, place in widget.stars if seat == 0}
    for index in range(widget.goal):
        x, y = left + index % across * pitch, 2 + index // across * pitch
        slip.box(x + 0.7, y + 0.7, pitch - 1.4, pitch - 1.4, corner=pitch * 0.16)
        if icon := "flag" if index + 1 == widget.goal else "star" if index + 1 in stars else "":
            slip.picture(f"icons/{icon}", x + pitch * 0.53, y + pitch * 0.08, pitch * 0.38)
    return replace(piece, model=slip).of_copies(slip, copies)


def chests(scene: Scene, copies: int) -> Piece:
    slip = _slip(WIDTH, _HALF, scene)
    slip.path("M5 46V38Q5 22 25 22H159Q179 22 179 38V46Z", "tint")
    slip.box(5, 46, 174, 74, corner=2)
    slip.path("M31 22V46M39 22V46M145 22V46M153 22V46M5 108h12v12M179 108h-12v12", "thin")
    slip.picture("icons/crown", 82, 23, 20)
    hint = _("Ils remplacent les barquettes : chacun range dans le sien les jetons qu’il gagne.")
    return Piece("boxes", _("Les coffres"), hint, ()).of_copies(slip, copies)


def score_sheet(sheet: ScoreSheet) -> Piece:
    """Draw a score sheet. It comes in two widths, so that one serves tables of several sizes."""
    columns = _FEW_COLUMNS if sheet.columns <= _FEW_COLUMNS else max(_MOST_COLUMNS, sheet.columns)
    head, side = 14, 54 if any(sheet.pictures) else 38
    pitch = min(20 if sheet.pictures else 14, (HEIGHT - head - 8) / len(sheet.rows))
    column = (WIDTH - 8 - side) / columns
    slip = Drawing(WIDTH, head + pitch * len(sheet.rows) + 8)
    slip.cut_around()
    slip.text(4 + side / 2, 4 + head / 2, _("Prénom"), 4.6, "label")
    for index, label in enumerate(sheet.rows):
        y = 4 + head + index * pitch
        slip.box(4, y, WIDTH - 8, pitch, "tint" if label == _("Total") else "line")
        faces = sheet.pictures[index] if index < len(sheet.pictures) else ()
        slip.text(4 + side / 2, y + (3.6 if faces else pitch / 2), label, 4 if faces else 4.8, "label")
        die = min(pitch - 8, (side - 4) / max(len(faces), 1) - 1)
        for place, face in enumerate(faces):
            slip.die(4.5 + side / 2 + (place - len(faces) / 2) * (die + 1), y + 6.6, die, face)
    for seat in range(columns):
        slip.path(f"M{4 + side + seat * column} 4V{slip.height - 4}", "bold")
    slip.box(4, 4, WIDTH - 8, slip.height - 8, "bold")
    hints = [_("Une colonne par joueur."), sheet.tip]
    if len(sheet.rows) >= _OPEN_ENDED and not sheet.pictures:
        hints.append(_("S’il manque des lignes, prenez une autre feuille."))
    piece = _written_on(_("La feuille de marque"), " ".join(hints), slip if sheet.pictures else None)
    # A kit has a short one twice, for a second game.
    return replace(piece.of_copies(slip, 2 if slip.height <= _HALF else 1), copies=1)


def round_counter(counter: RoundCounter) -> Piece:
    hint = _("On coche une case %(when)s, pour voir venir la fin.") % {"when": counter.when}
    return Piece(
        "board",
        _("Le compteur"),
        hint,
        _numbered_boxes(counter.rounds, 13),
        written_on=True,
        dispensable=True,
    )


def number_line(line: NumberLine) -> Piece:
    hint = _("Pour retenir son total, on peut y avancer le doigt à chaque lancer.")
    return Piece("board", _("La bande des points"), hint, _numbered_boxes(line.last, 18))


def _numbered_boxes(last: int, pitch: int) -> list[Drawing]:
    if last > _MOST_BOXES:
        return []
    across = min(last, 10)
    slip = Drawing(WIDTH, 4 + pitch * -(-last // across))
    slip.cut_around()
    for index in range(last):
        x, y = (WIDTH - across * pitch) / 2 + index % across * pitch, 2 + index // across * pitch
        slip.box(x + 1, y + 1, pitch - 2, pitch - 2, "line" if index + 1 < last else "tint", 3)
        slip.text(x + pitch / 2, y + pitch / 2, index + 1, pitch * 0.45)
    return [slip]
