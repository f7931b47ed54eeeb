"""Games in which everyone starts with the same tokens, which are their score."""

from games.dice._turns import D, DiceGame
from games.engine.facts import Thing
from games.engine.options import Option


class PurseGame(DiceGame[D]):
    scored_in: Thing = "tokens"

    tokens: Option[int]

    def starting_score(self) -> int:
        return self.tokens if self.scored_in == "tokens" else 0
