"""La puce: flick the die, and hop along the track."""

from typing import ClassVar

from django.utils.translation import gettext_lazy as _

from games.counting.skills import Skill
from games.dice._races import RaceGame
from games.dice._turns import DiceState
from games.engine.boards import Widget
from games.engine.facts import Moved
from games.engine.game import About
from games.engine.ladder import COVERED, Rung, step
from games.engine.moves import Offer
from games.engine.options import Count, die_covered, die_faces
from games.engine.prompts import Prompt, plain_prompt
from games.engine.rulebook import Written
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play
from games.widgets.track import Track

FLICK = line("Fais sauter le dé.")


class Puce(RaceGame[DiceState]):
    slug = "puce"
    scene = Scene("garden", "flea")
    about = About(
        name="La puce",
        summary=_("Faire sauter le dé, puis avancer son pion sur la piste."),
        intro=line("Fais sauter le dé, puis avance sur la piste. Qui arrivera le premier au drapeau ?"),
        story=_("La puce fait autant de sauts que le dé l’indique. Quelle puce arrivera la première ?"),
        ask=_("Sur quelle case est ta puce ? Où va-t-elle arriver ?"),
        debate=_("Ma puce compte un saut sans quitter sa case. A-t-elle raison ?"),
    )
    skills: ClassVar[tuple[Skill, ...]] = ("track", "compare", "rank")
    presets = {"MS": {"faces": 3, "target": 10}, "GS": {"target": 30}}
    ladder: ClassVar[tuple[Rung, ...]] = (
        step("MS", _("piste de 6 cases"), target=6),
        step("MS", _("piste de 10 cases")),
        step("GS", _("dé de 1 à 6, piste de 20 cases"), target=20),
        step("GS", _("piste de 30 cases")),
        step("GS", COVERED, covered=True),
    )
    state_type = DiceState

    faces = die_faces()
    target = Count(50, _("Case d’arrivée"))
    covered = die_covered()

    def own_rules(self) -> Written:
        yield _("À son tour, chacun fait sauter le dé d’une pichenette et avance d’autant de cases.")
        yield _("Le premier qui atteint ou dépasse la case %(target)s gagne aussitôt.") % {
            "target": self.target
        }

    def rolled(self, go: Play[DiceState], seat: int, faces: tuple[int, ...]) -> None:
        start = go.state.scores[seat]
        go.score(seat, faces[0], Moved(seat, start, start + faces[0], self.target))
        if go.state.scores[seat] >= self.target:
            go.finish([seat])
        else:
            self.landed(go, seat)
            self.end_turn(go)

    def landed(self, go: Play[DiceState], seat: int) -> None:
        """Work out what the cell does to a pawn that has not finished."""

    def ask(self, state: DiceState, offers: list[Offer]) -> Prompt:
        return plain_prompt(offers, FLICK, flick=True)

    def widget(self, state: DiceState, seat: int | None) -> Widget:
        return Track(self.target, state.scores, state.turn)
