"""What an adult can show and ask about a move that really happened, in the active language."""

from collections.abc import Iterator
from itertools import combinations

from django.utils.translation import gettext as _
from msgspec import Struct

from games.counting.skills import BANDS, Skill
from games.engine import facts
from games.engine.game import AnyGame
from games.engine.moves import Tile, tile_text, upright
from games.engine.prompts import Fit, Make, Split
from games.engine.rulebook import listed, many
from games.paper.materials import SIDES_OF_A_DIE
from games.paper.moments import Moment
from games.widgets.hearts import Hearts
from games.widgets.pigs import Pigs
from games.widgets.stairs import Stairs
from games.widgets.strips import Strips
from games.widgets.tally import Tally


class Case(Struct, frozen=True):
    """A small problem. The adult lays out `stage`, asks `question`, and hopes for `answer`."""

    skill: Skill
    number: int
    """The largest quantity in it."""
    stage: str
    question: str
    answer: str


def by_the_rules(game: AnyGame, moment: Moment, *, own: bool = False) -> list[Case]:
    """Return the number work that the rules ask for in a move: of everyone, or the player's `own`."""
    # A second sum in one move only keeps the score.
    scorekeeping = [each for each in moment.facts if isinstance(each, facts.Added)][1:]
    told = (each for each in (moment.own_facts if own else moment.facts) if each not in scorekeeping)
    return [*_in_choosing(game, moment), *(case for each in told for case in _in_fact(game, moment, each))]


def on_the_side(game: AnyGame, moment: Moment) -> Iterator[Case]:
    """Yield what else can be asked about the table after a move."""
    if moment.dice and (face := max(moment.dice)) > 1:
        stage = _("Montrez le %(n)d du dé.") % {"n": face}
        fingers = _("C’est %(face)d : je montre %(face)d doigts.") % {"face": face}
        if game.numerals:
            yield Case("digit", face, stage, _("Quel est ce chiffre ? Montrez autant de doigts."), fingers)
        else:
            question = _("Combien de points, sans les compter ? Montrez autant de doigts.")
            yield Case("recognise", face, stage, question, fingers)
        yield _taking(face, stage)
    for fact in moment.facts:
        match fact:
            case facts.Gained(seat, amount) | facts.Collected(seat, amount):
                yield from _about_tokens(moment.after.scores[seat] - amount, moment.after.scores[seat])
            case facts.Paid(amount=amount, had=had):
                yield from _about_tokens(had, had - amount)
            case facts.Placed(tile=tile) if all(tile) and tile[0] != tile[1]:
                yield _half_with_most(tile)
            case facts.Moved(end=number, length=length) if number < length:
                yield _written(number)
                yield _next(number, number + 1)
            case facts.Sought(wanted=number) | facts.Counted(amount=number):
                yield _written(number)


def aloud(game: AnyGame, moment: Moment) -> str:
    """Return a move as an adult who plays it tells it."""
    cases = by_the_rules(game, moment, own=True)
    outcome = [case.answer for case in cases if case.skill in {"count", "sequence"}]
    work = [case.answer for case in cases if case.answer not in outcome]
    if moment.dice and _sum(moment.dice) not in work:
        work.insert(0, _("J’ai fait %(dice)s.") % {"dice": listed(moment.dice)})
    return " ".join(dict.fromkeys(filter(None, [*work, gesture(game, moment), *outcome])))


def has_scored(game: AnyGame, moment: Moment) -> bool:
    seat = moment.move.seat or 0
    return game.scores(moment.after)[seat] > game.scores(moment.before)[seat]


def gesture(game: AnyGame, moment: Moment) -> str:
    """Return what the player does on a board whose facts do not say it."""
    match game.blank_widget() if has_scored(game, moment) else None:
        case Pigs():
            return _("C’est le bon nombre : je dessine mon morceau.")
        case Hearts() | Strips():
            return _("Je le barre.")
        case Stairs():
            return _("J’avance d’une marche.")
        case Tally():
            return _("Je coche une case.")
    return ""


def _in_choosing(game: AnyGame, moment: Moment) -> Iterator[Case]:
    move = moment.move
    match moment.work:
        case Fit(ends, held, total) if move.tiles:
            yield from _fitting(ends[move.args[-1] != "left"], move.tiles[0], held, total)
        case Split(faces) if len(move.numbers) > 1 and sorted(move.numbers) != sorted(faces):
            words = {"total": sum(faces), "parts": listed(sorted(move.numbers))}
            question = _("Avec quels autres nombres peut-on faire autant ?")
            answer = _("Il faut faire %(total)d : je choisis %(parts)s.") % words
            yield Case("decompose", sum(faces), _dice(game, faces), question, answer)
        case Make(number, faces) if move.verb != "pass":
            ways = (each for size in range(1, len(faces) + 1) for each in combinations(faces, size))
            if len(parts := next((each for each in ways if sum(each) == number), ())) > 1:
                question = _("Il me faut %(number)d. Quels dés mettre ensemble ?") % {"number": number}
                yield Case("add", number, _dice(game, faces), question, _sum(parts))


def _fitting(end: int, laid: Tile, held: tuple[Tile, ...], total: int | None) -> Iterator[Case]:
    half = total - end if total else end
    if laid[0] != half or not end:
        return
    shown = sorted({upright(laid), *[each for each in held if half not in each][:2]})
    words = {"end": end, "half": half, "total": total, "tile": tile_text(upright(laid))}
    stage = _("Montrez une chaîne qui finit par %(end)d. En main : %(tiles)s.") % {
        "end": end,
        "tiles": listed(map(tile_text, shown)),
    }
    if total:
        question = _("Combien manque-t-il à ce bout pour faire %(total)d ?") % words
        answer = _("Au bout, il y a %(end)d. Avec %(half)d, ça fait %(total)d : je pose le %(tile)s.")
        yield Case("decompose", total, stage, question, answer % words)
    else:
        answer = _("Au bout, il y a %(end)d. Je pose le %(tile)s : %(end)d contre %(end)d.") % words
        yield Case("match", end, stage, _("Quel domino va à ce bout, et de quel côté ?"), answer)


def _in_fact(game: AnyGame, moment: Moment, fact: facts.Fact) -> Iterator[Case]:
    match fact:
        case facts.Added(faces=faces, start=start) if max(faces, default=0) <= SIDES_OF_A_DIE:
            yield from _adding(game, moment, faces, start)
        case facts.Gained(amount=amount) if amount == sum(moment.dice):
            yield _taking(amount, _dice(game, moment.dice))
        case facts.Paid(amount=amount, to=to):
            words = {"tokens": many(amount, "tokens")}
            question = (
                _("Il faut %(tokens)s. Qui vient les préparer ?")
                if amount > 1
                else _("Qui vient préparer un jeton ?")
            )
            answer = _("Je pose %(tokens)s.") if to is None else _("Je donne %(tokens)s.")
            yield Case("give", amount, _("Sortez un tas de jetons."), question % words, answer % words)
        case facts.Counted(amount=amount, thing=thing) if amount > 1:
            yield from _counting(game, amount, thing)
        case facts.Found(number=number):
            answer = _("Je cherche le %(number)d : le voici.") % {"number": number}
            yield Case("digit", number, _dice(game, moment.dice), _("Où ce nombre est-il écrit ?"), answer)
        case facts.Sought(last=last, wanted=wanted) if last and last != wanted:
            yield _next(last, wanted)
        case facts.Moved(start=start, end=end, length=length) if 0 < start < end - 1 < length:
            yield _moving(start, end, _dice(game, moment.dice))
        case facts.Compared(amounts, thing, fewest) if thing != "dice":
            yield from _comparing({amount for _seat, amount in amounts}, thing, fewest=fewest)
        case facts.Weighed(total, against) if total != against:
            question = _("Cela fait-il plus que %(number)d, ou moins ?") % {"number": against}
            yield Case(
                "compare",
                max(total, against),
                _dice(game, moment.dice),
                question,
                _more_or_less(total, against),
            )
        case _:
            yield from _reckoning(fact)


def _reckoning(fact: facts.Fact) -> Iterator[Case]:
    match fact:
        case facts.Completed(part=part, whole=whole) if part:
            words = {"part": part, "whole": whole, "gap": whole - part}
            stage = _("Dessinez %(whole)d cases, et couvrez-en %(part)d de jetons.") % words
            question = _("J’ai %(part)d. Combien manque-t-il pour faire %(whole)d ?") % words
            answer = _("%(part)d et encore %(gap)d, ça fait %(whole)d.") % words
            yield Case("decompose", whole, stage, question, answer)
        case facts.Multiplied(times=times, value=value) if times > 1:
            stage = _("Dessinez %(times)d dés qui montrent %(value)d.") % {"times": times, "value": value}
            yield Case(
                "groups", times * value, stage, _("Combien de points en tout ?"), _sum((value,) * times)
            )
        case facts.Removed(had=had, amount=amount) if had > amount:
            words = {"had": had, "amount": amount, "left": had - amount}
            question = _("Je suis à %(had)d, et je perds %(amount)d. Où vais-je me retrouver ?") % words
            yield Case(
                "subtract", had, "", question, _("%(had)d moins %(amount)d, ça fait %(left)d.") % words
            )
        case facts.Raced(pawns) if len(cells := sorted({cell for _seat, cell in pawns} - {0})) > 1:
            stage = _("Mettez des pions sur les cases %(cells)s.") % {"cells": listed(cells)}
            answer = _("Le deuxième est sur la case %(cell)d.") % {"cell": cells[-2]}
            yield Case("rank", len(cells), stage, _("Quel pion est le deuxième ?"), answer)
        case facts.Shared(seats, amount) if amount >= len(seats):
            words = {"count": len(seats), "amount": amount, "each": amount // len(seats)}
            stage = _("Posez %(amount)d jetons.") % words
            question = _("On les partage entre %(count)d joueurs. Combien chacun en aura-t-il ?") % words
            yield Case("share", amount, stage, question, _("Chacun en a %(each)d.") % words)


def _adding(game: AnyGame, moment: Moment, faces: tuple[int, ...], start: int) -> Iterator[Case]:
    total, tiles = start + sum(faces), moment.move.tiles
    stage = _tile(tiles[0]) if tiles else _dice(game, faces)
    if start and faces:
        words = {"start": start, "dice": listed(faces), "total": total}
        question = _("J’avais déjà %(start)d. Combien ai-je maintenant ?") % words
        yield Case(
            "add",
            total,
            stage,
            question,
            _("J’avais %(start)d. Avec %(dice)s en plus, ça fait %(total)d.") % words,
        )
    elif len(faces) > 1:
        yield Case("add", total, stage, _("Combien cela fait-il en tout ?"), _sum(faces))


def _counting(game: AnyGame, amount: int, thing: facts.Thing) -> Iterator[Case]:
    words = {"count": amount}
    if thing == "tokens":
        yield _heap(amount)
    elif isinstance(game.blank_widget(), Tally):
        stage = _("Cochez %(count)d cases d’une rangée.") % words
        answer = _("Cela fait %(count)d cases.") % words
        yield Case("count", amount, stage, _("Combien de cases sont cochées ?"), answer)


def _taking(amount: int, thrown: str) -> Case:
    answer = _("Je prends %(tokens)s.") % {"tokens": many(amount, "tokens")}
    return Case("give", amount, thrown, _("Qui vient prendre juste ce qu’il faut de jetons ?"), answer)


def _heap(amount: int) -> Case:
    words = {"count": amount}
    stage = _("Posez %(count)d jetons en désordre.") % words
    return Case("count", amount, stage, _("Combien y a-t-il de jetons ?"), _("Il y en a %(count)d.") % words)


def _moving(start: int, end: int, thrown: str) -> Case:
    words = {"start": start, "end": end, "cells": ", ".join(map(str, range(start + 1, end + 1)))}
    stage = _("Mettez un pion sur la case %(start)d.") % words
    answer = _("Je pars de %(start)d et je saute : %(cells)s. Je suis sur la case %(end)d.") % words
    return Case("track", end, f"{stage} {thrown}".strip(), _("Sur quelle case va-t-il arriver ?"), answer)


def _comparing(amounts: set[int], thing: facts.Thing, *, fewest: bool) -> Iterator[Case]:
    if len(amounts := amounts - {0}) > 1:
        *others, high = sorted(amounts)
        # The youngest compare at a glance, which needs a wide gap. The others must have a reason to count.
        low = others[0] if high <= BANDS[0] else others[-1]
        words = {"low": many(low, thing), "high": many(high, thing)}
        question = (
            _("L’un a %(low)s, l’autre %(high)s. Qui en a le moins ?")
            if fewest
            else _("L’un a %(low)s, l’autre %(high)s. Qui en a le plus ?")
        ) % words
        answer = _more_or_less(low, high) if fewest else _more_or_less(high, low)
        yield Case("compare", high, _("Montrez ces deux nombres avec des jetons."), question, answer)


def _about_tokens(had: int, has: int) -> Iterator[Case]:
    if has > 1:
        yield _heap(has)
    if min(had, has) < 1:
        return
    told = {"had": many(had, "tokens"), "has": has, "change": abs(has - had)}
    stage = _("Cachez %(had)s sous vos mains.") % told
    if has > had:
        question = _("J’avais %(had)s, et j’en ai maintenant %(has)d. Combien en ai-je gagné ?") % told
        yield Case("problem", has, stage, question, _("J’en ai gagné %(change)d.") % told)
        question = _("J’ai %(had)s, et j’en gagne %(change)d. Combien en ai-je maintenant ?") % told
        yield Case("add", has, stage, question, _sum((had, has - had)))
    else:
        question = _("J’avais %(had)s, et il m’en reste %(has)d. Combien en ai-je donné ?") % told
        yield Case("problem", had, stage, question, _("J’en ai donné %(change)d.") % told)
        question = _("J’ai %(had)s, et j’en donne %(change)d. Combien m’en reste-t-il ?") % told
        yield Case("subtract", had, stage, question, _("Il m’en reste %(has)d.") % told)


def _half_with_most(tile: Tile) -> Case:
    question = _("Quel côté a le plus de points ?")
    return Case("compare", max(tile), _tile(tile), question, _more_or_less(max(tile), min(tile)))


def _written(number: int) -> Case:
    words = {"number": number}
    question = _("Quel est ce nombre ? Qui peut le montrer avec des jetons ?")
    return Case("digit", number, _("Écrivez %(number)d.") % words, question, _("C’est %(number)d.") % words)


def _next(last: int, wanted: int) -> Case:
    words = {"last": last, "wanted": wanted}
    if wanted > last:
        question, answer = _("Quel nombre vient juste après ?"), _("Après %(last)d, il y a %(wanted)d.")
    else:
        question, answer = _("Quel nombre vient juste avant ?"), _("Avant %(last)d, il y a %(wanted)d.")
    stage = _("Mettez un pion sur le %(last)d, et cachez les autres nombres.") % words
    return Case("sequence", max(last, wanted), stage, question, answer % words)


def _more_or_less(one: int, other: int) -> str:
    said = (
        _("%(one)d, c’est plus que %(other)d.") if one > other else _("%(one)d, c’est moins que %(other)d.")
    )
    return said % {"one": one, "other": other}


def _sum(parts: tuple[int, ...]) -> str:
    return _("%(parts)s, ça fait %(total)d.") % {"parts": listed(parts), "total": sum(parts)}


def _tile(tile: Tile) -> str:
    return _("Montrez le domino %(tile)s.") % {"tile": tile_text(upright(tile))}


def _dice(game: AnyGame, faces: tuple[int, ...]) -> str:
    if not faces:
        return ""
    if len(faces) == 1:
        said = (
            _("Montrez le dé sur %(dice)s, puis cachez-le.")
            if game.covered
            else _("Posez le dé sur %(dice)s.")
        )
    elif game.covered:
        said = _("Montrez les dés sur %(dice)s, puis cachez le premier.")
    else:
        said = _("Posez les dés sur %(dice)s.")
    return said % {"dice": listed(faces)}
