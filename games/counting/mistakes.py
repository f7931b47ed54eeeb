"""The mistakes worth naming to a teacher, and telling one that recurs from errors made at random."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from django.utils.translation import gettext_lazy as _
from msgspec import Struct, field

from games.counting.skills import Skill

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Mistake = Literal["starting-cell", "whole-heap", "one-die", "six-nine", "one-more", "one-fewer", "haste"]

WINDOW = 40
"""How many of the latest chances to make a mistake are remembered."""
_FEWEST = 4
_LUCK = 0.015
# Errors fall near the answer, so no wrong choice is taken for rarer than this.
_LEAST_CHANCE = 1 / 3
_HASTY_SECONDS = 1
_FEWEST_HASTY = 8


class Attempt(Struct, frozen=True):
    """What is read of an answer. `operands` and `offered` are needed only if it was wrong."""

    skill: Skill
    correct: bool
    expected: int | None
    given: int | None
    seconds: float | None = None
    operands: tuple[int, ...] = ()
    offered: tuple[int, ...] = ()


@dataclass(frozen=True)
class Pattern:
    """A known mistake.

    `answers` gives what a child who makes it would answer, from the right answer and the attempt.
    """

    label: "StrOrPromise"
    remedy: "StrOrPromise"
    skills: tuple[Skill, ...] = ()
    answers: Callable[[int, Attempt], tuple[int, ...]] = lambda _right, _attempt: ()
    only_at: tuple[int, ...] = ()

    def bears_on(self, skill: Skill, right: int) -> bool:
        return skill in self.skills and (not self.only_at or right in self.only_at)


PATTERNS: dict[Mistake, Pattern] = {
    "starting-cell": Pattern(
        _("compte la case de départ"),
        _("Faire sauter l’enfant sur une piste au sol : on compte les sauts, pas les cases."),
        ("track",),
        lambda right, attempt: (right - 1 if attempt.operands[1] > 0 else right + 1,),
    ),
    "whole-heap": Pattern(
        _("prend tout le tas"),
        _("Demander un objet, puis deux, et faire dire « stop » quand il y en a assez."),
        ("give",),
        lambda _right, attempt: attempt.offered[-1:],
    ),
    "one-die": Pattern(
        _("répond avec un seul des deux dés"),
        _("Poser des jetons devant chacun des deux dés, puis les réunir dans une boîte."),
        ("add",),
        lambda _right, attempt: attempt.operands,
    ),
    "six-nine": Pattern(
        _("confond 6 et 9"),
        _("Tracer les deux chiffres du doigt, puis les retrouver sur la bande numérique."),
        ("digit",),
        lambda right, _attempt: (15 - right,),
        only_at=(6, 9),
    ),
    "one-more": Pattern(
        _("en compte un de trop"),
        _("Faire déplacer chaque objet compté, pour n’en compter aucun deux fois."),
        ("give", "count", "add"),
        lambda right, _attempt: (right + 1,),
    ),
    "one-fewer": Pattern(
        _("en compte un de moins"),
        _("Compter lentement, un mot pour chaque objet, puis redire combien il y en a en tout."),
        ("give", "count", "add"),
        lambda right, _attempt: (right - 1,),
    ),
    "haste": Pattern(
        _("touche au hasard, trop vite pour avoir compté"),
        _("Jouer une partie à côté de l’enfant, et lui faire dire sa réponse avant de toucher."),
    ),
}

_SEEN_BY_AN_ADULT = (
    Pattern(
        _("recompte les points un à un"),
        _("Montrer le dé deux secondes, le cacher, puis faire dire le nombre."),
        ("recognise",),
    ),
    Pattern(
        _("recompte quand on lui redemande combien"),
        _("Entourer le tout du doigt en redisant le dernier nombre, le cacher, puis redemander."),
        ("count",),
    ),
    Pattern(
        _("essaie ses dominos au hasard, ou ne regarde qu’un bout"),
        _("Faire dire le nombre de chaque bout avant de chercher."),
        ("match",),
    ),
    Pattern(
        _("récite depuis 1 pour retrouver un chiffre"),
        _("Dessiner ses points sous chaque chiffre, puis les cacher peu à peu."),
        ("digit",),
    ),
    Pattern(
        _("redit le même nombre, ou en saute un"),
        _("Réciter ensemble depuis 1, et laisser l’enfant dire le dernier nombre."),
        ("sequence",),
    ),
    Pattern(
        _("se fie à la place que prennent les objets"),
        _("Faire deux lignes de jetons face à face, un contre un."),
        ("compare",),
    ),
    Pattern(
        _("saute des cases, ou ne s’arrête pas"),
        _("Faire poser un jeton sur chaque case à parcourir, avant de bouger le pion."),
        ("track",),
    ),
    Pattern(
        _("redit le nombre à faire, au lieu de chercher ses parts"),
        _("Poser ce nombre en jetons, et le faire séparer en deux tas."),
        ("decompose",),
    ),
    Pattern(
        _("ajoute au lieu d’enlever"),
        _("Jouer la scène avec des jetons, en laissant en vue ce qu’on enlève."),
        ("subtract",),
    ),
    Pattern(
        _("compte à partir du dernier"),
        _("Montrer l’arrivée, puis nommer chaque pion à partir de là."),
        ("rank",),
    ),
    Pattern(
        _("fait des tas à vue"), _("Donner une assiette à chacun, et faire distribuer un par un."), ("share",)
    ),
    Pattern(
        _("ne compte qu’un groupe, ou compte les groupes"),
        _("Faire chaque groupe avec des jetons, puis compter le tout."),
        ("groups",),
    ),
    Pattern(
        _("redit l’un des nombres entendus"),
        _("Rejouer l’histoire avec des jetons, en gardant en vue ceux d’avant."),
        ("problem",),
    ),
)
"""The mistakes that no answer on a tablet tells apart."""


def usual_mistakes(skill: Skill, largest: int, *, dice: int) -> list[Pattern]:
    """Return the mistakes to expect in a skill, with numbers up to `largest` and so many dice at once."""
    unlikely = {"one-die": dice != 2, "six-nine": largest < 9, "whole-heap": largest > 6}
    counted = (pattern for mistake, pattern in PATTERNS.items() if not unlikely.get(mistake))
    return [pattern for pattern in (*counted, *_SEEN_BY_AN_ADULT) if skill in pattern.skills]


class Recurring(Struct, frozen=True):
    """A mistake that was made `times` in the latest `errors`. Haste belongs to no skill."""

    mistake: Mistake
    skill: Skill | None
    times: int
    errors: int

    @property
    def pattern(self) -> Pattern:
        return PATTERNS[self.mistake]


class _Error(Struct, frozen=True, array_like=True):
    position: int
    fits: bool
    chance: float
    """That an error made at random would fit."""


class _Tally(Struct, array_like=True):
    seen: int = 0
    errors: list[_Error] = []

    def add(self, *, fits: bool = False, chance: float = 0) -> None:
        """Count one answer. With no `chance`, it was right or the mistake could not be made."""
        self.seen += 1
        if chance:
            self.errors.append(_Error(self.seen, fits, max(chance, _LEAST_CHANCE)))
        if self.errors and self.errors[0].position <= self.seen - WINDOW:
            del self.errors[0]

    def recurs(self, fewest: int) -> int:
        """Return how many errors fit, if that is half of them and more than luck explains; else 0."""
        times = sum(error.fits for error in self.errors)
        if times < fewest or 2 * times < len(self.errors):
            return 0
        by_luck = [1.0]
        for error in self.errors:
            pairs = zip([*by_luck, 0], [0, *by_luck], strict=True)
            by_luck = [same * (1 - error.chance) + fewer * error.chance for same, fewer in pairs]
        return times if sum(by_luck[times:]) <= _LUCK else 0


class Mistakes(Struct):
    """One pupil's latest errors. It can be stored, and go on from where it was."""

    tallies: dict[Mistake, dict[Skill, _Tally]] = {}
    haste: _Tally = field(default_factory=_Tally)

    def add(self, attempt: Attempt) -> None:
        if attempt.seconds is not None:
            hasty = attempt.seconds < _HASTY_SECONDS
            self.haste.add(fits=hasty, chance=0 if attempt.correct else _LEAST_CHANCE)
        right = attempt.expected
        if right is None or attempt.given is None:
            return
        for mistake, pattern in PATTERNS.items():
            if not pattern.bears_on(attempt.skill, right):
                continue
            tally = self.tallies.setdefault(mistake, {}).setdefault(attempt.skill, _Tally())
            wrong = set() if attempt.correct else set(attempt.offered) - {right}
            typical = wrong.intersection(pattern.answers(right, attempt)) if wrong else wrong
            tally.add(fits=attempt.given in typical, chance=len(typical) / len(wrong) if typical else 0)

    def recurring(self) -> Iterator[Recurring]:
        for mistake, tallies in self.tallies.items():
            for skill, tally in tallies.items():
                if times := tally.recurs(_FEWEST):
                    yield Recurring(mistake, skill, times, len(tally.errors))
        if times := self.haste.recurs(_FEWEST_HASTY):
            yield Recurring("haste", None, times, len(self.haste.errors))


def numbers_offered(taps: tuple[str, ...]) -> tuple[int, ...]:
    """Return the numbers that a task's keys stand for, in rising order."""
    return tuple(sorted(int(number) for tap in taps if (number := tap.partition(":")[2]).isdecimal()))
