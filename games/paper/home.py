"""How to play a version at home, with what a household has."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.engine.boards import Widget
from games.engine.game import AnyGame
from games.engine.rulebook import many
from games.paper.materials import CutOut, Materials, Pot, RoundCounter, ScoreSheet
from games.widgets.bets import Bets
from games.widgets.boxes import Boxes
from games.widgets.flaps import Flaps
from games.widgets.gauge import Gauge
from games.widgets.hearts import Hearts
from games.widgets.lanes import Lanes
from games.widgets.pigs import Pigs
from games.widgets.stairs import Stairs
from games.widgets.strips import Strips
from games.widgets.tally import Tally
from games.widgets.throne import Throne
from games.widgets.track import Track


def at_home(
    game: AnyGame, materials: Materials, cut_outs: tuple[CutOut, ...], question: str
) -> Iterator[str]:
    """Return the tips for playing at home, which go with the rules. A parent can ask `question`."""
    if materials.dice:
        yield _("Empruntez %(dice)s à un autre jeu.") % {"dice": many(materials.dice, "dice")}
    if materials.numerals:
        yield _("Collez sur chaque face une gommette qui porte son chiffre.")
    if materials.tiles:
        yield _("Prenez des dominos ordinaires, ou dessinez-les sur le carton d’une boîte de céréales.")
    if materials.tokens:
        yield _("Pour les jetons, prenez de grosses pâtes, des bouchons ou des bouts de carton.")
    if materials.pawns_each:
        yield _("Pour les pions, prenez des figurines ou des briques de couleurs différentes.")
    if board := _how_to_draw(game.blank_widget()):
        yield board
    if Pot() in cut_outs:
        yield _("Un bol sert de pot.")
    if any(isinstance(each, ScoreSheet) for each in cut_outs):
        yield _("Notez les points sur une feuille, une colonne par joueur.")
    if any(isinstance(each, RoundCounter) for each in cut_outs):
        yield _("Faites un trait sur une feuille à chaque tour, pour voir venir la fin.")
    yield _("Laissez à votre enfant le temps de chercher, et demandez-lui : « %(question)s »") % {
        "question": question
    }
    if materials.dice or materials.tokens:
        yield _("Gardez les dés et les petits objets hors de portée des moins de 3 ans.")


def _how_to_draw(widget: Widget | None) -> str:
    match widget:
        case Track():
            return _("Tracez une piste toute droite, aux cases numérotées de 1 à %(last)s.") % {
                "last": widget.length
            }
        case Lanes():
            return _("Tracez côte à côte un couloir par joueur, aux cases numérotées de 1 à %(last)s.") % {
                "last": len(widget.lanes[0]) - 1
            }
        case Stairs():
            return _("Dessinez un escalier, avec ces nombres sur les marches : %(steps)s.") % {
                "steps": ", ".join(map(str, widget.steps))
            }
        case Hearts():
            return _("Chacun dessine un cœur, et vous y écrivez les nombres de 1 à %(last)s.") % {
                "last": widget.parts
            }
        case Pigs():
            return _("Chacun prend une feuille et un crayon pour dessiner son cochon.")
        case Strips():
            return _("Écrivez pour chacun les nombres de %(first)s à %(last)s sur une bande de papier.") % {
                "first": widget.numbers[0],
                "last": widget.numbers[-1],
            }
        case Tally():
            return _("Tracez pour chacun une rangée de %(cells)s à cocher.") % {
                "cells": many(widget.goal, "cells")
            }
        case Boxes():
            return _(
                "Numérotez de %(first)s à %(last)s les creux d’une boîte à œufs, ou des feuilles de papier."
            ) % {"first": widget.first, "last": widget.first + len(widget.tokens) - 1}
        case Flaps():
            return _("Écrivez les nombres de 1 à %(last)s : on ferme un volet en posant un jeton dessus.") % {
                "last": widget.count
            }
        case Gauge():
            return _("Tracez une ligne de %(cells)s pour voir ce qui manque. Un bol sert de pot.") % {
                "cells": many(widget.goal, "cells")
            }
        case Bets():
            return _(
                "Prenez deux assiettes pour les mises : « moins de %(middle)s » et « plus de %(middle)s »."
            ) % {"middle": widget.middle}
        case Throne():
            return _("Un chapeau sert de couronne.")
    return ""
