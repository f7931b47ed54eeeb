"""Les dominos hongrois: one turn each, laying as many tiles as one can."""

from django.utils.translation import gettext_lazy as _

from games.dominoes._chain import DominoGame, DominoState, pips
from games.engine.game import About
from games.engine.ladder import TILE_TOTALS, TILES_TO_4, TILES_TO_6, step
from games.engine.moves import Move, Offer, Tile, upright
from games.engine.options import Count
from games.engine.rulebook import Written, many, numbered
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
        rulings=(_("Le domino le plus lourd est le premier coup de celui qui ouvre."),),
        story=_("Chacun n’a qu’un seul tour, pour poser à la suite tous les dominos qu’il peut."),
        ask=_("Si tu poses celui-ci, quel nombre sera au bout ? Pourras-tu continuer ?"),
        debate=_("Par quel domino commencer, pour en poser beaucoup à la suite ?"),
    )
    scene = Scene("snow", "snowman")
    skills = ("match", "compare")
    presets = {"GS": {}}
    ladder = (
        step("GS", TILES_TO_4, highest=4),
        step("GS", TILES_TO_6),
        step("GS", TILE_TOTALS, totals=True),
    )
    seats = range(2, 4)
    state_type = SingleTurnState
    drawing = "never"
    doubles_open = False

    highest = Count(6, _("Plus grand nombre sur un domino"), 3, 6)
    rounds = Count(1, _("Nombre de manches"))

    def own_rules(self) -> Written:
        yield from self.usual_rules()
        if self.rounds == 1:
            yield _("On compte alors les points restés en main : le plus petit total gagne.")
        else:
            yield _(
                "À la fin de chaque manche, chacun compte les points restés dans sa main. Après "
                "%(hands)s, le plus petit total gagne."
            ) % {"hands": many(self.rounds, "hands")}

    def laying_rules(self) -> Written:
        yield _(
            "Il continue tant qu’il peut poser un domino dont une moitié est égale à un bout de la "
            "chaîne. Il n’y a pas de pioche."
        )
        yield _("Chacun des autres fait de même, une seule fois.")

    def score_rows(self) -> tuple[str, ...]:
        return (*numbered(_("Manche"), self.rounds), str(_("Total"))) if self.rounds > 1 else ()

    def hand_size(self) -> int:
        return self.share_of_the_set()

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
        """Lay doubles first, as they cost no end, then whichever leaves an end that the robot can follow."""

        def promise(tile: Tile) -> tuple[bool, bool, int]:
            rest = (held for held in state.hands[state.turn] if held != upright(tile))
            return tile[0] == tile[1], any(tile[1] in held for held in rest), pips((tile,))

        placements = [offer for offer in offers if isinstance(offer, Move)]
        return max(placements, key=lambda move: promise(move.tiles[0]))
