"""What a tablet does by itself in a few games, and players on paper must be told or shown."""

from django.utils.translation import gettext as _
from msgspec import Struct

from games.dice.jeu_du_sept import JeuDuSept
from games.dice.marathon import Marathon
from games.dice.poker import Poker
from games.dice.saut_de_la_mort import SautDeLaMort
from games.dice.sultan import Sultan
from games.dice.zanzi import Zanzi
from games.dominoes._chain import DominoGame
from games.engine.game import AnyGame


class DiceChart(Struct, frozen=True, tag=True):
    about: str
    lines: tuple[tuple[tuple[int, ...], str], ...]
    """Some dice, and what they mean."""


def chart_for(game: AnyGame) -> DiceChart | None:
    if isinstance(game, Poker):
        hands = (
            ((4, 4, 4, 4, 4), _("cinq pareils")),
            ((2, 2, 2, 2, 0), _("carré")),
            ((3, 3, 3, 5, 5), _("full")),
            ((1, 2, 3, 4, 5), _("suite")),
            ((6, 6, 6, 0, 0), _("brelan")),
            ((1, 1, 4, 4, 0), _("deux paires")),
            ((3, 3, 0, 0, 0), _("paire")),
        )
        return DiceChart(_("Un exemple de chaque main, de la plus forte à la plus faible."), hands)
    if isinstance(game, Zanzi) and not game.pips:
        worth = tuple(((face,), str(game.worth(face))) for face in range(1, game.faces + 1))
        return DiceChart(_("Ce que vaut chaque dé."), worth)
    return None


def tip_for(game: AnyGame) -> str:
    """Return how to use a game's board, where that is not the same in every game with such a board."""
    if isinstance(game, Marathon):
        return _("Seul le premier qui atteint la première étoile relancera à la seconde.")
    if isinstance(game, SautDeLaMort) and game.target is None:
        return _("Repliez la piste après la case choisie.")
    return ""


def scoring_tip(game: AnyGame) -> str:
    """Return what goes in the boxes of a game's score sheet, unless that is plainly the points."""
    if not isinstance(game, DominoGame):
        return ""
    if _("Total") in game.score_rows():
        return _("On y note les points de chaque manche.")
    return _("On fait une croix dans celle du gagnant.")


def round_of(game: AnyGame) -> str:
    """Return a phrase that says when one of the game's `rounds` is over."""
    if isinstance(game, Sultan):
        return _("après chaque demande")
    if isinstance(game, JeuDuSept):
        return _("quand chacun a tenu la banque")
    return (
        _("après chaque manche") if isinstance(game, Poker | DominoGame) else _("après chaque tour de table")
    )
