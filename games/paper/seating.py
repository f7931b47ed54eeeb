"""What a group's tables need: where the children sit, what to gather, and the rules for each size."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.facts import Gained
from games.engine.rulebook import listed
from games.paper.aids import DiceChart
from games.paper.materials import (
    BlankBoard,
    CutOut,
    NumberLine,
    RoundCounter,
    ScoreSheet,
    cut_outs_of,
    materials_for,
)
from games.paper.moments import Sample
from games.version import Version
from games.widgets.piles import Piles

Tables = tuple[int, ...]
"""The number of children at each."""


def seating_of(version: Version, tables: Tables, sample: Sample, *, with_adult: bool) -> Iterator[str]:
    """Yield the tables, who fills an empty seat, and a job that keeps a waiting child counting."""
    words = {"count": len(tables), "size": tables[0], "sizes": listed(tables)}
    if len(tables) == 1:
        yield ngettext("Un enfant.", "Une table de %(size)d enfants.", tables[0]) % words
    elif len(set(tables)) == 1:
        yield _("%(count)d tables de %(size)d enfants.") % words
    else:
        yield _("%(count)d tables : %(sizes)s enfants.") % words
    empty = sum(version.players_for(size) - size for size in tables)
    fewest = {"fewest": version.tables[0]}
    if empty == 1 and with_adult:
        yield _("Il faut être %(fewest)d : prenez la place libre.") % fewest
    elif empty:
        yield (
            _("Il faut être %(fewest)d : une peluche prend chaque place libre, et on joue pour elle.")
            % fewest
        )
    elif with_adult and len(tables) > 1:
        yield _("Placez-vous de façon à voir chaque table.")
    if max(tables) == 1:
        return
    if all(any(isinstance(fact, Gained) for fact in each.facts) for each in sample.moments):
        yield _("Celui qui vient de jouer est le banquier : il vérifie les jetons que prend le suivant.")
    else:
        yield _("Celui qui vient de jouer est l’arbitre : il vérifie le coup du suivant.")


def things_for(version: Version, tables: Tables, *, with_adult: bool) -> tuple[str, ...]:
    """Return what to gather for the largest table, which is enough for each."""
    players = version.players_for(max(tables))
    materials = materials_for(version, players)
    boards = map(_in_words, cut_outs_of(version.game(players), materials))
    spare = _("quelques jetons pour aider") if with_adult and not materials.tokens else ""
    return (*materials.in_words(), *filter(None, (*boards, spare)))


def rules_for(version: Version, tables: Tables) -> tuple[str, ...]:
    """Return the rules. One that depends on the number of players is given for each size of table."""
    sizes = sorted({version.players_for(size) for size in tables})
    books = [version.game(size).rulebook().rules for size in sizes]
    if len(set(map(len, books))) > 1:
        return books[-1]
    return tuple(
        ways[0] if len(set(ways)) == 1 else " ".join(map(_at_a_table, sizes, ways))
        for ways in zip(*books, strict=True)
    )


def _at_a_table(size: int, rule: str) -> str:
    opening = _("À %(players)s joueurs,") % {"players": size}
    return rule if rule.startswith(opening) else f"{opening} {rule[:1].lower()}{rule[1:]}"


def _in_words(cut_out: CutOut) -> str:
    match cut_out:
        case BlankBoard(widget=Piles()):
            return ""
        case BlankBoard(personal=personal):
            return _("le plateau de chaque joueur") if personal else _("le plateau")
        case ScoreSheet():
            return _("la feuille de marque")
        case RoundCounter():
            return _("une feuille pour cocher les tours")
        case NumberLine():
            return _("la bande des nombres")
        case DiceChart():
            return _("le plateau")
    return ""
