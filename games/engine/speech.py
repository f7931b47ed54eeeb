"""The register of every sentence that a child can hear, so that each can have its clip.

Children are spoken to in French whatever the teacher's language, so these sentences are not translated.
"""

from collections.abc import Callable, Iterable
from itertools import product
from typing import ParamSpec

P = ParamSpec("P")

LARGEST_SPOKEN = 100

_lines: set[str] = set()

_UNITS = (
    *("zéro", "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf"),
    *("dix", "onze", "douze", "treize", "quatorze", "quinze", "seize"),
)
_TENS = {10: "dix", 20: "vingt", 30: "trente", 40: "quarante", 50: "cinquante", 60: "soixante"}


def line(text: str) -> str:
    """Register a sentence. Call it at import, never while playing."""
    _lines.add(text)
    return text


def lines(*domains: Iterable[object]) -> Callable[[Callable[P, str]], Callable[P, str]]:
    """Register what a function says for every combination of its arguments, one domain for each."""

    def register(say: Callable[P, str]) -> Callable[P, str]:
        any_say: Callable[..., str] = say
        _lines.update(any_say(*args) for args in product(*domains))
        return say

    return register


def registered() -> frozenset[str]:
    """The sentences of the modules imported so far."""
    return frozenset(_lines)


def words(number: int) -> str:
    """A number from 0 to 100, in French words."""
    if number < len(_UNITS):
        return _UNITS[number]
    if number == LARGEST_SPOKEN:
        return "cent"
    if number >= 80:
        return "quatre-vingts" if number == 80 else f"quatre-vingt-{words(number - 80)}"
    tens = min(number // 10 * 10, 60)
    rest = number - tens
    if rest == 0:
        return _TENS[tens]
    return f"{_TENS[tens]}{' et ' if rest in {1, 11} else '-'}{words(rest)}"


@lines(range(LARGEST_SPOKEN + 1))
def number_alone(number: int) -> str:
    return f"{words(number).capitalize()}."
