"""Games in which each seat has one pawn on a common track, and its score is the pawn's cell."""

from games.dice._turns import D, DiceGame
from games.engine.facts import Moved, Raced
from games.engine.state import Play


class RaceGame(DiceGame[D]):
    def end_round(self, go: Play[D]) -> None:
        pawns = tuple((seat, go.state.scores[seat]) for seat in self.contenders(go.state))
        last = next((each.fact for each in go.effects if isinstance(each.fact, Moved)), None)
        go.tell(Raced(pawns, last))
