"""A thing to play on or to cut out, as rows that a page break may part but never cross."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from django.utils.translation import gettext as _

from classroom.catalogue.printing.drawing import Drawing
from classroom.catalogue.printing.stock import key_of
from games.engine.scenes import Scene

# What a leaf of `static/css/sheet.css` has room for, under one piece's caption.
SHEET_HEIGHT, CAPTION = 270, 14
WIDTH, HEIGHT = 184, SHEET_HEIGHT - CAPTION
WIDE_WIDTH, WIDE_HEIGHT = SHEET_HEIGHT, WIDTH - CAPTION

TOKEN = 25
"""The side of a token. Every place that is drawn for one is as large."""
PAWN = 20
"""The width of a pawn. Every cell is wider."""
MOST_PAGES = 4
"""Of one piece."""

KitPart = Literal["rules", "card", "board", "tiles", "die", "pawns", "boxes", "tokens", "home"]


@dataclass(frozen=True)
class Piece:
    part: KitPart
    title: str
    hint: str
    """At most two lines."""
    rows: Sequence[Drawing]
    """Empty if it is too large for paper."""
    wide: bool = False
    """Whether its pages lie on their long side."""
    loose: bool = False
    """Whether it may be scattered over the room that other pieces leave."""
    model: Drawing | None = None
    """What the page for home shows in small, to be copied."""
    game: str = ""
    label: str = ""
    """Of the version, so that two kits of one game are not mixed up."""
    emblem: Drawing | None = None
    one: Sequence[Drawing] = ()
    """One copy with no decoration, if `rows` are more than that."""
    copies: int = 1
    """How many one table needs."""
    written_on: bool = False
    """Whether a game uses it up, unless it is in a sleeve."""
    dispensable: bool = False
    """Whether it is left out when it would have a sheet to itself."""

    @cached_property
    def key(self) -> str:
        """Its name in a class's stock. Versions that have the same board share it."""
        return key_of(self.game if self.part == "board" else "", *(row.svg for row in self.one or self.rows))

    def times(self, count: int) -> "Piece":
        """Return so many copies of it, as close together as they go."""
        one = self.one or self.rows
        piece = replace(self, rows=[*one] * count, loose=True)
        return piece.of_copies(one[0], count) if len(one) == 1 else piece

    def of_copies(self, drawing: Drawing, count: int) -> "Piece":
        """Return a piece with so many of one drawing.

        Of more than a few pages, one is printed, to be photocopied.
        """
        width, height = (WIDE_WIDTH, WIDE_HEIGHT) if self.wide else (WIDTH, HEIGHT)
        on_a_page = int(width // drawing.width) * int(height // drawing.height)
        piece = replace(self, one=[drawing], copies=count)
        if count <= on_a_page * MOST_PAGES:
            return replace(piece, rows=in_rows([drawing] * count, width))
        hint = _("Il en faut %(needed)s, et en voici %(drawn)s : photocopiez cette page.")
        hint %= {"needed": count, "drawn": on_a_page}
        rows = in_rows([drawing] * on_a_page, width)
        return replace(piece, rows=rows, hint=hint, loose=False)


def in_rows(drawings: Sequence[Drawing], width: float = WIDTH) -> list[Drawing]:
    """Return drawings of one size in rows, edge to edge, so that one cut parts two."""
    first, rows = drawings[0], []
    across = int(width // first.width)
    for start in range(0, len(drawings), across):
        row = Drawing(width, first.height)
        for index, each in enumerate(drawings[start : start + across]):
            row.place(each, (width - min(across, len(drawings)) * first.width) / 2 + index * first.width, 0)
        rows.append(row)
    return rows


def character(scene: Scene) -> str:
    return f"scenes/characters/{scene.character}"


def place(scene: Scene) -> str:
    return f"scenes/places/{scene.place}"


def emblem_of(scene: Scene) -> Drawing:
    """Return the game's character in small, which marks each of its sheets."""
    emblem = Drawing(12, 12)
    emblem.picture(character(scene), 0, 0, 12)
    return emblem


def landscape(scene: Scene, width: float, height: float) -> Drawing:
    """The game's place, framed, with its character."""
    view = Drawing(width, height)
    view.picture(place(scene), 0, 0, width, height)
    view.picture(character(scene), width / 2 - height * 0.36, height * 0.22, height * 0.72)
    view.box(0, 0, width, height, "thin")
    return view
