"""Dominos traditionnels: play goes to the right, and hands are grouped in sets."""

from django.utils.translation import gettext_lazy as _

from games.dominoes._chain import HAND_WON, DominoGame, DominoState
from games.engine.boards import Badge
from games.engine.facts import Announced
from games.engine.game import About, best
from games.engine.ladder import TILE_TOTALS, TILES_TO_4, TILES_TO_6, step
from games.engine.options import Count
from games.engine.rulebook import Ruling, Written, many, numbered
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
        summary=_("Trouver le domino qui convient, et être le premier à tout poser."),
        intro=line("Pose un domino qui va au bout de la chaîne. Qui aura tout posé le premier ?"),
        advice=_("Passer son tour se dit « bouder » ; poser son dernier domino, « faire domino »."),
        story=_("On pose un domino qui va au bout de la chaîne. Le premier qui n’en a plus a gagné !"),
        ask=_("Quels nombres cherches-tu ? Les vois-tu sur ce domino ?"),
        debate=_("Pour reconnaître le nombre qu’on cherche, faut-il compter les points à chaque fois ?"),
    )
    scene = Scene("orchard", "sheep")
    skills = ("match",)
    presets = {"MS": {}, "GS": {}}
    ladder = (
        step("MS", TILES_TO_4, highest=4),
        step("MS", TILES_TO_6),
        step("GS", TILE_TOTALS, totals=True),
    )
    seats = range(2, 5)
    state_type = ContestState
    drawing = "until"
    direction = -1
    lowest_first = False

    highest = Count(6, _("Plus grand nombre sur un domino"), 3, 6)
    sets = Count(1, _("Nombre de manches"))
    hands = Count(1, _("Donnes par manche"))

    def own_rules(self) -> Written:
        yield from self.usual_rules()
        yield _(
            "Le premier qui a tout posé gagne. Si plus personne ne peut jouer, c’est celui qui a le "
            "moins de points en main."
        )
        if self.hands > 1:
            yield _("Une manche compte %(deals)s, et revient à celui qui en gagne le plus.") % {
                "deals": many(self.hands, "deals")
            }
        if self.sets > 1:
            yield _("On joue %(sets)s manches. Celui qui en gagne le plus gagne la partie.") % {
                "sets": self.sets
            }
        if self.sets * self.hands > 1:
            yield Ruling(
                _("Toutes les donnes sont jouées. Une victoire partagée compte pour chacun des gagnants.")
            )

    def score_rows(self) -> tuple[str, ...]:
        deals = self.sets * self.hands
        return numbered(_("Donne"), deals) if deals > 1 else ()

    def hand_size(self) -> int:
        return min(7, self.share_of_the_set())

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
