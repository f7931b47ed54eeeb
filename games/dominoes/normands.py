"""Les dominos en Normandie: the heaviest tile opens, and the losers may pay the winner."""

from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from games.dominoes._chain import DominoGame, DominoState, pips
from games.engine.boards import Badge
from games.engine.facts import Announced
from games.engine.game import About, Options
from games.engine.ladder import TILE_TOTALS, TILES_TO_6, step
from games.engine.options import Choice, Count, Switch
from games.engine.rulebook import Ruling, Written, many
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play

NOBODY_PAYS = line("Égalité ! Personne ne paie.")


class Normands(DominoGame[DominoState]):
    slug = "dominos-normands"
    about = About(
        name="Les dominos en Normandie",
        summary=_("Poser ses dominos, et garder en main le moins de points possible."),
        intro=line("Le domino qui a le plus de points commence. Qui posera tous ses dominos ?"),
        advice=_(
            "Avec des enfants, autorisez la pioche : sans elle, la plupart des parties à deux se bloquent."
        ),
        story=_(
            "Le domino le plus lourd commence. Posez les vôtres, pour garder le moins de points possible !"
        ),
        ask=_("Quels dominos peux-tu poser ? Lequel a le plus de points ?"),
        debate=_("Quand deux dominos conviennent, lequel vaut-il mieux poser ? Pourquoi ?"),
    )
    scene = Scene("orchard", "duck")
    skills = ("match", "give", "compare")
    presets = {"MS": {"draw": True}, "GS": {"draw": True, "payment": "difference", "tokens": 12}}
    ladder = (
        step("MS", TILES_TO_6),
        step("MS", TILE_TOTALS, totals=True),
        step("GS", _("payer ses points"), payment="hand"),
        step("GS", _("payer l’écart avec le gagnant")),
    )
    seats = range(2, 5)
    state_type = DominoState
    doubles_open = False

    draw = Switch(False, _("Piocher jusqu’à pouvoir jouer"), off=_("Sans pioche"))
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

    def own_rules(self) -> Written:
        yield from self.usual_rules()
        yield _(
            "Le premier qui a tout posé gagne. Si plus personne ne peut jouer, c’est celui qui a le "
            "moins de points en main."
        )
        if not self.for_tokens:
            return
        if self.payment == "hand":
            yield _(
                "Chacun a %(tokens)s au départ. Chaque perdant en paie au gagnant autant qu’il lui "
                "reste de points en main."
            ) % {"tokens": many(self.tokens, "tokens")}
        else:
            yield _(
                "Chacun a %(tokens)s au départ. Chaque perdant paie au gagnant l’écart entre les "
                "points qui leur restent en main."
            ) % {"tokens": many(self.tokens, "tokens")}
        yield _("Après %(hands)s, le plus riche gagne la partie.") % {"hands": many(self.rounds, "hands")}
        yield Ruling(_("Un point vaut un jeton. Personne ne paie quand la manche a plusieurs gagnants."))
        yield Ruling(_("Un joueur qui n’a plus de jeton continue de jouer."))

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
