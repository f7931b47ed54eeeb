"""What is cut out and handled: tiles, dice, pawns and tokens."""

from django.utils.translation import gettext as _

from classroom.catalogue.printing.drawing import Drawing
from classroom.catalogue.printing.pieces import MOST_PAGES, PAWN, TOKEN, WIDTH, Piece, in_rows
from games.engine.moves import Tile
from games.paper.materials import DieNet, Pawns, Supply, Tiles, Tokens

_DIE, _TAB = 35, 8
# The youngest play with small sets, whose tiles can be larger and still share a page.
_SMALL_SET = 15
_ANIMALS = ("cat", "rabbit", "frog", "owl", "turtle", "elephant", "snail", "penguin")
_PAWN_HEIGHT, _PAWN_FOOT = 28, 16
_PAWNS_ON_A_PAGE = 18


def tiles(cut_out: Tiles) -> Piece:
    side = 36 if len(cut_out.tiles) <= _SMALL_SET else 27
    hint = _("Collez la feuille sur du carton avant de découper : on ne verra pas les points au travers.")
    return Piece("tiles", _("Les dominos"), hint, in_rows([_tile(tile, side) for tile in cut_out.tiles]))


def _tile(tile: Tile, side: float) -> Drawing:
    drawn = Drawing(side, 2 * side)
    drawn.cut_around()
    drawn.box(1.2, 1.2, side - 2.4, 2 * side - 2.4, corner=3)
    drawn.path(f"M4 {side}H{side - 4}", "bold")
    for half, face in enumerate(tile):
        drawn.pips(1, half * (side - 1) + 1.5, side - 2, face)
    return drawn


def die_net(cut_out: DieNet) -> Piece:
    """Draw a die's net: a cross, with a tab on one of each two edges that meet.

    Sides three apart end up opposite.
    """
    net, left, top = Drawing(WIDTH, 3 * _DIE + 2 * _TAB + 3), (WIDTH - 4 * _DIE - _TAB) / 2, _TAB + 1
    squares = ((0, 1), (1, 1), (1, 0), (2, 1), (3, 1), (1, 2))
    for (column, row), face in zip(squares, cut_out.sides, strict=True):
        x, y = left + column * _DIE, top + row * _DIE
        if cut_out.numerals and face:
            net.text(x + _DIE / 2, y + _DIE / 2, face, _DIE * 0.6)
            # A die has no upright, and a 6 must not read as a 9.
            net.path(f"M{x + _DIE * 0.32} {y + _DIE * 0.82}h{_DIE * 0.36}", "bold")
        else:
            net.pips(x, y, _DIE, face)
    tab = Drawing(_DIE, _TAB)
    tab.path(f"M0 0L{_TAB} {-_TAB}H{_DIE - _TAB}L{_DIE} 0", "tab")
    tab.path(f"M0 0H{_DIE}", "fold")
    tab.text(_DIE / 2, -_TAB / 2, _("colle"), 3, "note")
    # Each tab's first corner, and the way that its edge runs, clockwise round the net.
    tabs = ((1, 1, 270), (1, 0, 0), (2, 0, 90), (4, 1, 90), (2, 2, 90), (2, 3, 180), (1, 3, 270))
    for column, row, turn in tabs:
        net.place(tab, left + column * _DIE, top + row * _DIE, turn=turn)
    for column, row, across, down in ((1, 1, 1, 0), (1, 2, 1, 0), (1, 1, 0, 1), (2, 1, 0, 1), (3, 1, 0, 1)):
        net.path(f"M{left + column * _DIE} {top + row * _DIE}l{across * _DIE} {down * _DIE}", "fold")
    x, y = left + _DIE, top + _DIE
    net.path(f"M{x} {y}H{left}v{_DIE}H{x}M{x + _DIE} {y}h{2 * _DIE}M{x + _DIE} {y + _DIE}h{2 * _DIE}", "cut")
    hint = _("Découpez le tour, pliez sur les pointillés, et collez les languettes à l’intérieur.")
    if 0 in cut_out.sides:
        hint += " " + _("Sur une face blanche, on relance.")
    title = _("Le dé de 1 à %(faces)s") % {"faces": max(cut_out.sides)}
    return Piece("die", title, hint, ()).of_copies(net, cut_out.copies)


def pawns(cut_out: Pawns) -> Piece:
    """Draw the pawns. Each player's have an animal of their own, since the page has no colours."""
    hint = _("Chacun colorie son animal. Pliez en toit, et collez les deux pieds gris l’un sur l’autre.")
    if cut_out.players * cut_out.each > _PAWNS_ON_A_PAGE * MOST_PAGES:
        return Piece("pawns", _("Les pions"), hint, ())
    drawn = [_pawn(animal) for animal in _ANIMALS[: cut_out.players] for _each in range(cut_out.each)]
    return Piece("pawns", _("Les pions"), hint, in_rows(drawn))


def _pawn(animal: str) -> Drawing:
    half = Drawing(PAWN, _PAWN_HEIGHT + _PAWN_FOOT)
    half.box(0, _PAWN_HEIGHT, PAWN, _PAWN_FOOT, "shade")
    half.picture(f"pictures/{animal}", 1, 5, PAWN - 2)
    half.path(f"M0 {_PAWN_HEIGHT}h{PAWN}", "fold")
    pawn = Drawing(PAWN, 2 * half.height)
    pawn.place(half, 0, half.height)
    pawn.place(half, PAWN, half.height, turn=180)
    pawn.path(f"M0 {half.height}h{PAWN}", "fold")
    pawn.cut_around()
    return pawn


def tokens(cut_out: Tokens) -> Piece:
    """Draw square tokens, so that a few straight cuts free them all."""
    token = Drawing(TOKEN, TOKEN)
    token.cut_around()
    token.disc(TOKEN / 2, TOKEN / 2, TOKEN / 2 - 2)
    token.disc(TOKEN / 2, TOKEN / 2, TOKEN / 2 - 4.5, "thin")
    piece = Piece("tokens", _("Les jetons"), _("Découpez-les en carrés."), (), loose=True)
    return piece.of_copies(token, cut_out.count)


def sample(thing: Supply) -> Drawing:
    """A small picture of something to gather."""
    picture = Drawing(12, 12)
    match thing:
        case "dice":
            picture.die(1, 1, 10, 3)
        case "tiles":
            picture.die(0, 3, 6, 2)
            picture.die(6, 3, 6, 3)
        case "tokens":
            for x, y in ((4, 8), (8, 4.5)):
                picture.disc(x, y, 3.7)
                picture.disc(x, y, 2.3, "thin")
        case "pawns":
            picture.path("M2 11.5L5 4H7L10 11.5Z")
            picture.disc(6, 3.2, 2.6)
        case "boxes":
            picture.path("M0.5 4H11.5L10 10H2Z")
        case "pencils":
            picture.path("M1 11L2 7.5L8.5 1L11 3.5L4.5 10ZM2 7.5L4.5 10")
    return picture
