"""What may be asked of the watchers at one moment of a game."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from games.counting.asking import Asking
from games.counting.needs import meets
from games.counting.secrets import gives_away, secrets_of
from games.counting.table_questions import amounts_on, table_question
from games.counting.tasks import Question
from games.engine.boards import Board
from games.engine.facts import Placed
from games.table.match import Asked, Match


class Watchers:
    """The board that is shown, beside what the children in play still have to work out."""

    def __init__(self, board: Board, match: Match[Any]) -> None:
        self._board = board
        told = (news.fact for news in reversed(match.news))
        self._laid = next((fact.tile for fact in told if isinstance(fact, Placed)), None)
        self._coming = next((fact for step in match.steps[1:] for fact in step.facts), None)
        owed = (*match.owed, *(asked for step in match.steps[1:] for asked in step.asked))
        self._secrets = secrets_of(asked.question for asked in owed if asked.question)

    def question(self, asking: Asking) -> Question | None:
        """Return a question for a watcher, or None if nothing on the table suits."""
        watching = replace(asking, watching=True)
        ask, need = partial(table_question, watching, self._board, self._laid, self._coming), asking.need
        needed = need and ask(lambda question: meets(question, need) and self._is_discreet(question))
        return needed or ask(self._is_discreet)

    def still_stands(self, asked: Asked) -> bool:
        """Return whether what a watcher was asked about is as it was, and still gives nothing away."""
        question = asked.question
        if not (question and question.amounts and self._is_discreet(question)):
            return False
        return set(amounts_on(self._board, self._laid)).issuperset(question.amounts)

    def _is_discreet(self, question: Question) -> bool:
        return not gives_away(question, self._secrets)
