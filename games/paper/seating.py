"""What a group's tables need: where the children sit, what to gather, and the rules for each size."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.facts import Gained
from games.engine.game import AnyGame
from games.engine.rulebook import listed
from games.paper.aids import DiceChart, round_of
from games.paper.materials import (
    BlankBoard,
    CutOut,
    Marking,
    NumberLine,
    RoundCounter,
    ScoreSheet,
    cut_outs_of,
    lesson_materials,
    rounds_to_count,
)
from games.paper.moments import Sample
from games.version import Version
from games.widgets.piles import Piles

Tables = tuple[int, ...]
"""The number of children at each."""
_SMALLEST_TABLE = 2


def seating_of(version: Version, tables: Tables, *, with_adult: bool) -> Iterator[str]:
    """Yield a group's tables, and who fills an empty seat."""
    words = {"count": len(tables), "size": tables[0], "sizes": listed(tables)}
    if len(tables) == 1:
        yield ngettext("Un enfant.", "Une table de %(size)d enfants.", tables[0]) % words
    elif len(set(tables)) == 1:
        yield (
            ngettext("%(count)d tables d’un enfant.", "%(count)d tables de %(size)d enfants.", tables[0])
            % words
        )
    else:
        yield _("%(count)d tables : %(sizes)s enfants.") % words
    empty = sum(version.players_for(size) - size for size in tables)
    if empty == 1 and with_adult:
        yield _("Il faut être %(fewest)d : prenez la place libre.") % {"fewest": version.tables[0]}
    elif empty:
        yield _stand_in(version)
    elif with_adult and len(tables) > 1:
        yield _("Placez-vous de façon à voir chaque table.")


def seating_of_any_group(version: Version) -> Iterator[str]:
    """Yield what holds whatever the group, for a fiche that is printed once and serves them all."""
    yield _("Les tables de chaque groupe sont dans le cahier journal.")
    if version.tables[0] > _SMALLEST_TABLE:
        yield _stand_in(version)


def _stand_in(version: Version) -> str:
    sentence = _("Il faut être %(fewest)d : une peluche prend chaque place libre, et on joue pour elle.")
    return sentence % {"fewest": version.tables[0]}


def waiting_job(sample: Sample) -> str:
    """Return a job that keeps a waiting child counting."""
    if all(any(isinstance(fact, Gained) for fact in each.facts) for each in sample.moments):
        return _("Celui qui vient de jouer est le banquier : il vérifie les jetons que prend le suivant.")
    return _("Celui qui vient de jouer est l’arbitre : il vérifie le coup du suivant.")


def keeping_track(game: AnyGame, marking: Marking) -> Iterator[str]:
    """Yield what to do with the things that stand in for a sheet and a pencil."""
    if marking == "tokens":
        yield _("On n’écrit pas sur les plateaux : pour barrer ou cocher, on pose un jeton.")
    elif marking == "slates" and rounds_to_count(game):
        yield _("Sur l’ardoise, on fait un trait %(when)s.") % {"when": round_of(game)}
    elif marking == "slates":
        yield _("L’ardoise sert de feuille de marque : une colonne par joueur.")


def things_for(
    version: Version, tables: Tables, *, with_adult: bool, sleeves: bool | None
) -> tuple[str, ...]:
    """Return what to gather for the largest table, which is enough for each."""
    players = version.players_for(max(tables))
    materials = lesson_materials(version, players, with_adult=with_adult, sleeves=sleeves)
    on_the_slate = (ScoreSheet, RoundCounter) if materials.marking == "slates" else ()
    cut_outs = cut_outs_of(version.game(players), materials)
    boards = (_in_words(each) for each in cut_outs if not isinstance(each, on_the_slate))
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
            return _("la bande des points")
        case DiceChart():
            return _("l’aide-mémoire")
    return ""
