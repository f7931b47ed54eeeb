"""A week's fiches, boards and things to gather, less what the class already has."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import TypeVar

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from classroom.catalogue.fiches.sheet import LEADERS, Fiche, leader_at
from classroom.catalogue.printing import line_art
from classroom.catalogue.printing.leaves import Leaf, lay_out
from classroom.catalogue.printing.pieces import SHEET_HEIGHT, Piece
from classroom.catalogue.printing.stock import SUPPLIES, Stock, key_of
from classroom.planning.pages.fiches import content_of
from classroom.planning.pages.shown import ShownActivity
from games.counting.skills import SKILLS
from games.paper.materials import SIDES_OF_A_DIE, Thing

T = TypeVar("T")
_A_BOX = 100
"""Of tokens. A class may well have no more."""


@dataclass(frozen=True)
class Printable:
    key: str
    content: ShownActivity | Piece
    """An activity stands for its fiche, which is written only if it is printed."""
    needed: int
    had: int

    @property
    def missing(self) -> int:
        return max(0, self.needed - self.had)

    @property
    def game(self) -> str:
        return self.content.game if isinstance(self.content, Piece) else self.content.title

    @property
    def step(self) -> str:
        if isinstance(self.content, Piece):
            return self.content.label
        return self.content.activity.version.label if self.content.activity.version else ""

    @property
    def name(self) -> str:
        """What tells it from its version's other sheets."""
        if isinstance(self.content, Piece):
            return self.content.title + f" × {self.needed}" * (self.needed > 1)
        return _("La fiche « %(leader)s »") % {"leader": LEADERS[leader_at(self.content.activity.place)]}

    @property
    def skill(self) -> str:
        """What tells an adult's fiche from another of the same version."""
        activity = None if isinstance(self.content, Piece) else self.content.activity
        need = activity.need if activity and activity.place != "alone" else None
        return str(SKILLS[need.skill].short) if need else ""


class Job:
    """`week` has all of a week's activities. Unless `whole`, nothing is printed for those that are over."""

    def __init__(self, week: Sequence[ShownActivity], stock: Stock, *, whole: bool = False) -> None:
        self.stock = stock
        self._week = [each for each in week if not each.activity.is_put_off]
        self.to_come = [each for each in self._week if whole or not (each.activity.is_done or each.is_missed)]

    @property
    def stock_after(self) -> Stock:
        """The counts to remember once it is printed."""
        return {name: self.stock[name] for name in SUPPLIES} | {it.key: it.needed for it in self.to_print}

    @cached_property
    def printables(self) -> list[Printable]:
        """All that the week needs, by game, whether or not it has been printed."""
        found = [Printable(key, it, count, self.stock.get(key, 0)) for key, it, count in self._needed()]
        return sorted(found, key=lambda each: (not each.game, each.game, each.step))

    @cached_property
    def to_print(self) -> list[Printable]:
        return [each for each in self.printables if each.missing]

    @cached_property
    def things(self) -> list[str]:
        """What to gather, each once, in the largest amount that is in use at one time."""
        most = self._at_once(lambda each: each.equipment.things)
        things = [it.in_words(most[it]) for it in sorted(most, key=lambda it: (it.supply != "dice", it))]
        for each in (it for it in self.to_come if it.activity.kind == "exercise"):
            things += (it[:1].lower() + it[1:] for it in re.split(r", | · ", each.materials))
        return _largest_of_each(things)

    @property
    def tips(self) -> Iterator[str]:
        """How the class's own supplies stand in for what is not printed."""
        things = {thing for each in self.to_come for thing in each.equipment.things}
        if self.stock["dice"] and any(it.numerals or 0 < it.faces < SIDES_OF_A_DIE for it in things):
            yield _("Des gommettes sur un dé ordinaire en font un dé de 1 à 3, ou à chiffres.")
        if self.stock["tokens"] and self._at_once(lambda it: it.equipment.things)[Thing("tokens")] > _A_BOX:
            yield _("Bouchons, cubes ou grosses pâtes peuvent servir de jetons.")
            yield _("S’il en manque, faites des parties plus courtes.")
        if Thing("sleeves") in things:
            yield _("Glissez dans les pochettes les feuilles où l’on écrit : elles resserviront.")

    @property
    def left_out(self) -> list[str]:
        """For each game, what has been printed before and is to be taken out again."""
        names = defaultdict(list)
        for each in (it for it in self.printables if it.had):
            names[each.game].append(each.name[:1].lower() + each.name[1:])
        return [
            f"{game} ({', '.join(dict.fromkeys(its))})" if game else ", ".join(its)
            for game, its in names.items()
        ]

    @cached_property
    def leaves(self) -> list[tuple[list[Fiche], Leaf]]:
        """The sheets after the journal, each with its fiches. Boards fill a half that a fiche leaves."""
        led = (each.content.fiche for each in self.to_print if isinstance(each.content, ShownActivity))
        fiches = [each for each in led if each]
        halves = [each for each in fiches if each.is_half]
        sheets = [[each] for each in fiches if not each.is_half]
        sheets += [halves[first : first + 2] for first in range(0, len(halves), 2)]
        taken = [sum(SHEET_HEIGHT / (1 + it.is_half) for it in its) for its in sheets]
        pieces = [it.content.times(it.missing) for it in self.to_print if isinstance(it.content, Piece)]

        def laid_out(order: int) -> list[Leaf]:
            pieces.sort(key=lambda it: (it.part == "tokens", not it.wide, order * it.rows[0].height))
            return lay_out(pieces, [Leaf(False, taken=each) for each in taken])

        # Tall pieces first usually pack best, but low ones may fill a half sheet that a tall one would waste.
        leaves = min(map(laid_out, (-1, 1)), key=len)
        return list(zip([*sheets, *([] for _leaf in leaves[len(sheets) :])], leaves, strict=True))

    @property
    def symbols(self) -> SafeString:
        pieces = [each.content for each in self.to_print if isinstance(each.content, Piece)]
        drawings = (drawing for each in pieces for drawing in (each.emblem, *each.rows) if drawing)
        return line_art.symbols(name for drawing in drawings for name in drawing.art)

    def _needed(self) -> Iterator[tuple[str, ShownActivity | Piece, int]]:
        fiches: dict[str, ShownActivity] = {}
        for each in (it for it in self.to_come if not it.is_in_journal):
            # An exercise's fiche has one group's numbers.
            own = each.title, each.aim, each.sections, leader_at(each.activity.place)
            fiches.setdefault(key_of(content_of(each.activity) if each.activity.version else own), each)
        yield from ((key, fiche, 1) for key, fiche in fiches.items())
        at_once = self._at_once(lambda each: each.equipment.copies)
        # The stock counts the sheets of the whole week, those already used up included.
        used_up = sum((each.equipment.used_up for each in self._week), Counter[str]())
        pieces = {key: piece for each in self.to_come for key, piece in each.equipment.pieces.items()}
        yield from ((key, piece, used_up[key] + at_once[key]) for key, piece in pieces.items())

    def _at_once(self, counted: Callable[[ShownActivity], Counter[T]]) -> Counter[T]:
        """Return the most that is in use at one time. A day's ateliers run together, and the rest apart."""
        times: dict[object, Counter[T]] = defaultdict(Counter)
        for each in self.to_come:
            times[each.activity.day, each.is_atelier or each.activity.place].update(counted(each))
        return reduce(or_, times.values(), Counter())


def _largest_of_each(things: Sequence[str]) -> list[str]:
    """Return things such as « 12 jetons » and « 20 jetons » once, with the larger number."""
    largest: dict[str, tuple[int, str]] = {}
    for thing in things:
        number, _space, name = thing.partition(" ") if thing[:1].isdecimal() else ("0", "", thing)
        singular = re.sub(r"s\b", "", name)
        largest[singular] = max(largest.get(singular, (0, "")), (int(number), thing))
    return [thing for _number, thing in largest.values()]
