"""What one activity needs on its tables: things to gather, and printed pieces."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from classroom.catalogue.printing import cutting
from classroom.catalogue.printing.booklet import Booklet
from classroom.catalogue.printing.pieces import Piece
from classroom.catalogue.printing.stock import Stock, key_of, replaces, usual_stock
from classroom.classes.periods import monday_of
from classroom.planning.models import Activity
from classroom.planning.plan import Plan
from games.engine.rulebook import listed
from games.paper.lesson import shares_of
from games.paper.materials import SIDES_OF_A_DIE, DieNet, Thing, Tokens, lesson_materials, materials_for
from games.paper.moments import sample_of
from games.paper.seating import Tables
from games.version import Version


@dataclass(frozen=True)
class Equipment:
    tables: Tables
    things: Counter[Thing]
    pieces: dict[str, Piece]
    """By their names in the class's stock."""
    copies: Counter[str]
    """Of the pieces that serve again."""
    used_up: Counter[str]
    """Of those that are written on in pencil."""

    @classmethod
    def of(cls, plan: Plan, activity: Activity) -> "Equipment":
        """Return what a game needs for all its pupils or, at the tablets' place, for those who have none."""
        stock, week = usual_stock(plan.school_class), monday_of(activity.day or plan.today)
        pupils, version = activity.pupils, activity.version
        if activity.place == "tablets":
            pupils = [pupil for pupil in pupils if not plan.week.may_use(pupil, "tablets")]
        tables = [it for it in activity.tables(pupils) if it] if activity.kind == "game" else []
        needed = cls(tuple(map(len, tables)), Counter(), {}, Counter(), Counter())
        for table in tables:
            assert version
            players = version.players_for(len(table))
            with_adult, sleeves = activity.place not in {"alone", "tablets"}, bool(stock["sleeves"])
            materials = lesson_materials(version, players, with_adult=with_adult, sleeves=sleeves)
            needed.things.update(materials.counted(players))
            marking = materials.marking
            for piece in _pieces(version, players, materials.tokens, get_language()):
                if replaces(stock, piece.part) or (piece.written_on and marking == "slates"):
                    continue
                if piece.written_on and marking == "pencils":
                    key = key_of(piece.key, week)
                    needed.used_up[key] += piece.copies * _games_in(plan.week.minutes, version, players)
                else:
                    key = piece.key
                    needed.copies[key] += piece.copies
                    is_in_a_sleeve = piece.written_on and marking == "markers"
                    needed.things.update([Thing("sleeves")] * piece.copies * is_in_a_sleeve)
                needed.pieces[key] = piece
        return needed

    def in_words(self) -> str:
        """Return the things to gather, less the sleeves, which go with their boards."""
        things = ", ".join(it.in_words(count) for it, count in self.things.items() if it.supply != "sleeves")
        words = {"sizes": listed(self.tables) if self.tables else "", "things": things}
        return _("Tables de %(sizes)s : %(things)s") % words if len(self.tables) > 1 else things

    def boards(self, stock: Stock, *, printed: bool) -> str:
        """Return the names of the boards of which the class has enough, or of the others."""
        needed = self.copies + self.used_up
        own = (it for key, it in self.pieces.items() if (stock.get(key, 0) >= needed[key]) == printed)
        return ", ".join(dict.fromkeys(each.title.lower() for each in own))


@lru_cache(maxsize=256)
def _pieces(version: Version, players: int, tokens: int, _language: str) -> list[Piece]:
    """Return all that can be printed for a table. Tokens, dice and dominoes serve any game, and name none."""
    drawn, materials = Booklet(version, players, label=version.label).pieces, materials_for(version, players)
    pieces = [each for each in drawn if each.rows and not each.dispensable and each.part != "tokens"]
    if tokens:
        pieces.append(cutting.tokens(Tokens(tokens)))
    if materials.faces == SIDES_OF_A_DIE and not materials.numerals:
        pieces.append(cutting.die_net(DieNet(tuple(range(1, SIDES_OF_A_DIE + 1)), materials.dice)))
    return [it if it.part == "board" else replace(it, game="", label="", emblem=None) for it in pieces]


def _games_in(minutes: int, version: Version, players: int) -> int:
    """Return the most games that a fiche has a table play in an atelier."""
    _showing, playing, _talking, again, _closing = shares_of(minutes, known=True, talks=False)
    return ceil((playing + again) / (sample_of(version, players).minutes + 1))
