"""The rules of one version of a game, in a teacher's words, and what its sentences are made with."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy
from msgspec import Struct

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

MOST_ROWS = 16

_UNITS = {
    "tokens": ngettext_lazy("%(count)d jeton", "%(count)d jetons", "count"),
    "points": ngettext_lazy("%(count)d point", "%(count)d points", "count"),
    "dice": ngettext_lazy("%(count)d dé", "%(count)d dés", "count"),
    "tiles": ngettext_lazy("%(count)d domino", "%(count)d dominos", "count"),
    "pawns": ngettext_lazy("%(count)d pion", "%(count)d pions", "count"),
    "rounds": ngettext_lazy("%(count)d tour", "%(count)d tours", "count"),
    "hands": ngettext_lazy("%(count)d manche", "%(count)d manches", "count"),
    "deals": ngettext_lazy("%(count)d donne", "%(count)d donnes", "count"),
    "cells": ngettext_lazy("%(count)d case", "%(count)d cases", "count"),
    "times": ngettext_lazy("%(count)d fois", "%(count)d fois", "count"),
    "lines": ngettext_lazy("%(count)d ligne", "%(count)d lignes", "count"),
    "orders": ngettext_lazy("%(count)d demande", "%(count)d demandes", "count"),
    "pencils": ngettext_lazy("%(count)d crayon", "%(count)d crayons", "count"),
    "markers": ngettext_lazy("%(count)d feutre effaçable", "%(count)d feutres effaçables", "count"),
    "slates": ngettext_lazy("%(count)d ardoise", "%(count)d ardoises", "count"),
    "sleeves": ngettext_lazy("%(count)d pochette transparente", "%(count)d pochettes transparentes", "count"),
    "boxes": ngettext_lazy("%(count)d barquette", "%(count)d barquettes", "count"),
    "cups": ngettext_lazy("%(count)d gobelet", "%(count)d gobelets", "count"),
}


@dataclass(frozen=True)
class Ruling:
    """What Dédo decided where the game's source is silent."""

    text: "StrOrPromise"


Written = Iterator["StrOrPromise | Ruling"]


class Rulebook(Struct, frozen=True):
    """The rules of one version, in the language that was active when they were written."""

    rules: tuple[str, ...]
    rulings: tuple[str, ...]

    @classmethod
    def of(cls, written: Iterable["StrOrPromise | Ruling"]) -> "Rulebook":
        texts = list(written)
        return cls(
            tuple(str(each) for each in texts if not isinstance(each, Ruling)),
            tuple(str(each.text) for each in texts if isinstance(each, Ruling)),
        )


@dataclass(frozen=True)
class Paragraph:
    """Rules as one text, written whenever it is read, like a lazy translation."""

    write: Callable[[], Written]

    def __str__(self) -> str:
        return " ".join(Rulebook.of(self.write()).rules)


def many(count: int, unit: str) -> str:
    """Return a number with its noun, such as « 1 jeton » or « 3 jetons »."""
    return _UNITS[unit] % {"count": count}


def listed(things: Iterable[object]) -> str:
    """Return the items as a phrase, such as « 10, 20 et 30 »."""
    *others, last = map(str, things)
    return _("%(others)s et %(last)s") % {"others": ", ".join(others), "last": last} if others else last


def numbered(label: "StrOrPromise", count: int) -> tuple[str, ...]:
    """The rows of a score sheet, such as « Manche 1 ». A sheet that would pass a page is printed again."""
    return tuple(f"{label} {number}" for number in range(1, min(count, MOST_ROWS) + 1))
