"""Cutting the effects of a move into steps, so that no outcome is shown while a child still owes it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from random import Random
from typing import Generic

from games.counting.asking import Asking
from games.counting.questions import question_on, result_of
from games.counting.spare_questions import meets, question_on_need, question_on_roll, spare_question
from games.counting.tasks import Question
from games.engine import facts
from games.engine.facts import Fact
from games.engine.state import Effect, S
from games.table.match import Asked, Conditions, Step

PAUSES_MS: dict[type[Fact], int] = {
    facts.Rolled: 900,
    facts.Moved: 800,
    facts.Worked: 1200,
    facts.Announced: 1500,
}
MOST_IN_A_ROW = 3


class Staging(Generic[S]):
    """The steps and the watchers' questions of one move.

    `ids` numbers what is asked, and `asking` gives a seat's way of being asked after a roll.
    """

    def __init__(
        self,
        effects: Sequence[Effect[S]],
        conditions: Conditions,
        absent: frozenset[int],
        rng: Random,
        ids: Iterator[int],
        asking: Callable[[int, tuple[int, ...]], Asking],
    ) -> None:
        self._effects = effects
        self._conditions = conditions
        self._children = [seat for seat in range(len(conditions.players)) if seat not in absent]
        self._rng = rng
        self._ids = ids
        self._asking_on = asking
        self._rolled = next((each.fact for each in effects if isinstance(each.fact, facts.Rolled)), None)

    def steps(self, final: S, player: int | None, owed: int, *, puzzle_follows: bool) -> list[Step[S]]:
        """The last step has neither pause nor question: it only brings the remaining facts.

        `owed` is how many questions on her need the player is behind.
        """
        questions = [self._questions(effect.fact) for effect in self._effects]
        spare = [] if puzzle_follows else self._spare(player, [*chain(*questions)], owed)
        on_roll = [] if any(question.task.by_robot for question in spare) else spare
        steps: list[Step[S]] = []
        untold: list[Fact] = []

        def close(state: S, asked: Sequence[Question] = (), pause_ms: int = 0) -> None:
            steps.append(Step(state, tuple(untold), tuple(map(self._number, asked)), pause_ms))
            untold.clear()

        answered = [bool(asked) for asked in questions]
        self._count_together(questions)
        for index, (effect, asked) in enumerate(zip(self._effects, questions, strict=True)):
            fact = effect.fact
            if asked:
                close(effect.before, asked)
            untold.append(fact)
            if fact is self._rolled and on_roll:
                close(effect.after, on_roll)
            elif fact is self._rolled and any(questions[index + 1 : index + 2]):
                continue
            elif not answered[index] and (worked := self._worked(fact)):
                untold.append(worked)
                close(effect.after, pause_ms=PAUSES_MS[facts.Worked])
            elif pause_ms := PAUSES_MS.get(type(fact)):
                close(effect.after, pause_ms=pause_ms)
        for question in [] if on_roll or final.over else spare:
            close(final, [question])
        close(final)
        return steps

    def asides(self, player: int | None) -> list[Asked]:
        """Only about a child's move: the robot's is over before anyone could answer."""
        placed = next((each.fact for each in self._effects if isinstance(each.fact, facts.Placed)), None)
        if player not in self._children or not (placed or self._rolled) or self._opening:
            return []
        watchers = [
            self._asking(seat)
            for seat in self._children
            if seat != player and not self._conditions.shares(seat)
        ]
        questions = [spare_question(asking, placed.tile if placed else None) for asking in watchers]
        return [self._number(question) for question in questions if question]

    def _questions(self, fact: Fact) -> list[Question]:
        if isinstance(fact, facts.Compared | facts.Raced | facts.Shared | facts.Weighed):
            seats = self._one_for_each_tablet()
        else:
            seats = [seat for seat in self._children if seat == getattr(fact, "seat", None)]
        return [question for seat in seats if (question := question_on(fact, self._asking(seat)))]

    def _spare(self, player: int | None, questions: list[Question], owed: int) -> list[Question]:
        """For a child whose roll would ask nothing of her, or whose move does not ask what she needs."""
        if player is None or player not in self._children or self._opening:
            return []
        own, need = [each for each in questions if each.task.seat == player], self._conditions.need
        spare: list[Question | None] = []
        if need:
            lacking = min(owed, MOST_IN_A_ROW) - sum(meets(each, need) for each in own)
            spare = [question_on_need(self._asking(player), need) for _time in range(lacking)]
        if self._rolled and self._rolled.seat == player and not (own or spare):
            spare = [question_on_roll(self._asking(player))]
        # A child who has just tapped the face of a real die is not asked to recognise it.
        return [each for each in spare if each and not (self._conditions.real_dice and each.form == "same")]

    @property
    def _opening(self) -> bool:
        return self._rolled is not None and self._rolled.opening

    def _count_together(self, questions: list[list[Question]]) -> None:
        """Children who each count their own collection do so at the same time."""
        for index in range(len(questions) - 1, 0, -1):
            earlier, later = self._effects[index - 1].fact, self._effects[index].fact
            if isinstance(earlier, facts.Counted) and isinstance(later, facts.Counted):
                questions[index - 1], questions[index] = questions[index - 1] + questions[index], []

    def _worked(self, fact: Fact) -> facts.Worked | None:
        seat, result = getattr(fact, "seat", None), result_of(fact)
        if seat is None or seat not in self._children or result is None:
            return None
        return facts.Worked(seat, result)

    def _one_for_each_tablet(self) -> list[int]:
        """On a shared tablet the second child would only repeat the first one's answer."""
        players = self._conditions.players
        shuffled = self._rng.sample(self._children, len(self._children))
        chosen = {
            (players[seat].tablet,) if self._conditions.shares(seat) else seat: seat for seat in shuffled
        }
        return sorted(chosen.values())

    def _asking(self, seat: int) -> Asking:
        if self._rolled is None:
            return self._asking_on(seat, ())
        roll = self._rolled.faces
        added = (each.fact.faces for each in self._effects if isinstance(each.fact, facts.Added))
        return replace(self._asking_on(seat, roll), loose_dice=roll not in added)

    def _number(self, question: Question) -> Asked:
        return Asked(next(self._ids), question.task.seat, question)
