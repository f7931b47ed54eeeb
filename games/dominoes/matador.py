"""Matador: touching halves add up to seven."""

from django.utils.translation import gettext_lazy as _

from games.dominoes._chain import DominoGame, DominoState
from games.engine.game import About
from games.engine.ladder import TILE_TOTALS, step
from games.engine.moves import Tile
from games.engine.options import Switch
from games.engine.rulebook import Ruling, Written
from games.engine.scenes import Scene
from games.engine.speech import line


class Matador(DominoGame[DominoState]):
    slug = "matador"
    about = About(
        name="Matador",
        summary=_("Compléter le bout de la chaîne pour faire sept."),
        intro=line(
            "Ici, les deux côtés qui se touchent doivent faire sept. Contre un blanc, pose un domino de "
            "sept points."
        ),
        story=_("Ici, on ne cherche pas des côtés pareils : ceux qui se touchent doivent faire sept."),
        ask=_("Combien de points à ce bout ? Combien en manque-t-il pour faire sept ?"),
        debate=_("Quels nombres vont ensemble pour faire sept ? Les avons-nous tous trouvés ?"),
    )
    scene = Scene("circus", "bull")
    skills = ("decompose", "compare")
    presets = {"GS": {}}
    ladder = (
        step("GS", _("faire 7, ou poser un matador"), wild=True),
        step("GS", _("faire 7 à chaque fois")),
        step("GS", TILE_TOTALS, totals=True),
    )
    seats = range(2, 7)
    state_type = DominoState
    drawing = "until"
    touching_total = 7
    scored_in = "tiles"

    wild = Switch(
        False,
        _("Un matador se pose contre n’importe quel bout"),
        off=_("Un matador ne se pose que contre un blanc"),
    )

    def own_rules(self) -> Written:
        yield from self.usual_rules()
        yield _(
            "Contre un blanc, on ne peut poser qu’un matador : le 6-1, le 5-2, le 4-3 ou le double blanc."
        )
        if self.wild:
            yield _("Un matador se pose aussi contre n’importe quel autre bout.")
        else:
            yield Ruling(
                _(
                    "Un seul bout blanc suffit pour poser un matador, et l’autre bout reste ouvert. "
                    "Ailleurs, un matador est un domino ordinaire."
                )
            )
        yield _(
            "Le premier qui a tout posé gagne. Si le jeu est bloqué, c’est celui qui a le moins de dominos."
        )

    def hand_size(self) -> int:
        return 3

    def fits(self, half: int, tile: Tile, end: int) -> bool:
        is_matador = sum(tile) in {0, 7}
        return half + end == 7 or (is_matador and (end == 0 or self.wild))

    def penalty(self, hand: tuple[Tile, ...]) -> int:
        return len(hand)
