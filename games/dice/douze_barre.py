"""Le « 12 » barré: cross out the total of two dice, until one comes up twice."""

from django.utils.translation import gettext_lazy as _

from games.dice._crossing import CrossingGame, CrossingState
from games.engine.boards import Widget
from games.engine.facts import Added, Announced, Found
from games.engine.game import About
from games.engine.ladder import COVERED, NUMERALS, TWO_DICE, step
from games.engine.options import Count, die_covered
from games.engine.rulebook import Written, many
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play
from games.widgets.strips import Strips

BOXES = tuple(range(2, 13))

ALREADY_CROSSED = line("Ce nombre est déjà barré. C’est au suivant.")


class DouzeBarre(CrossingGame):
    slug = "douze-barre"
    about = About(
        name="Le « 12 » barré",
        summary=_("Trouver le total de deux dés, et le barrer sur sa bande."),
        intro=line("Lance les deux dés et barre le total sur ta bande. Tant que tu barres, tu rejoues !"),
        story=_("On barre sur sa bande le total de ses deux dés. Tant qu’on barre, on rejoue !"),
        ask=_("Combien font tes deux dés ? Ce nombre est-il déjà barré ?"),
        debate=_("Quels nombres sont barrés chez presque tous ? Avec quels dés peut-on les faire ?"),
    )
    scene = Scene("station", "raccoon")
    skills = ("add", "digit", "groups")
    presets = {"GS": {"target": 8}}
    ladder = (
        step("GS", TWO_DICE),
        step("GS", COVERED, covered=True),
        step("GS", NUMERALS, numerals=True),
    )
    seats = range(2, 4)
    dice = 2

    target = Count(len(BOXES), _("Cases à barrer pour gagner"), 1, len(BOXES))
    covered = die_covered()

    def own_rules(self) -> Written:
        yield _("Chacun a une bande de onze cases, numérotées de 2 à 12.")
        yield _("À son tour, il lance deux dés, barre la case du total et rejoue.")
        yield _("Si la case est déjà barrée, c’est au joueur suivant.")
        yield _("Le premier qui a barré %(cells)s gagne aussitôt.") % {"cells": many(self.target, "cells")}

    def rolled(self, go: Play[CrossingState], seat: int, faces: tuple[int, ...]) -> None:
        total = sum(faces)
        go.tell(Added(seat, faces))
        if total in go.state.crossed[seat]:
            go.tell(Found(seat, total, BOXES))
            go.tell(Announced(ALREADY_CROSSED, "pass", (seat,)))
            self.end_turn(go)
            return
        self.cross(go, seat, total, Found(seat, total, BOXES))
        if go.state.scores[seat] == self.target:
            go.finish([seat])

    def widget(self, state: CrossingState, seat: int | None) -> Widget:
        return Strips(BOXES, self.in_view(state, seat), state.crossed, self.target)
