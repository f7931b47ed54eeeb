"""Which question a fact raises, for one pupil. No game has question code of its own."""

from games.counting import operations, order, quantities
from games.counting.asking import SHOWN, Asking
from games.counting.tasks import Question
from games.engine import facts
from games.engine.boards import Figure
from games.engine.facts import Fact
from games.engine.moves import Tile


def question_on(fact: Fact, asking: Asking) -> Question | None:
    """The game's own next gesture, or None if there is none or it is beyond the pupil's reach."""
    match fact:
        case facts.Gained():
            return quantities.give(asking, fact.amount)
        case facts.Paid():
            paying = quantities.give(asking, fact.amount, out_of=fact.had)
            if fact.by_hand:
                return paying
            return asking.likeliest([paying, operations.subtract(asking, fact.had, fact.amount, "tokens")])
        case facts.Collected():
            return quantities.count(asking, fact.amount, "tokens")
        case facts.Counted():
            return quantities.count(asking, fact.amount, fact.thing)
        case facts.Found():
            return quantities.find_cell(asking, fact.number, fact.among)
        case facts.Added():
            return operations.add(asking, fact.faces, fact.start)
        case facts.Multiplied():
            return operations.add(asking, (fact.value,) * fact.times)
        case facts.Removed():
            return operations.subtract(asking, fact.had, fact.amount)
        case facts.Completed():
            return operations.complete(asking, fact.part, fact.whole)
        case facts.Moved():
            return order.track(asking, fact)
        case facts.Sought():
            return order.sequence(asking, fact.last, fact.wanted)
        case facts.Compared():
            return order.compare(asking, fact)
    return None


def result_of(fact: Fact) -> int | None:
    """What Dédo says aloud when it does a fact's work in the pupil's place."""
    match fact:
        case facts.Added() if len(fact.faces) > 1 or fact.start:
            return fact.start + sum(fact.faces)
        case facts.Multiplied():
            return fact.times * fact.value
        case facts.Removed():
            return fact.had - fact.amount
        case facts.Completed():
            return fact.whole - fact.part
        case facts.Counted() | facts.Collected() | facts.Gained() | facts.Paid():
            return fact.amount
    return None


def question_on_roll(asking: Asking) -> Question | None:
    """Something within reach about the dice themselves: for a watcher, or a roll that asked nothing else."""
    return _about(asking, asking.roll, "")


def question_on_tile(asking: Asking, tile: Tile) -> Question | None:
    halves = tuple(half for half in tile if half)
    return _about(asking, halves, "pips") if halves else None


def _about(asking: Asking, faces: tuple[int, ...], drawn: str) -> Question | None:
    face = Figure("die", asking.rng.choice(faces), SHOWN, drawn)
    if asking.faces == "digits" and not drawn:
        candidates = [quantities.read_quantity(asking, face)]
    else:
        candidates = [quantities.recognise(asking, face), quantities.read_numeral(asking, [face], face.n)]
    if len(faces) > 1:
        pair = tuple(asking.rng.sample(faces, 2))
        candidates.append(operations.add(asking, pair, layout="board", drawn=drawn))
    # Other skills are asked away from their own games only when the teacher is looking for them.
    targets, stretched = asking.learner.targets, asking.learner.stretched
    if "give" in targets:
        candidates.append(quantities.give(asking, stretched("give", face.n, asking.rng)))
    if "count" in targets:
        points = stretched("count", asking.rng.choice((face.n, sum(faces))), asking.rng, largest=20)
        candidates.append(quantities.count(asking, points, "points"))
    if "digit" in targets and (numeral := stretched("digit", face.n, asking.rng)) != face.n:
        candidates.append(quantities.read_numeral(asking, [Figure("dots", numeral, SHOWN)], numeral))
    if "sequence" in targets:
        wanted = stretched("sequence", face.n + 1, asking.rng, largest=30)
        candidates.append(order.sequence(asking, wanted - 1, wanted))
    if "decompose" in targets:
        whole = stretched("decompose", face.n + asking.rng.randint(1, 4), asking.rng)
        candidates.append(operations.complete(asking, face.n, whole))
    if "subtract" in targets:
        had = stretched("subtract", face.n, asking.rng)
        candidates.append(operations.subtract(asking, had, asking.rng.randint(1, 2)))
    return asking.likeliest(candidates)
