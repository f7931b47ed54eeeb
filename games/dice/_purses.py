"""Games in which everyone starts with the same tokens, which are their score."""

from django.utils.translation import gettext as _

from games.dice._turns import D, DiceGame
from games.engine.facts import Thing
from games.engine.options import Option
from games.engine.rulebook import Written, many


class PurseGame(DiceGame[D]):
    scored_in: Thing = "tokens"

    tokens: Option[int]

    def common_rules(self) -> Written:
        yield from super().common_rules()
        if self.starting_score():
            yield _("Chacun reçoit %(tokens)s.") % {"tokens": many(self.tokens, "tokens")}

    def starting_score(self) -> int:
        return self.tokens if self.scored_in == "tokens" else 0
