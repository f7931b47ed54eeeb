"""All that one version of a game needs on paper, in the active language."""

from msgspec import Struct

from games.engine.game import AnyGame
from games.engine.rulebook import Rulebook
from games.paper.coaching import COACHING
from games.paper.home import at_home
from games.paper.materials import CutOut, Materials, cut_outs_of, materials_of
from games.rehearsal import main_skill, rehearse


class Kit(Struct, frozen=True):
    rulebook: Rulebook
    materials: Materials
    cut_outs: tuple[CutOut, ...]
    goal: str
    home: tuple[str, ...]
    stakes: bool


def kit_of(game: AnyGame) -> Kit:
    seen = rehearse(game)
    materials, coaching = materials_of(game, seen), COACHING[main_skill(game.skills, seen)]
    cut_outs = tuple(cut_outs_of(game, materials))
    home = tuple(at_home(game, materials, cut_outs, str(game.about.ask or coaching.ask)))
    return Kit(game.rulebook(), materials, cut_outs, str(coaching.goal), home, game.has_stakes())
