"""Les dominos hongrois: one turn each, laying as many tiles as one can."""

from django.utils.translation import gettext_lazy as _

from games.dominoes._chain import DominoGame, DominoState, pips
from games.engine.game import About
from games.engine.moves import Move, Offer, Tile, upright
from games.engine.options import Count
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play


class SingleTurnState(DominoState, frozen=True, kw_only=True):
    passes: int = 0


class Hongrois(DominoGame[SingleTurnState]):
    slug = "dominos-hongrois"
    about = About(
        name="Les dominos hongrois",
        summary=_("Un seul tour chacun, pour poser à la suite le plus de dominos possible."),
        intro=line("Tu n’as qu’un seul tour. Pose tous les dominos que tu peux, puis passe."),
        rules=(
            _("Chacun reçoit douze dominos (huit pour 3 joueurs). Il n’y a pas de pioche."),
            _(
                "Celui qui a le domino le plus lourd le pose, puis continue tant qu’il le peut. Chacun des "
                "autres fait de même, une seule fois."
            ),
            _("On compte alors les points restés en main : le plus petit total gagne."),
        ),
        rulings=(_("Le domino le plus lourd est le premier coup de celui qui ouvre."),),
    )
    scene = Scene("snow", "snowman")
    skills = ("match", "compare")
    presets = {"GS": {}}
    seats = range(2, 4)
    state_type = SingleTurnState
    drawing = "never"
    doubles_open = False

    rounds = Count(1, _("Nombre de manches"))

    def hand_size(self) -> int:
        return 12 if self.players == 2 else 8

    def after(self, go: Play[SingleTurnState], move: Move) -> None:
        if move.verb != "pass":
            return
        go.set(passes=(go.state.passes + 1) % self.players, turn=(go.state.turn + 1) % self.players)
        if go.state.passes == 0:
            self.close_hand(go, ())

    def end_hand(self, go: Play[SingleTurnState], winners: tuple[int, ...]) -> None:
        self.score_what_is_held(go)
        if go.state.round == self.rounds:
            self.conclude(go)

    def robot(self, state: SingleTurnState, offers: list[Offer]) -> Offer:
        """Doubles first, as they cost no end; then whichever leaves an end that it can follow."""

        def promise(tile: Tile) -> tuple[bool, bool, int]:
            rest = (held for held in state.hands[state.turn] if held != upright(tile))
            return tile[0] == tile[1], any(tile[1] in held for held in rest), pips((tile,))

        placements = [offer for offer in offers if isinstance(offer, Move)]
        return max(placements, key=lambda move: promise(move.tiles[0]))
