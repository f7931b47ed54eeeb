"""A turn of a version as a few pictures, for children who play with no adult and cannot read."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Literal

from django.utils.translation import gettext as _
from msgspec import Struct

from games.engine import facts
from games.engine.game import AnyGame
from games.engine.prompts import Fit, Make, Split
from games.paper.aids import round_of
from games.paper.cases import has_scored
from games.paper.materials import SIDES_OF_A_DIE, Marking, rounds_to_count
from games.paper.moments import Moment, Sample
from games.widgets.chain import Chain
from games.widgets.hearts import Hearts
from games.widgets.lanes import Lanes
from games.widgets.pigs import Pigs
from games.widgets.stairs import Stairs
from games.widgets.strips import Strips
from games.widgets.tally import Tally
from games.widgets.throws import Throws
from games.widgets.track import Track

Action = Literal[
    "throw",
    "hide",
    "add",
    "add_on",
    "take",
    "pay",
    "move",
    "find",
    "cross",
    "cover",
    "complete",
    "compare",
    "shut",
    "climb",
    "tick",
    "draw",
    "fit",
    "lay",
    "pick",
    "again",
    "surprise",
    "next",
    "rounds",
    "arrive",
    "finish",
    "covered",
    "pig",
    "empty",
    "richest",
    "best",
]

_LARGEST_DRAWN = 12
# The icons of announcements that change what a player does, and how rare one may be to get its picture.
_SURPRISES, _MOVES_FOR_A_SURPRISE = {"skull", "gift", "party", "crown"}, 40


class Picture(Struct, frozen=True):
    action: Action
    numbers: tuple[int, ...]
    caption: str
    """For the adult who shows it."""
    icon: str = ""
    """That of a `surprise`."""


def pictures_of(sample: Sample, marking: Marking) -> tuple[Picture, ...]:
    """Return the fullest turn that really happened, its usual surprise, who plays next, and how it ends."""
    game = sample.game
    moments = [each for each in sample.moments if not each.after.over]
    turns = [tuple(_turn(game, each)) for each in moments]
    kinds = Counter(map(_kind, turns or [()]))

    def worth(kind: tuple[Action, ...]) -> tuple[bool, int, int]:
        return bool(set(kind) - {"throw", "hide", "add"}), len(kind), kinds[kind]

    usual = max(kinds, key=worth)
    turn = min((each for each in turns if _kind(each) == usual), key=_awkwardness, default=())
    goes_on = all(
        it.after.turn == it.move.seat for it, each in zip(moments, turns, strict=True) if _kind(each) == usual
    )
    draws = any(isinstance(fact, facts.Drew) for each in sample.moments for fact in each.facts)
    pictures = (
        *turn,
        *([Picture("pick", (), _("Sinon, je pioche."))] if draws else []),
        *([Picture("again", (), _("Je peux rejouer."))] if goes_on and turn else []),
        *_surprise(moments),
        Picture("next", (), _("Puis c’est au tour de mon voisin.")),
        *_rounds(game),
        _win(sample),
    )
    return tuple(map(_with_a_token, pictures)) if marking == "tokens" else pictures


def _with_a_token(picture: Picture) -> Picture:
    match picture.action:
        case "cross":
            return Picture("cover", picture.numbers, _("Je pose un jeton sur ce nombre."))
        case "tick":
            return Picture("cover", (), _("Avec un 1, je pose un jeton."))
        case "finish":
            return Picture("covered", (), picture.caption)
    return picture


def _rounds(game: AnyGame) -> Iterator[Picture]:
    if rounds := rounds_to_count(game):
        words = {"when": round_of(game), "rounds": rounds}
        yield Picture("rounds", (rounds,), _("Un trait %(when)s, jusqu’à %(rounds)d.") % words)


def _surprise(moments: list[Moment]) -> Iterator[Picture]:
    """Yield what most often breaks the ordinary turn, with the dice that bring it, if any do."""
    throws = defaultdict(list)
    for moment in moments:
        for fact in moment.own_facts:
            if isinstance(fact, facts.Announced) and fact.icon in _SURPRISES:
                throws[fact.icon, fact.line].append(tuple(sorted(moment.dice)))
    for (icon, line), dice in sorted(throws.items(), key=lambda each: -len(each[1]))[:1]:
        if len(dice) * _MOVES_FOR_A_SURPRISE >= len(moments):
            faces = dice[0] if len(set(dice)) == 1 else _faces_to_blame(moments, icon)
            yield Picture("surprise", faces, _("Parfois : « %(said)s »") % {"said": line}, icon)


def _faces_to_blame(moments: list[Moment], icon: str) -> tuple[int, ...]:
    """Return the faces that never come without a surprise, if one of them comes with each."""
    throws: dict[bool, list[set[int]]] = {True: [], False: []}
    for moment in moments:
        icons = (fact.icon for fact in moment.own_facts if isinstance(fact, facts.Announced))
        throws[icon in icons].append(set(moment.dice))
    faces = set[int]().union(*throws[True]).difference(*throws[False])
    return tuple(sorted(faces)) if all(each & faces for each in throws[True]) else ()


def _kind(turn: tuple[Picture, ...]) -> tuple[Action, ...]:
    return tuple(each.action for each in turn)


def _awkwardness(turn: tuple[Picture, ...]) -> tuple[int, ...]:
    """Return what to keep small: what hides the rule, such as doubles and ones, and then the numbers."""
    numbers = [number for each in turn for number in each.numbers]
    dice = sum(len(each.numbers) for each in turn if each.action == "throw")
    pairs = [each.numbers[at : at + 2] for each in turn if each.action in {"throw", "lay"} for at in (0, 2)]
    doubles = sum(len(pair) > len(set(pair)) for pair in pairs)
    of = {each.action: each.numbers for each in turn}
    total = sum(of.get("add_on") or of.get("throw", ()))
    is_about_others = total not in of.get("compare", (total,)) or min(of.get("compare", (1,))) == 0
    return -dice, is_about_others, doubles, sum(each < 2 for each in numbers), sum(numbers)


def _turn(game: AnyGame, moment: Moment) -> Iterator[Picture]:
    if moment.dice:
        # Dice that were kept from an earlier throw are shown with the others.
        totalled = (it.faces for it in moment.facts[:2] if isinstance(it, facts.Added) and not it.start)
        dice = max((moment.dice, *(it for it in totalled if max(it, default=0) <= SIDES_OF_A_DIE)), key=len)
        yield Picture("throw", dice, _("Je lance le dé.") if len(dice) == 1 else _("Je lance les dés."))
        if game.covered:
            yield Picture("hide", (), _("Je cache un dé.") if len(moment.dice) > 1 else _("Je le cache."))
    # Where each round ends on a comparison, that is the heart of the game.
    told = (
        moment.facts if any(isinstance(each, facts.Compared) for each in moment.facts) else moment.own_facts
    )
    pictures = [*_choice(moment), *(each for fact in told for each in _fact(fact))]
    if isinstance(board := game.board(moment.after, None).widget, Throws):
        alike = board.throws[moment.move.seat or 0]
        if alike.telling == 2 and not alike.points:
            pictures.append(Picture("fit", (*alike.faces[:2], 0), _("Je cherche des dés pareils.")))
    if has_scored(game, moment):
        pictures = [*_scoring(game, moment, pictures)]
    actions = _kind(tuple(pictures))
    yield from (each for index, each in enumerate(pictures) if each.action not in actions[:index])


def _choice(moment: Moment) -> Iterator[Picture]:
    move = moment.move
    match moment.work:
        case Fit(total=total) if move.tiles:
            beyond, end = moment.before.chain[0][::-1] if move.args[-1] == "left" else moment.before.chain[-1]
            if move.tiles[0][0] == (total - end if total else end):
                said = _("Je cherche ce qui fait %(total)s.") if total else _("Je cherche autant de points.")
                yield Picture("fit", (end, move.tiles[0][0], total or 0), said % {"total": total})
                yield Picture("lay", (beyond, end, *move.tiles[0]), _("Je pose mon domino."))
        case Split() if len(move.numbers) > 1 and sorted(move.numbers) != sorted(moment.dice):
            yield Picture("shut", tuple(sorted(move.numbers)), _("Je ferme des volets qui font autant."))
        case Make(number) if move.verb != "pass":
            yield Picture("find", (number,), _("Je cherche à faire mon nombre."))


def _fact(fact: facts.Fact) -> Iterator[Picture]:
    match fact:
        case facts.Added(faces=faces, start=0) if len(faces) > 1 and max(faces) <= SIDES_OF_A_DIE:
            yield Picture("add", faces, _("Je cherche le total."))
        case facts.Multiplied(times=times, value=value) if 1 < times <= SIDES_OF_A_DIE:
            yield Picture("add", (value,) * times, _("Je marque le total sur ma ligne."))
        case facts.Added(faces=faces, start=start) if start and faces and max(faces) <= SIDES_OF_A_DIE:
            yield Picture("add_on", (start, sum(faces)), _("J’ajoute ces points aux miens."))
        case facts.Gained(amount=amount) if amount <= _LARGEST_DRAWN:
            yield Picture("take", (amount,), _("Je prends autant de jetons."))
        case facts.Paid(amount=amount) if amount <= _LARGEST_DRAWN:
            yield Picture("pay", (amount,), _("On donne les jetons qu’il faut."))
        case facts.Moved(start=start, end=end, length=length) if 0 < start < end <= length:
            yield Picture("move", (start, end), _("J’avance mon pion d’autant de cases."))
        case facts.Found(number=number):
            yield Picture("find", (number,), _("Je cherche ce nombre."))
        case facts.Completed(part=part, whole=whole) if whole <= _LARGEST_DRAWN:
            yield Picture("complete", (part, whole), _("Je cherche ce qui manque."))
        case facts.Weighed(total, against) if total > against:
            yield Picture("compare", (against, total), _("Est-ce plus, ou moins ?"))
        case facts.Compared(amounts, "points", False) if len(scores := {it for _seat, it in amounts}) > 1:
            yield Picture("compare", (min(scores), max(scores)), _("Qui a fait le plus ?"))


def _scoring(game: AnyGame, moment: Moment, pictures: list[Picture]) -> Iterator[Picture]:
    """Yield a turn's pictures, then what the player does on a board whose facts do not say it."""
    score = game.scores(moment.after)[moment.move.seat or 0]
    found = next((each.numbers for each in pictures if each.action == "find"), ())
    widget = game.blank_widget()
    if found and isinstance(widget, Hearts | Strips):
        yield from (each for each in pictures if each.action != "find")
        yield Picture("cross", found, _("Je barre ce nombre."))
        return
    yield from pictures
    match widget:
        case Pigs():
            yield Picture("draw", (), _("Avec le bon nombre, je dessine."))
        case Stairs(steps) if score <= len(steps):
            yield Picture("climb", (steps[score - 1],), _("Avec le bon nombre, j’avance d’une marche."))
        case Tally():
            yield Picture("tick", (), _("Avec un 1, je coche une case."))


def _win(sample: Sample) -> Picture:
    game = sample.game
    widget = game.blank_widget()
    if isinstance(widget, Track | Lanes | Stairs):
        return Picture("arrive", (), _("Pour gagner, il faut arriver au bout."))
    if isinstance(widget, Hearts | Strips | Tally | Pigs):
        return Picture("pig" if isinstance(widget, Pigs) else "finish", (), _("Le premier qui a fini gagne."))
    if game.scored_in == "tokens" and game.lowest_first:
        return Picture("empty", (), _("Le premier sans jeton gagne."))
    if game.scored_in == "tokens":
        return Picture("richest", (), _("Celui qui a le plus de jetons gagne."))
    if isinstance(widget, Chain):
        return Picture("empty", (), _("Il faut se débarrasser de ses dominos."))
    ends = (each.after for each in sample.moments if each.after.winners)
    pairs = ((min(game.scores(end)), game.scores(end)[end.winners[0]], max(game.scores(end))) for end in ends)
    lowest = game.lowest_first
    shown = ((high if lowest else low, won) for low, won, high in pairs)
    caption = _("Le plus petit score gagne.") if lowest else _("Le meilleur score gagne.")
    return Picture("best", next((each for each in shown if each[0] != each[1]), ()), caption)
