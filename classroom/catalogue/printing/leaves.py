"""Pieces laid on as few pages as will hold them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from classroom.catalogue.printing.drawing import Drawing
from classroom.catalogue.printing.pieces import CAPTION, HEIGHT, TOKEN, WIDE_HEIGHT, Piece


@dataclass
class Portion:
    """The rows of a piece that are on one page, under its caption."""

    piece: Piece
    rows: list[Drawing] = field(default_factory=list)

    @property
    def drawing(self) -> Drawing:
        return Drawing.stacked(self.rows)


@dataclass
class Leaf:
    wide: bool
    portions: list[Portion] = field(default_factory=list)
    taken: float = 0
    """The height, at its top, of something that is not a piece."""

    def room_for(self, piece: Piece) -> float:
        """Return the height that is left for a piece's rows. A narrow piece may go on a wide page."""
        if piece.wide and not self.wide:
            return 0
        used = self.taken + sum(row.height for portion in self.portions for row in portion.rows)
        captions = sum(portion.piece is not piece for portion in self.portions)
        return (WIDE_HEIGHT if self.wide else HEIGHT) - used - captions * CAPTION

    def add(self, piece: Piece, row: Drawing) -> None:
        if not self.portions or self.portions[-1].piece is not piece:
            self.portions.append(Portion(piece))
        self.portions[-1].rows.append(row)


def lay_out(pieces: Iterable[Piece], begun: Iterable[Leaf] = ()) -> list[Leaf]:
    """Return the pages, those already `begun` first.

    A piece goes on the first with room for all of it, or else runs over new ones.
    """
    leaves = list(begun)
    for piece in pieces:
        height = sum(row.height for row in piece.rows)
        leaf = _first_with_room(leaves, piece, height)
        for row in piece.rows:
            if leaf is None or row.height > leaf.room_for(piece):
                leaf = _first_with_room(leaves, piece, row.height) if piece.loose else None
            if leaf is None:
                leaves.append(leaf := Leaf(piece.wide))
            leaf.add(piece, row)
        if piece.part == "tokens":
            _fill_the_last_sheet(leaves[-1], piece)
    worth = [leaf for leaf in leaves if leaf.taken or not all(it.piece.dispensable for it in leaf.portions)]
    return worth or leaves


def _first_with_room(leaves: list[Leaf], piece: Piece, height: float) -> Leaf | None:
    return next((leaf for leaf in leaves if height <= leaf.room_for(piece)), None)


def _fill_the_last_sheet(leaf: Leaf, tokens: Piece) -> None:
    """Add spare tokens to a sheet that the last of them have to themselves."""
    last = leaf.portions[0] if len(leaf.portions) == 1 and not leaf.taken else None
    if last is None or last.piece is not tokens or len(last.rows) == len(tokens.rows):
        return
    hint = _("Il en faut %(needed)s en tout. Les autres sont de rechange.") % {"needed": tokens.copies}
    last.piece, last.rows = replace(tokens, hint=hint), [tokens.rows[0]] * int(HEIGHT // TOKEN)
