"""What the games share in which each player crosses out numbers of their own."""

from games.dice._turns import DiceGame, DiceState
from games.engine.facts import Fact
from games.engine.state import Play, changed, plus


class CrossingState(DiceState, frozen=True, kw_only=True):
    crossed: tuple[tuple[int, ...], ...] = ()
    """By seat."""


class CrossingGame(DiceGame[CrossingState]):
    state_type = CrossingState

    def lay_out(self, go: Play[CrossingState]) -> None:
        go.set(crossed=((),) * self.players)

    def cross(self, go: Play[CrossingState], seat: int, number: int, fact: Fact) -> None:
        crossed = changed(go.state.crossed, seat, (*go.state.crossed[seat], number))
        go.tell(fact, crossed=crossed, scores=plus(go.state.scores, seat, 1))
