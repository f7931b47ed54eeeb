"""Questions on what lies on the table: a treasure, the pot, a die, a tile, the way to the flag.

Each is answered in the tray while the board stays in view, except the player's heap and rows.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from math import exp
from typing import NamedTuple

from msgspec.structs import replace

from games.counting import operations, order, quantities
from games.counting.asking import SHOWN, Asking, shown
from games.counting.problems import LARGEST as LARGEST_PROBLEM
from games.counting.problems import LOOK_AT_THE_POT, LOOK_AT_YOURS
from games.counting.robot_questions import nearest_number
from games.counting.skills import PROGRESSION, Skill, band_of
from games.counting.tasks import Question
from games.engine import facts
from games.engine.boards import Amount, Board, Figure
from games.engine.facts import Compared, Fact
from games.engine.moves import Tile
from games.engine.speech import line, lines, number_alone, words

MOST_COUNTED = 20
MOST_IN_THE_TRAY = 12
_MOST_DICE_READ_ALONE = 2
_MOST_ADDED = 6
_NEAR_ENOUGH = 0.25
_ANYWHERE_IN_THE_BAND = 0.3

LOOK_AT_THE_RING = line("Regarde ce qui est entouré.")
LOOK_AT_THE_TILE = line("Regarde ce domino.")
AS_MANY_IN_THE_BOWL = line("Mets autant de jetons dans le bol.")
HOW_MANY_MORE = line("Combien l’un en a-t-il de plus que l’autre ?")
HOW_FAR = line("Combien de cases reste-t-il jusqu’au drapeau ?")
WHERE_WILL_IT_LAND = line("Sur quelle case ce pion va-t-il arriver ?")
WITH_THE_DIE = line("Avec le dé en plus, combien y aura-t-il de jetons ?")
LESS_THE_DIE = line("Avec le dé en moins, combien restera-t-il de jetons ?")
HOW_MANY_THEN = line("Combien y aura-t-il de jetons ?")


@lines(range(1, 7))
def _how_many_show(face: int) -> str:
    return f"Combien de dés ont fait {words(face)} ?"


@lines(range(1, _MOST_ADDED + 1))
def _are_added(amount: int) -> str:
    return f"On en ajoute {words(amount)}."


class Candidate(NamedTuple):
    """A question that the table could raise. It is made only once it is chosen."""

    skill: Skill
    number: int
    make: Callable[[Asking], Question | None]
    at_any_level: bool = False
    """It is the game's own work, so it is never too easy."""


def amounts_on(board: Board, laid: Tile | None = None) -> list[Amount]:
    """Return every quantity in view. `laid` is the last domino laid."""
    amounts = [Amount(f"die:{index}", die.face, "points", "face") for index, die in enumerate(board.dice)]
    amounts += board.widget.amounts(laid) if board.widget else ()
    drawn = {(each.seat, "points" if each.thing == "dice" else each.thing) for each in amounts}
    for seat, badge in enumerate(board.badges):
        if badge.style == "number" and (seat, "points") not in drawn:
            amounts.append(Amount(f"badge:{seat}", badge.n, "points", "numeral", seat))
        elif badge.style in ("tokens", "tiles") and (seat, badge.style) not in drawn:
            amounts.append(Amount(f"badge:{seat}", badge.n, badge.style, "badge", seat))
    return amounts


def table_question(
    asking: Asking,
    board: Board,
    laid: Tile | None = None,
    coming: Fact | None = None,
    accepts: Callable[[Question], bool] = lambda _question: True,
) -> Question | None:
    """Return a question at the pupil's edge that the caller `accepts`, or None if the table has none.

    `coming` is the next fact to be shown, whose outcome may be predicted.
    """
    weights = {
        candidate: weight
        for candidate in _candidates(board, amounts_on(board, laid), coming)
        if (weight := _worth(asking, candidate))
    }
    # Four treasures are four ways of asking one thing, which does not make that thing worth more.
    total: dict[Skill, float] = {}
    best: dict[Skill, float] = {}
    for candidate, weight in weights.items():
        total[candidate.skill] = total.get(candidate.skill, 0) + weight
        best[candidate.skill] = max(best.get(candidate.skill, 0), weight)
    weights = {each: weight * best[each.skill] / total[each.skill] for each, weight in weights.items()}
    while weights:
        (chosen,) = asking.rng.choices(list(weights), list(weights.values()))
        del weights[chosen]
        if (question := chosen.make(asking)) and accepts(question):
            return question
    return None


def _worth(asking: Asking, candidate: Candidate) -> float:
    """Return how much a candidate is worth asking: 0 if it is far from the pupil's edge and need."""
    skill, number, need = candidate.skill, candidate.number, asking.need
    if number < 1 or not asking.suits(skill) or (skill == "match" and skill not in asking.taught):
        return 0
    edge = asking.learner.edge(skill)
    aim = nearest_number(skill, round(edge.at))
    nearness = exp(-(((number - aim) / (1 + edge.doubt + aim / 8)) ** 2) / 2)
    needed = need is not None and need.skill == skill and need.band in {0, band_of(number)}
    if candidate.at_any_level or (needed and need and need.band):
        nearness = max(nearness, _ANYWHERE_IN_THE_BAND)
    if nearness < _NEAR_ENOUGH:
        return 0
    taught = (*asking.taught, *PROGRESSION[asking.learner.section])
    return nearness * asking.learner.interest(skill, need if needed else None, taught)


def _candidates(board: Board, amounts: Sequence[Amount], coming: Fact | None) -> Iterator[Candidate]:
    dice, others = amounts[: len(board.dice)], amounts[len(board.dice) :]
    scoring = board.widget.scoring_face() if board.widget else 0
    if scoring and len(dice) > 1:
        yield _dice_that_score(dice, scoring)
    elif len(dice) <= _MOST_DICE_READ_ALONE:
        others = [*dice, *others]
    else:
        # Of a handful, only the dice that make a pair or better are worth a look.
        faces = [die.n for die in dice]
        yield from (_dice_that_score(dice, face) for face in sorted({*faces}) if faces.count(face) > 1)
    for amount in others:
        yield from _on_one(amount)
        if coming:
            yield from _predictions(amount, dice, coming)
    held = [each for each in others if each.seat is not None and each.look != "cell"]
    for _alike, group in groupby(held, lambda each: (each.thing, each.look)):
        yield from _on_several(list(group))


def _on_one(amount: Amount) -> Iterator[Candidate]:
    n, look = amount.n, amount.look
    if look not in {"numeral", "cell"} and n <= MOST_IN_THE_TRAY:
        yield Candidate("give", n, lambda asking: _give(asking, amount))
    if n <= (MOST_COUNTED if look in {"heap", "places", "tile"} else MOST_IN_THE_TRAY):
        yield Candidate("digit", n, lambda asking: _digit(asking, amount))
        if look in {"heap", "places", "tile", "badge"}:
            yield Candidate("count", n, lambda asking: _count(asking, amount))
    if look == "face":
        skill: Skill = "match" if amount.key.startswith("end:") else "recognise"
        yield Candidate(skill, n, lambda asking: _same(asking, amount, skill))
    if look == "tile" and all(amount.parts):
        yield Candidate("add", n, lambda asking: _add_halves(asking, amount))
    if 0 < n < amount.goal:
        if amount.goal <= MOST_COUNTED:
            yield Candidate("decompose", amount.goal, lambda asking: _lacking(asking, amount))
        if look == "cell":
            yield Candidate("count", amount.goal - n, lambda asking: _cells_left(asking, amount))


def _on_several(amounts: Sequence[Amount]) -> Iterator[Candidate]:
    low, high = min(amounts, key=lambda each: each.n), max(amounts, key=lambda each: each.n)
    if low.n < high.n <= MOST_COUNTED and sum(each.n > 0 for each in amounts) > 1:
        yield Candidate("compare", high.n, lambda asking: _compare(asking, amounts))
    if 0 < low.n < high.n <= LARGEST_PROBLEM and high.look != "badge":
        yield Candidate("problem", high.n, lambda asking: _difference(asking, high, low))


def _predictions(amount: Amount, dice: Sequence[Amount], coming: Fact) -> Iterator[Candidate]:
    heap, n = amount.look == "heap" and amount.n > 0, amount.n
    match coming:
        case facts.Gained(seat, more) if heap and amount.seat == seat:
            yield Candidate("add", n + more, lambda asking: _will_hold(asking, amount, more, dice))
        case facts.Paid(amount=more, to=None, pot=pot) if heap and amount.key == "pot" and pot == n:
            yield Candidate("add", n + more, lambda asking: _will_hold(asking, amount, more, dice))
        case facts.Paid(amount=more, to=int(seat)) if heap and amount.seat == seat:
            yield Candidate("add", n + more, lambda asking: _will_hold(asking, amount, more, dice))
        case facts.Paid(seat, fewer) if heap and amount.seat == seat:
            yield Candidate("subtract", n, lambda asking: _will_be_left(asking, amount, fewer, dice))
        case facts.Moved(seat, start, end, length) if amount.look == "cell" and amount.seat == seat:
            if start == n and end <= length and [die.n for die in dice] == [end - start]:
                yield Candidate("track", end, lambda asking: _will_land(asking, amount, dice[0]))


def _pointing(
    asking: Asking,
    question: Question | None,
    amounts: Sequence[Amount],
    say: Sequence[str] = (),
    tray: Sequence[Figure] = (),
) -> Question | None:
    """Return the question turned to the table. Only `tray` is shown with it: its exhibit waits for help."""
    if question is None:
        return None
    task, first = question.task, amounts[0]
    task = replace(
        task,
        say=asking.warned(question.skill, [_look_at(asking, amounts), *(say or task.say)], tray),
        layout="board" if question.kind == "choice" else task.layout,
        exhibit=tuple(tray),
        points_at=tuple(each.key for each in amounts),
        # The seat's badge would tell how many.
        hides_scores=first.seat is not None and first.look not in {"numeral", "cell"},
    )
    aid = () if task.exhibit == question.task.exhibit else question.task.exhibit
    return replace(question, task=task, amounts=tuple(amounts), aid=aid)


def _look_at(asking: Asking, amounts: Sequence[Amount]) -> str:
    amount = amounts[0]
    if amount.thing == "tokens" and {each.seat for each in amounts} - {None} == {asking.seat}:
        return LOOK_AT_YOURS
    return {"pot": LOOK_AT_THE_POT, "laid": LOOK_AT_THE_TILE}.get(amount.key, LOOK_AT_THE_RING)


def _in_view(asking: Asking) -> Asking:
    """Return the way of asking about things that stay in sight and in order, which is an easy form."""
    return replace(asking, easy_only=True)


def _is_numeral(asking: Asking, amount: Amount) -> bool:
    return amount.look in {"numeral", "cell"} or (amount.key.startswith("die:") and asking.faces == "digits")


def _copy(amount: Amount) -> Figure:
    if amount.look == "face":
        return Figure("die", amount.n, SHOWN, "" if amount.key.startswith("die:") else "pips")
    return Figure("things", amount.n, SHOWN, amount.thing)


def _count(asking: Asking, amount: Amount) -> Question | None:
    question = quantities.count(
        _in_view(asking) if amount.look == "places" else asking, amount.n, amount.thing
    )
    if question and amount.look == "tile":
        # Two faces side by side have no shape to copy.
        question = replace(question, form="scattered") if asking.is_ready("count") else None
    tray = question.task.exhibit if question and amount.look == "badge" else ()
    pointing = _pointing(asking, question, [amount], tray=tray)
    if pointing and amount.look == "heap":
        return replace(pointing, task=replace(pointing.task, rearranged=pointing.aid[0].seed))
    return pointing


def _digit(asking: Asking, amount: Amount) -> Question | None:
    if _is_numeral(asking, amount):
        numeral = Figure("digit", amount.n, SHOWN)
        return _pointing(asking, quantities.read_quantity(asking, numeral), [amount], tray=[numeral])
    question = quantities.read_numeral(asking, [_copy(amount)], amount.n)
    return _pointing(asking, question, [amount], tray=[_copy(amount)] if amount.look == "badge" else ())


def _give(asking: Asking, amount: Amount) -> Question | None:
    """Return a question that asks for as many tokens as an amount.

    The tokens go into the bowl only, so the sentence never says to take them.
    """
    numeral = _is_numeral(asking, amount)
    # A watcher keeps the board, so nothing that could be copied one by one is ever hidden from a watcher.
    hidden = not asking.watching or numeral or amount.look == "badge"
    real = asking.real_dice and amount.key.startswith("die:")
    able = replace(asking, roll=(), real_dice=False, easy_only=real or not hidden)
    question = quantities.give(able, amount.n, largest_heap=MOST_IN_THE_TRAY if asking.watching else None)
    if question is None or question.choices < 2:
        return None
    (model,) = question.task.exhibit
    if not numeral:
        model = replace(_copy(amount), covered=model.covered)
        question = replace(question, form="covered" if model.covered else "visible")
    say = [*[number_alone(amount.n)] * numeral, AS_MANY_IN_THE_BOWL]
    question = replace(question, task=replace(question.task, exhibit=(model,)))
    return _pointing(asking, question, [amount], say, [model])


def _same(asking: Asking, amount: Amount, skill: Skill) -> Question | None:
    if skill == "match":
        return _pointing(asking, quantities.match(asking, amount.n), [amount])
    question = None if _is_numeral(asking, amount) else quantities.recognise(asking, _copy(amount))
    # A child who has just tapped the face of a real die is not asked to find it again.
    if question and question.form == "same" and asking.real_dice and not asking.watching:
        return None
    return _pointing(asking, question, [amount])


def _add_halves(asking: Asking, tile: Amount) -> Question | None:
    return _pointing(asking, operations.add(_in_view(asking), tile.parts, drawn="pips"), [tile])


def _dice_that_score(dice: Sequence[Amount], face: int) -> Candidate:
    times = sum(die.n == face for die in dice)

    def make(asking: Asking) -> Question | None:
        question = quantities.count(_in_view(asking), times, "dice")
        wanted = Figure("die" if asking.dice_tell_the_number else "frame", face)
        pointing = _pointing(asking, question, dice, [_how_many_show(face)], [wanted])
        # Help counts the dice themselves, on the table.
        return pointing and replace(pointing, aid=())

    return Candidate("count", times, make, at_any_level=True)


def _lacking(asking: Asking, amount: Amount) -> Question | None:
    question = operations.complete(_in_view(asking), amount.n, amount.goal)
    if question is None:
        return None
    if amount.look == "cell":
        return _with_the_flag(_pointing(asking, question, [amount], [HOW_FAR]))
    goal = Figure("frame", amount.goal)
    return _pointing(asking, question, [amount], question.task.say[-1:], tray=[goal])


def _cells_left(asking: Asking, pawn: Amount) -> Question | None:
    question = quantities.count(_in_view(asking), pawn.goal - pawn.n, "points")
    return _with_the_flag(_pointing(asking, question, [pawn], [HOW_FAR]))


def _with_the_flag(question: Question | None) -> Question | None:
    return question and replace(
        question, task=replace(question.task, points_at=(*question.task.points_at, "flag"))
    )


def _compare(asking: Asking, amounts: Sequence[Amount]) -> Question | None:
    """Return a comparison of amounts on the table.

    The length of a row or a numeral on the board would tell a watcher, unless it is only a badge.
    """
    look = amounts[0].look
    able = _in_view(asking) if asking.watching and look in {"places", "numeral"} else asking
    if look == "numeral" and asking.is_in("PS"):
        return None
    held = tuple((each.seat or 0, each.n) for each in amounts)
    question = order.compare(
        able, Compared(held, "points" if amounts[0].thing == "dice" else amounts[0].thing)
    )
    if question is None or max(question.operands) > (MOST_IN_THE_TRAY if asking.watching else MOST_COUNTED):
        return None
    offered = {button.seat for button in question.task.buttons}
    task = replace(
        question.task,
        points_at=tuple(each.key for each in amounts if each.seat in offered),
        hides_scores=True,
        rearranged=asking.seed() if look == "heap" and question.form == "spread" else 0,
    )
    return replace(question, task=task, amounts=tuple(amounts))


def _difference(asking: Asking, high: Amount, low: Amount) -> Question | None:
    if not (asking.can_try("problem", high.n) and asking.is_ready("problem")):
        return None
    apart = high.n - low.n
    question = asking.choice(
        "problem",
        "difference",
        [HOW_MANY_MORE],
        [Figure("slots", high.n, SHOWN, less=apart)],
        apart,
        operands=(low.n, high.n),
        number=high.n,
        mistakes=(high.n, low.n),
    )
    return _pointing(asking, question, [high, low])


def _will_hold(asking: Asking, heap: Amount, more: int, dice: Sequence[Amount]) -> Question | None:
    question = operations.add(_in_view(asking), (more,), heap.n)
    if question is None or heap.n + more > MOST_COUNTED:
        return None
    if [die.n for die in dice] == [more]:
        return _pointing(asking, question, [heap, *dice], [WITH_THE_DIE])
    if more > _MOST_ADDED:
        return None
    added = (Figure("sign", text="+"), Figure("frame", more, shown(1)))
    return _pointing(asking, question, [heap], [_are_added(more), HOW_MANY_THEN], added)


def _will_be_left(asking: Asking, heap: Amount, fewer: int, dice: Sequence[Amount]) -> Question | None:
    if [die.n for die in dice] != [fewer]:
        return None
    question = operations.subtract(_in_view(asking), heap.n, fewer, "tokens")
    return _pointing(asking, question, [heap, *dice], [LESS_THE_DIE])


def _will_land(asking: Asking, pawn: Amount, die: Amount) -> Question | None:
    end = pawn.n + die.n
    if not asking.can_try("track", end):
        return None
    question = asking.choice(
        "track",
        "visible",
        [WHERE_WILL_IT_LAND],
        [_copy(die)],
        end,
        operands=(pawn.n, die.n),
        style="digit",
        mistakes=(end - 1,),
    )
    return _pointing(asking, question, [pawn, die])
