"""What to gather for one table, and what to print and cut out."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from games.engine.boards import Widget
from games.engine.game import AnyGame
from games.engine.moves import Tile, tile_text
from games.engine.rulebook import many
from games.paper.aids import DiceChart, chart_for, round_of, scoring_tip, tip_for
from games.rehearsal import Rehearsal, rehearse
from games.version import Version
from games.widgets.bets import Bets
from games.widgets.boxes import Boxes
from games.widgets.chain import Chain
from games.widgets.flaps import Flaps
from games.widgets.gauge import Gauge
from games.widgets.hearts import Hearts
from games.widgets.lanes import Lanes
from games.widgets.pigs import Pigs
from games.widgets.piles import Piles
from games.widgets.sheet import Sheet
from games.widgets.stairs import Stairs
from games.widgets.strips import Strips
from games.widgets.tally import Tally
from games.widgets.throne import Throne
from games.widgets.throws import Throws
from games.widgets.totals import Totals
from games.widgets.track import Track

SIDES_OF_A_DIE = 6
# Where the most that a supply can be asked for is not known, it is this many times the most that was seen.
_MARGIN = 2

_WRITTEN_ON = (Hearts, Pigs, Strips, Tally)
_ONE_EACH = (*_WRITTEN_ON, Piles)
_SHARED = (Bets, Boxes, Flaps, Gauge, Lanes, Stairs, Throne, Track)
_NOT_A_BOARD = (Chain, Sheet, Throws, Totals)
MOST_COVERED = 10
"""Of the boxes in a row that are drawn large enough for a token."""

Supply = Literal[
    "dice", "cups", "tiles", "tokens", "boxes", "pawns", "pencils", "markers", "slates", "sleeves"
]
Marking = Literal["pencils", "markers", "tokens", "slates"]
"""What a table keeps track of its game with. Only pencils use up a sheet."""


class Thing(NamedTuple):
    """One kind of thing to gather."""

    supply: Supply
    faces: int = 0
    numerals: bool = False
    tiles: tuple[Tile, ...] = ()
    """The set, in which dominoes are gathered."""

    def in_words(self, count: int) -> str:
        things = many(count, self.supply)
        if self.supply == "dice":
            dice = (
                _("%(dice)s à chiffres, de 1 à %(faces)s")
                if self.numerals
                else _("%(dice)s de 1 à %(faces)s")
            )
            return dice % {"dice": things, "faces": self.faces}
        if not self.tiles:
            return things
        sets, size = count // len(self.tiles), many(len(self.tiles), "tiles")
        tiles = _("%(tiles)s, du %(lowest)s au %(highest)s") % {
            "tiles": size,
            "lowest": tile_text(min(self.tiles)),
            "highest": tile_text(max(self.tiles)),
        }
        return tiles if sets == 1 else _("%(sets)d jeux de %(tiles)s") % {"sets": sets, "tiles": tiles}


class Materials(Struct, frozen=True):
    """What one table needs, in amounts that hardly ever run out."""

    dice: int
    faces: int
    """The largest number on a die; 0 with no dice."""
    tokens: int
    pawns_each: int
    """For each player, in a colour of their own."""
    tiles: tuple[Tile, ...]
    pencils: int
    numerals: bool = False
    """Whether the dice show numerals."""
    cup: bool = False
    """Whether it takes a cup to cover a die."""
    boxes: int = 0
    """To hold each player's tokens, or the pot."""
    marking: Marking = "pencils"
    """What stands in for its `pencils`."""

    def in_words(self) -> tuple[str, ...]:
        return tuple(words for _supply, words in self.listed())

    def listed(self) -> Iterator[tuple[Supply, str]]:
        """Yield each thing in words, with the pawns of one player."""
        for thing, count in self.counted(players=1).items():
            words = thing.in_words(count)
            if thing.supply == "dice" and self.cup:
                words = _("%(dice)s, et un gobelet") % {"dice": words}
            if thing.supply == "pawns":
                words = _("%(pawns)s par joueur, chacun sa couleur") % {"pawns": words}
            if thing.supply != "cups":
                yield thing.supply, words

    def counted(self, players: int) -> Counter[Thing]:
        """Return the table's things, which can be added to those of other tables."""
        writing = Counter({Thing(self.marking): self.pencils})
        things = Counter(
            {
                Thing("dice", self.faces, self.numerals): self.dice,
                Thing("cups"): int(self.cup),
                Thing("tiles", tiles=self.tiles): len(self.tiles),
                Thing("tokens"): self.tokens,
                Thing("boxes"): self.boxes,
                Thing("pawns"): self.pawns_each * players,
            }
        )
        return things + writing


class BlankBoard(Struct, frozen=True, tag=True):
    widget: Widget
    copies: int
    personal: bool
    """Each copy is one player's: only the part of seat 0 is to be drawn."""
    tip: str = ""


class Pot(Struct, frozen=True, tag=True):
    """A place for the tokens that are nobody's."""


class ScoreSheet(Struct, frozen=True, tag=True):
    rows: tuple[str, ...]
    columns: int
    """One for each player, under a place for their name."""
    pictures: tuple[tuple[int, ...], ...] = ()
    """The dice that stand for each of the first rows. 0 is a blank die."""
    tip: str = ""


class NumberLine(Struct, frozen=True, tag=True):
    """A line up to a total that must not be passed, on which a child keeps their own total."""

    last: int


class RoundCounter(Struct, frozen=True, tag=True):
    """Boxes to tick, so that everyone sees the end coming."""

    rounds: int
    when: str
    """To tick one."""


class Tiles(Struct, frozen=True, tag=True):
    tiles: tuple[Tile, ...]


class Tokens(Struct, frozen=True, tag=True):
    """Tokens to cut out, which may be far more than a page holds."""

    count: int


class Pawns(Struct, frozen=True, tag=True):
    players: int
    each: int


class DieNet(Struct, frozen=True, tag=True):
    sides: tuple[int, ...]
    """The number on each of the six. 0 is a blank side, which is thrown again."""
    copies: int
    numerals: bool = False


CutOut = (
    BlankBoard | DiceChart | Pot | ScoreSheet | NumberLine | RoundCounter | Tiles | Tokens | Pawns | DieNet
)


def materials_of(game: AnyGame, seen: Rehearsal) -> Materials:
    widget = game.blank_widget()
    pawns = sum(widget.lanes[0]) if isinstance(widget, Lanes) else int(isinstance(widget, Stairs | Track))
    # A token covers each flap that is shut.
    tokens = widget.count if isinstance(widget, Flaps) else _tokens(game, seen)
    writes = bool(_score_rows(game) or rounds_to_count(game))
    pencils = game.players if isinstance(widget, _WRITTEN_ON) else int(writes)
    boxes = game.players if isinstance(widget, Piles) else int(_has_a_pot(widget))
    return Materials(
        seen.dice, seen.faces, tokens, pawns, seen.tiles, pencils, game.numerals, game.covered, boxes
    )


@lru_cache(maxsize=512)
def materials_for(version: Version, players: int) -> Materials:
    """Return what a table needs, rehearsing its game only the first time."""
    game = version.game(players)
    return materials_of(game, rehearse(game))


def lesson_materials(version: Version, players: int, *, with_adult: bool, sleeves: bool | None) -> Materials:
    """Return what a table needs for a whole lesson, in which an adult may bring in the next step's rule."""
    game, materials = version.game(players), materials_for(version, players)
    change = next_step(version, players) if with_adult else None
    marking = marking_of(game, sleeves=sleeves)
    if marking == "tokens":
        materials = replace(materials, tokens=materials.tokens + players * _places_to_cover(game), pencils=0)
    return replace(materials, cup=materials.cup or bool(change and change.covered), marking=marking)


def marking_of(game: AnyGame, *, sleeves: bool | None) -> Marking:
    """Return how a class that has `sleeves`, or has none, plays game after game on the same sheets.

    None stands for a kit, whose sheets are written on.
    """
    widget = game.blank_widget()
    if sleeves is None:
        return "pencils"
    if not (isinstance(widget, _WRITTEN_ON) or _score_rows(game)):
        return "slates" if rounds_to_count(game) else "pencils"
    if sleeves:
        return "markers"
    if _places_to_cover(game):
        return "tokens"
    return "pencils" if isinstance(widget, (*_WRITTEN_ON, Sheet)) else "slates"


@lru_cache(maxsize=512)
def uses_up_sheets(version: Version) -> bool:
    """Tell whether, with no sleeves, every game played takes new sheets."""
    game = version.game(version.tables[0])
    is_written_on = isinstance(game.blank_widget(), (*_WRITTEN_ON, Sheet))
    return is_written_on and marking_of(game, sleeves=False) == "pencils"


def rounds_to_count(game: AnyGame) -> int:
    """Return how many rounds need a counter, or 0. A score sheet counts them by itself."""
    rounds = getattr(game, "rounds", None)
    return rounds if isinstance(rounds, int) and rounds > 1 and not _score_rows(game) else 0


def _places_to_cover(game: AnyGame) -> int:
    """Return the most tokens that a player lays on a slip in place of crosses, or 0 if they will not do."""
    match game.blank_widget():
        case Hearts(parts=parts):
            return parts * getattr(game, "hearts", 1)
        case Strips(goal=goal):
            return goal
        case Tally(goal=goal) if goal <= MOST_COVERED:
            return goal
    return 0


@lru_cache(maxsize=512)
def next_step(version: Version, players: int) -> AnyGame | None:
    """Return the next step's game, if it only adds one rule, and needs no other board and no other dice."""
    harder, game = version.harder, version.game(players)
    if harder is None or players not in harder.tables or version.rules.about.change:
        return None
    other = harder.game(players)
    before, after = set(game.rulebook().rules), set(other.rulebook().rules)
    same_things = other.numerals == game.numerals and other.blank_widget() == game.blank_widget()
    return other if same_things and before < after and len(after - before) == 1 else None


def cut_outs_of(game: AnyGame, materials: Materials) -> Iterator[CutOut]:
    widget = game.blank_widget()
    if isinstance(widget, _ONE_EACH):
        hearts = getattr(game, "hearts", 1) if isinstance(widget, Hearts) else 1
        yield BlankBoard(widget, game.players * hearts, personal=True, tip=tip_for(game))
    elif widget and (isinstance(widget, _SHARED) or (game.paper and not isinstance(widget, _NOT_A_BOARD))):
        yield BlankBoard(widget, 1, personal=False, tip=tip_for(game))
    if chart := chart_for(game):
        yield chart
    if _has_a_pot(widget):
        yield Pot()
    if rows := _score_rows(game):
        pictures = tuple(entry.dice for entry in widget.entries) if isinstance(widget, Sheet) else ()
        yield ScoreSheet(rows, game.players, pictures, scoring_tip(game))
    if isinstance(widget, Totals) and widget.goal:
        yield NumberLine(widget.goal)
    if rounds := rounds_to_count(game):
        yield RoundCounter(rounds, round_of(game))
    if materials.tiles:
        yield Tiles(materials.tiles)
    if 0 < materials.faces < SIDES_OF_A_DIE or materials.numerals:
        numbers = tuple(range(1, materials.faces + 1)) * (SIDES_OF_A_DIE // materials.faces)
        yield DieNet(numbers + (0,) * (SIDES_OF_A_DIE - len(numbers)), materials.dice, materials.numerals)
    if materials.pawns_each:
        yield Pawns(game.players, materials.pawns_each)
    if materials.tokens:
        yield Tokens(materials.tokens)


def _has_a_pot(widget: Widget | None) -> bool:
    return isinstance(widget, Throws | Totals) and widget.pot is not None


def _tokens(game: AnyGame, seen: Rehearsal) -> int:
    start = game.start()
    dealt = sum(start.scores) + sum(start.pots)
    if game.scored_in != "tokens":
        return 0
    if (supply := game.most_tokens()) is not None:
        return dealt + supply
    return dealt + (seen.tokens - dealt) * _MARGIN


def _score_rows(game: AnyGame) -> tuple[str, ...]:
    """Return the score rows that the game names, or else those of its board, if that is a sheet."""
    rows, widget = game.score_rows(), game.blank_widget()
    if not rows and isinstance(widget, Sheet):
        rows = (*(entry.label for entry in widget.entries), _("Total"))
    return tuple(map(str, rows))
