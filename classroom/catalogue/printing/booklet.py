"""One version's kit as it is printed: its parts, its pages, and the drawings that they share."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from textwrap import wrap

from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from msgspec import structs

from classroom.catalogue.printing import courses, cutting, line_art, mats, slips
from classroom.catalogue.printing.drawing import Drawing
from classroom.catalogue.printing.leaves import Leaf, lay_out
from classroom.catalogue.printing.pieces import KitPart, Piece, character, emblem_of, place
from games.advice.families import name_for_families
from games.engine.boards import Board
from games.engine.game import AnyGame
from games.paper.aids import DiceChart
from games.paper.kit import Kit, kit_of
from games.paper.materials import (
    BlankBoard,
    CutOut,
    DieNet,
    NumberLine,
    Pawns,
    Pot,
    RoundCounter,
    ScoreSheet,
    Tiles,
    Tokens,
    cut_outs_of,
    materials_for,
)
from games.version import Version
from games.widgets.bets import Bets
from games.widgets.boxes import Boxes
from games.widgets.flaps import Flaps
from games.widgets.gauge import Gauge
from games.widgets.hearts import Hearts
from games.widgets.lanes import Lanes
from games.widgets.pigs import Pigs
from games.widgets.piles import Piles
from games.widgets.stairs import Stairs
from games.widgets.strips import Strips
from games.widgets.tally import Tally
from games.widgets.throne import Throne
from games.widgets.track import Track

PARTS = {
    "rules": _("La règle"),
    "card": _("La fiche"),
    "board": _("Plateaux et feuilles"),
    "tiles": _("Les dominos"),
    "die": _("Le dé spécial"),
    "pawns": _("Les pions"),
    "boxes": _("Les coffres et le pot"),
    "tokens": _("Les jetons"),
    "home": _("Pour la maison"),
}
_ALWAYS: tuple[KitPart, ...] = ("rules", "card", "home")
# Each size of type in the style sheet but the smallest: the characters on a line, and the lines with room.
_FRONT_TYPE = (("large", 69, 17), ("medium", 77, 22))
_HOME_TYPE = (("large", 48, 18), ("medium", 53, 19.5))
_LINES_BETWEEN_PARAGRAPHS = 0.4


@dataclass(frozen=True)
class Booklet:
    version: Version
    players: int
    wanted: Collection[str] = tuple(PARTS)
    label: str = ""

    @cached_property
    def game(self) -> AnyGame:
        return self.version.game(self.players)

    @cached_property
    def kit(self) -> Kit:
        return kit_of(self.game)

    @cached_property
    def at_home(self) -> "Booklet":
        """Return the kit for the family's half page, which is for as few players as can play this version."""
        fewest = self.version.tables[0]
        return self if fewest == self.players else Booklet(self.version, fewest)

    @cached_property
    def parts(self) -> list[str]:
        """Return the parts that this kit has."""
        present = {*_ALWAYS, *(piece.part for piece in self.pieces), *(["board"] if self._undrawn else [])}
        return [
            part
            for part in PARTS
            if part in present and (part != "home" or name_for_families(self.version.slug))
        ]

    @cached_property
    def leaves(self) -> list[Leaf]:
        return lay_out(piece for piece in self.pieces if piece.part in self.wanted)

    @property
    def too_large(self) -> list[str]:
        return [piece.title for piece in self.pieces if not piece.rows]

    @property
    def tablets_board(self) -> Board | None:
        """Return the board as the tablets draw it, for a new kind of board that has no drawing here."""
        if not self._undrawn or "board" not in self.wanted:
            return None
        game = self.game
        return structs.replace(game.board(game.start(), 0), widget=self._undrawn.widget)

    @property
    def page_count(self) -> int:
        return (
            len(self.leaves)
            + bool(self.tablets_board)
            + sum(part in self.wanted for part in _ALWAYS if part in self.parts)
        )

    @cached_property
    def model(self) -> Drawing | None:
        """What a family has to copy, if anything."""
        return next((piece.model for piece in self.pieces if piece.model), None)

    @property
    def needs_glue(self) -> bool:
        return bool({"tiles", "die", "pawns"} & {*self.parts})

    @property
    def rules_size(self) -> str:
        rulebook = self.kit.rulebook
        return _type_size(
            (*rulebook.rules, *rulebook.rulings, str(self.version.rules.about.advice)), _FRONT_TYPE
        )

    @property
    def home_size(self) -> str:
        return _type_size(self.kit.rulebook.rules, _HOME_TYPE)

    @property
    def banner(self) -> dict[str, str]:
        """The symbols of the first page's picture, which takes whatever height the rules leave."""
        scene = self.version.rules.scene
        return {"place": line_art.symbol_id(place(scene)), "character": line_art.symbol_id(character(scene))}

    @cached_property
    def emblem(self) -> Drawing:
        return emblem_of(self.version.rules.scene)

    @cached_property
    def to_gather(self) -> list[tuple[Drawing, str]]:
        return [(cutting.sample(thing), words) for thing, words in self.kit.materials.listed()]

    @property
    def symbols(self) -> SafeString:
        scene = self.version.rules.scene
        drawings = (self.at_home.model, *(row for piece in self.pieces for row in piece.rows))
        names = {place(scene), character(scene), *(name for each in drawings if each for name in each.art)}
        return line_art.symbols(names)

    @cached_property
    def _drawn(self) -> list[tuple[CutOut, Piece | None]]:
        cut_outs = cut_outs_of(self.game, materials_for(self.version, self.players))
        return [(cut_out, _piece(cut_out, self.game)) for cut_out in cut_outs]

    @cached_property
    def pieces(self) -> list[Piece]:
        name = str(self.version.rules.about.name)
        drawn = (piece for _cut_out, piece in self._drawn if piece)
        return [replace(piece, game=name, label=self.label, emblem=self.emblem) for piece in drawn]

    @property
    def _undrawn(self) -> BlankBoard | None:
        return next((each for each, piece in self._drawn if isinstance(each, BlankBoard) and not piece), None)


def _type_size(paragraphs: tuple[str, ...], sizes: tuple[tuple[str, int, float], ...]) -> str:
    """Return the largest size of type in which the sentences fit."""
    for size, across, room in sizes:
        if sum(len(wrap(each, across)) + _LINES_BETWEEN_PARAGRAPHS for each in paragraphs) <= room:
            return size
    return "small"


def _piece(cut_out: CutOut, game: AnyGame) -> Piece | None:
    match cut_out:
        case BlankBoard():
            piece = _board(cut_out, game)
            return replace(piece, hint=f"{piece.hint} {cut_out.tip}") if piece and cut_out.tip else piece
        case DiceChart():
            return mats.dice_chart(cut_out)
        case Pot():
            return mats.pot(game.scene)
        case ScoreSheet():
            return slips.score_sheet(cut_out)
        case RoundCounter():
            return slips.round_counter(cut_out)
        case NumberLine():
            return slips.number_line(cut_out)
        case Tiles():
            return cutting.tiles(cut_out)
        case DieNet():
            return cutting.die_net(cut_out)
        case Pawns():
            return cutting.pawns(cut_out)
        case Tokens():
            return cutting.tokens(cut_out)


def _board(board: BlankBoard, game: AnyGame) -> Piece | None:
    match widget := board.widget:
        case Track():
            return courses.track(widget, game.scene)
        case Lanes():
            return courses.lanes(widget, game.scene)
        case Stairs():
            return courses.stairs(widget, game.scene)
        case Boxes():
            return mats.boxes(widget, game.scene)
        case Flaps():
            return mats.flaps(widget, game.scene)
        case Gauge():
            return mats.gauge(widget, game.scene)
        case Bets():
            return mats.bets(widget, game.scene, game.players)
        case Throne():
            return mats.throne(game.scene)
        case Hearts():
            return slips.hearts(widget, game.scene, board.copies)
        case Pigs():
            return slips.pigs(widget, game.scene, board.copies)
        case Strips():
            return slips.strips(widget, game.scene, board.copies)
        case Tally():
            return slips.tally(widget, game.scene, board.copies)
        case Piles():
            return slips.chests(game.scene, board.copies)
    return None
