"""Les dominos en Normandie: the heaviest tile opens, and the losers may pay the winner."""

from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from games.dominoes._chain import DominoGame, DominoState, pips
from games.engine.boards import Badge
from games.engine.facts import Announced
from games.engine.game import About, Options
from games.engine.options import Choice, Count, Switch
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play

NOBODY_PAYS = line("Égalité ! Personne ne paie.")


class Normands(DominoGame[DominoState]):
    slug = "dominos-normands"
    about = About(
        name="Les dominos en Normandie",
        summary=_("Poser ses dominos, puis payer en jetons les points restés en main."),
        intro=line("Le domino qui a le plus de points commence. Qui posera tous ses dominos ?"),
        rules=(
            _("Chacun reçoit sept dominos. Celui qui a le domino le plus lourd le pose."),
            _(
                "À son tour, on pose un domino dont une moitié est égale à un bout de la chaîne. Sinon, on "
                "passe."
            ),
            _(
                "Le premier qui a tout posé gagne. Si le jeu est bloqué, c’est celui qui a le moins de "
                "points en main."
            ),
            _(
                "On peut jouer avec des jetons : chaque perdant paie au gagnant ses points, ou l’écart "
                "entre leurs points. Le plus riche gagne."
            ),
        ),
        rulings=(
            _("Un point vaut un jeton. Personne ne paie quand la manche a plusieurs gagnants."),
            _("Un joueur qui n’a plus de jeton continue de jouer. Sans paiement, il n’y a qu’une manche."),
        ),
        advice=_(
            "Avec des enfants, autorisez la pioche : sans elle, la plupart des parties à deux se bloquent."
        ),
    )
    scene = Scene("orchard", "duck")
    skills = ("match", "give", "compare")
    presets = {"MS": {"draw": True}, "GS": {"draw": True, "payment": "difference", "tokens": 12}}
    seats = range(2, 5)
    state_type = DominoState
    doubles_open = False

    draw = Switch(False, _("Piocher jusqu’à pouvoir jouer"))
    payment = Choice(
        "none",
        _("Ce que paient les perdants"),
        {"none": _("Rien"), "hand": _("Leurs points"), "difference": _("L’écart avec le gagnant")},
    )
    tokens = Count(50, _("Jetons au départ"))
    rounds = Count(1, _("Nombre de manches, avec paiement"))

    def __init__(self, players: object, options: Options) -> None:
        super().__init__(players, options)
        self.drawing = "until" if self.draw else "never"
        self.for_tokens = self.payment != "none"
        if self.for_tokens:
            self.lowest_first, self.scored_in = False, "tokens"

    def hand_size(self) -> int:
        return 7

    def start(self) -> DominoState:
        return replace(super().start(), scores=(self.tokens if self.for_tokens else 0,) * self.players)

    def scores(self, state: DominoState) -> tuple[int, ...]:
        return state.scores if self.for_tokens else super().scores(state)

    def badge(self, state: DominoState, seat: int) -> Badge:
        paying = self.for_tokens and not state.dealt
        return Badge("tokens", state.scores[seat]) if paying else super().badge(state, seat)

    def end_hand(self, go: Play[DominoState], winners: tuple[int, ...]) -> None:
        if not self.for_tokens:
            super().end_hand(go, winners)
            return
        if len(winners) == 1:
            (winner,) = winners
            discount = pips(go.state.hands[winner]) if self.payment == "difference" else 0
            for seat, hand in enumerate(go.state.hands):
                if seat != winner:
                    go.pay(seat, pips(hand) - discount, to=winner)
        else:
            go.tell(Announced(NOBODY_PAYS, "scales", winners))
        if go.state.round == self.rounds:
            self.conclude(go)
