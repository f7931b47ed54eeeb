"""Domino games that the youngest can play with a smaller set, in a race of short hands."""

from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from games.dominoes._chain import HAND_WON, DominoGame, DominoState
from games.engine.boards import Badge
from games.engine.facts import Announced
from games.engine.game import Options
from games.engine.options import Count, Switch
from games.engine.state import Play


class SmallSetGame(DominoGame[DominoState]):
    """In a race, the score is the hands won."""

    state_type = DominoState

    highest = Count(6, _("Plus grand nombre sur un domino"), 3, 6)
    blanks = Switch(True, _("Avec les blancs"))
    wins = Count(1, _("Manches à gagner"))

    def __init__(self, players: object, options: Options) -> None:
        super().__init__(players, options)
        self.lowest_first = not self.is_race

    @property
    def is_race(self) -> bool:
        return self.wins > 1

    def scores(self, state: DominoState) -> tuple[int, ...]:
        return state.scores if self.is_race else super().scores(state)

    def badge(self, state: DominoState, seat: int) -> Badge:
        badge = super().badge(state, seat)
        return replace(badge, icon="trophy") if self.is_race and state.scores[seat] else badge

    def end_hand(self, go: Play[DominoState], winners: tuple[int, ...]) -> None:
        if not self.is_race:
            super().end_hand(go, winners)
        elif winners:
            scores = tuple(won + (seat in winners) for seat, won in enumerate(go.state.scores))
            go.tell(Announced(HAND_WON, "trophy", winners), scores=scores)
            if self.wins in scores:
                go.finish(self.leaders(go.state))
