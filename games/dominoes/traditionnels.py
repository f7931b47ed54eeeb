"""Dominos traditionnels: play goes to the right, and hands are grouped in sets."""

from django.utils.translation import gettext_lazy as _

from games.dominoes._chain import HAND_WON, DominoGame, DominoState
from games.engine.boards import Badge
from games.engine.facts import Announced
from games.engine.game import About, best
from games.engine.options import Count
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play


class ContestState(DominoState, frozen=True, kw_only=True):
    hand_winners: tuple[int, ...] = ()
    """A seat for each hand that it has won in the present set."""


class Traditionnels(DominoGame[ContestState]):
    slug = "dominos-traditionnels"
    about = About(
        name="Dominos traditionnels",
        summary=_("Piocher jusqu’à trouver le bon domino, et gagner le plus de manches."),
        intro=line("Pose un domino qui va au bout de la chaîne. Sinon, pioche jusqu’à en trouver un."),
        rules=(
            _(
                "Chacun reçoit sept dominos (six pour 4 joueurs). Le plus fort double ouvre, puis on "
                "tourne vers la droite."
            ),
            _(
                "Celui qui ne peut pas jouer pioche jusqu’à trouver un domino qui convient. Si la pioche "
                "est vide, il passe."
            ),
            _(
                "La donne revient au premier qui a tout posé ou, si le jeu est bloqué, à celui qui a le "
                "moins de points en main."
            ),
            _(
                "Une manche revient à celui qui y gagne le plus de donnes. Le concours du livret compte "
                "quatre manches de quatre donnes."
            ),
        ),
        rulings=(_("Toutes les donnes sont jouées. Une victoire partagée compte pour chacun des gagnants."),),
        advice=_("Passer son tour se dit « bouder » ; poser son dernier domino, « faire domino »."),
    )
    scene = Scene("orchard", "sheep")
    skills = ("match",)
    presets = {"MS": {}, "GS": {}}
    seats = range(2, 5)
    state_type = ContestState
    drawing = "until"
    direction = -1
    lowest_first = False

    sets = Count(1, _("Nombre de manches"))
    hands = Count(1, _("Donnes par manche"))

    def hand_size(self) -> int:
        return 6 if self.players == 4 else 7

    def scores(self, state: ContestState) -> tuple[int, ...]:
        return state.scores

    def badge(self, state: ContestState, seat: int) -> Badge:
        return Badge("tiles", len(state.hands[seat]), "trophy" if state.scores[seat] else "")

    def end_hand(self, go: Play[ContestState], winners: tuple[int, ...]) -> None:
        won = go.state.hand_winners + winners
        if go.state.round % self.hands:
            go.set(hand_winners=won)
            return
        leaders = best({seat: won.count(seat) for seat in range(self.players)})
        go.set(
            scores=tuple(sets + (seat in leaders) for seat, sets in enumerate(go.state.scores)),
            hand_winners=(),
        )
        if self.sets == 1:
            go.finish(leaders)
            return
        go.tell(Announced(HAND_WON, "trophy", leaders))
        if go.state.round == self.sets * self.hands:
            self.conclude(go)
