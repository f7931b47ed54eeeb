"""Which question a fact raises, for one pupil. No game has question code of its own."""

from games.counting import operations, order, quantities
from games.counting.asking import Asking
from games.counting.spare_questions import placing_question
from games.counting.tasks import Question
from games.engine import facts
from games.engine.facts import Fact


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
        case facts.Quizzed():
            return placing_question(asking)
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
