"""Questions that an adult asks with real things: one for any skill at any number, always in a hard form."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Literal

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from msgspec import Struct

from games.counting.mistakes import PATTERNS
from games.counting.robot_questions import nearest_number
from games.counting.skills import Section, Skill

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_FEW = 3
_HANDFUL = 6
_MOST_IN_HEAPS = 10
_MOST_WRONG_ANSWERS = 5

WrongAnswer = int | Literal["all"]
"""What a pupil answered in place of the right number: another one, or the whole heap."""


class SpokenQuestion(Struct, frozen=True, array_like=True):
    """A question that an adult asks.

    The first five fields are as in a `tasks.Question`. Printed grids store it, so no field may move.
    """

    skill: Skill
    form: str
    number: int
    choices: int
    expected: int
    operands: tuple[int, ...]
    """The numbers in its sentence."""

    @property
    def sentence(self) -> str:
        return self._script.sentence(self.operands[0]) % self._numbers

    @property
    def short(self) -> str:
        """The question in a few words, for a cell of a grid."""
        return str(self._script.short) % self._numbers

    @property
    def tip(self) -> str:
        """How to ask it so that it needs number."""
        return str(self._script.tip)

    @property
    def wrong_answers(self) -> list[WrongAnswer]:
        """Return the wrong answers that an adult notes in one tap: known mistakes, then the nearest."""
        right = self.expected
        if self.skill == "compare":
            return [*sorted(set(self.operands) - {right})]
        typical = self.operands if self.skill == "add" else (15 - right,) if self._is_six_or_nine else ()
        heap: list[WrongAnswer] = ["all"] if self.skill == "give" else []
        near = (right - 1, right + 1, right - 2, right + 2, right + 3)
        numbers = [it for it in dict.fromkeys((*typical, *near)) if it > 0 and it != right]
        return [*sorted(numbers[: _MOST_WRONG_ANSWERS - len(heap)]), *heap]

    @property
    def offered(self) -> tuple[int, ...]:
        """Its right and wrong answers as rising numbers. The whole heap stands one past the others."""
        numbers = sorted([self.expected, *(it for it in self.wrong_answers if it != "all")])
        return (*numbers, numbers[-1] + 1) if "all" in self.wrong_answers else tuple(numbers)

    @property
    def _is_six_or_nine(self) -> bool:
        return PATTERNS["six-nine"].bears_on(self.skill, self.expected)

    @property
    def _script(self) -> "_Script":
        return _NUMERALS if self.form == "numerals" else _SCRIPTS[self.skill]

    @property
    def _numbers(self) -> dict[str, int | str]:
        *first, last = self.operands
        listed = _("%(first)s et %(last)d") % {"first": ", ".join(map(str, first)), "last": last}
        return {"n": self.operands[0], "m": last, "whole": self.number, "all": listed}


@dataclass(frozen=True)
class _Script:
    form: str
    sentence: Callable[[int], str]
    """Given its first number, with which it must agree."""
    short: "StrOrPromise"
    tip: "StrOrPromise"


_SCRIPTS: dict[Skill, _Script] = {
    "recognise": _Script(
        "fingers",
        lambda _n: _("Montrez un instant le %(n)d du dé : « Montre autant de doigts. »"),
        gettext_lazy("Le %(n)d du dé"),
        gettext_lazy("Cachez le dé avant que l’enfant ait pu compter."),
    ),
    "count": _Script(
        "scattered",
        lambda n: ngettext(
            "Posez %(n)d jeton : « Combien y en a-t-il ? »",
            "Posez %(n)d jetons en vrac : « Combien y en a-t-il ? »",
            n,
        ),
        gettext_lazy("Compter %(n)d"),
        gettext_lazy("L’enfant doit dire le total, pas seulement réciter."),
    ),
    "give": _Script(
        "named",
        lambda n: ngettext("« Donne-moi %(n)d jeton. »", "« Donne-moi %(n)d jetons. »", n),
        gettext_lazy("Donner %(n)d"),
        gettext_lazy("Dans un gros tas, sans montrer ni dé ni doigts."),
    ),
    "match": _Script(
        "rearranged",
        lambda n: ngettext(
            "Posez %(n)d jeton : « Trouve autant de points sur le dé. »",
            "Posez %(n)d jetons en vrac : « Trouve autant de points sur le dé. »",
            n,
        ),
        gettext_lazy("Autant que %(n)d"),
        gettext_lazy("Ne dites pas le nombre."),
    ),
    "digit": _Script(
        "quantity",
        lambda _n: _("Écrivez %(n)d : « Donne-moi autant de jetons. »"),
        gettext_lazy("Lire %(n)d"),
        gettext_lazy("Ne dites pas le nombre."),
    ),
    "sequence": _Script(
        "after",
        lambda _n: _("« Quel nombre vient après %(n)d ? »"),
        gettext_lazy("Après %(n)d"),
        gettext_lazy("Sans bande numérique, et sans commencer la comptine."),
    ),
    "compare": _Script(
        "spread",
        lambda _n: _("Faites des tas de %(all)s jetons : « Où y en a-t-il le plus ? »"),
        gettext_lazy("Tas de %(all)s"),
        gettext_lazy("Serrez le plus gros tas, et étalez le reste."),
    ),
    "track": _Script(
        "named",
        lambda _n: _("Mettez un pion sur la case %(n)d : « Avance de %(m)d. »"),
        gettext_lazy("Case %(n)d, avancer de %(m)d"),
        gettext_lazy("Dites le nombre, sans montrer de dé."),
    ),
    "add": _Script(
        "count-on",
        lambda n: ngettext(
            "Cachez %(n)d jeton, posez-en %(m)d à côté : « Combien en tout ? »",
            "Cachez %(n)d jetons, posez-en %(m)d à côté : « Combien en tout ? »",
            n,
        ),
        gettext_lazy("%(n)d et encore %(m)d"),
        gettext_lazy("Dites combien vous en cachez."),
    ),
    "decompose": _Script(
        "hidden",
        lambda _n: _("Montrez %(n)d jetons, cachez-en %(m)d : « Combien sont cachés ? »"),
        gettext_lazy("Sur %(n)d, en cacher %(m)d"),
        gettext_lazy("Comptez-les d’abord ensemble, puis faites fermer les yeux."),
    ),
    "subtract": _Script(
        "hidden",
        lambda _n: _("Mettez %(n)d jetons dans une boîte, retirez-en %(m)d : « Combien en reste-t-il ? »"),
        gettext_lazy("De %(n)d, retirer %(m)d"),
        gettext_lazy("Dites les deux nombres, et gardez la boîte fermée."),
    ),
    "rank": _Script(
        "line",
        lambda n: ngettext(
            "Faites une file de %(m)d pions : « Montre le %(n)der. »",
            "Faites une file de %(m)d pions : « Montre le %(n)de. »",
            n,
        ),
        gettext_lazy("Rang %(n)d sur %(m)d"),
        gettext_lazy("Montrez de quel côté est l’arrivée."),
    ),
    "share": _Script(
        "heap",
        lambda _n: _("« Partage ces %(n)d jetons entre %(m)d assiettes. »"),
        gettext_lazy("Partager %(n)d en %(m)d"),
        gettext_lazy("Il en faut autant dans chacune."),
    ),
    "groups": _Script(
        "hidden",
        lambda n: ngettext(
            "Cachez %(n)d jeton dans chacune de %(m)d boîtes : « Combien en tout ? »",
            "Cachez %(n)d jetons dans chacune de %(m)d boîtes : « Combien en tout ? »",
            n,
        ),
        gettext_lazy("%(m)d boîtes de %(n)d"),
        gettext_lazy("N’ouvrez qu’une boîte, et dites que toutes sont pareilles."),
    ),
    "problem": _Script(
        "added",
        lambda n: ngettext(
            "Montrez %(n)d jeton, ajoutez-en %(m)d en secret : « Combien en ai-je ajouté ? »",
            "Montrez %(n)d jetons, ajoutez-en %(m)d en secret : « Combien en ai-je ajouté ? »",
            n,
        ),
        gettext_lazy("De %(n)d à %(whole)d"),
        gettext_lazy("Mélangez-les, puis laissez l’enfant compter le tout."),
    ),
}
_NUMERALS = _Script(
    "numerals",
    lambda _n: _("Écrivez %(all)s : « Montre le plus grand nombre. »"),
    gettext_lazy("Écrire %(all)s"),
    gettext_lazy("Ne lisez pas les nombres."),
)


def spoken_question(skill: Skill, near: int, section: Section, rng: Random) -> SpokenQuestion:
    """Return a question at the nearest number that the skill can be asked at."""
    number = nearest_number(skill, near)
    if skill == "compare":
        return _comparison(number, section, rng)
    if skill == "share" and not _parts(number):
        number -= 1
    expected, operands = _worked_out(skill, number, section, rng)
    # Nothing is offered, but a child who guesses keeps to familiar numbers.
    choices = _FEW if number <= _FEW else _HANDFUL
    return SpokenQuestion(skill, _SCRIPTS[skill].form, number, choices, expected, operands)


def _worked_out(skill: Skill, number: int, section: Section, rng: Random) -> tuple[int, tuple[int, ...]]:
    """Return the answer, and the operands."""
    few = rng.randint(1, max(1, min(number // 2, 4 if section == "GS" else 2)))
    parts = rng.choice(_parts(number) or [1])
    by_skill: dict[Skill, tuple[int, tuple[int, ...]]] = {
        "sequence": (number, (number - 1,)),
        "track": (number, (number - few, few)),
        "add": (number, (number - few, few)),
        "decompose": (few, (number, few)),
        "subtract": (number - few, (number, few)),
        "rank": (number, (number, max(number + 2, 5))),
        "share": (number // parts, (number, parts)),
        "groups": (number, (number // parts, parts)),
        "problem": (few, (number - few, few)),
    }
    return by_skill.get(skill, (number, (number,)))


def _parts(number: int) -> list[int]:
    """Return into how many equal parts it goes. Parts of one are a last resort."""
    even = [count for count in (2, 3, 4) if number % count == 0]
    return [count for count in even if count < number] or even


def _comparison(number: int, section: Section, rng: Random) -> SpokenQuestion:
    """Return a comparison of three, against luck. Large heaps take long to lay out, so they go in twos."""
    written = section == "GS" and number > _MOST_IN_HEAPS
    largest_other = number // 2 if section == "PS" and number > _FEW else number - 1
    others = [largest_other, max(1, largest_other - 1)][: 2 if written or number <= _MOST_IN_HEAPS else 1]
    amounts = rng.sample([number, *others], len(others) + 1)
    form = (_NUMERALS if written else _SCRIPTS["compare"]).form
    return SpokenQuestion("compare", form, number, len(amounts), number, tuple(amounts))
