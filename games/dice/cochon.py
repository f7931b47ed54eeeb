"""Le jeu du cochon: each part of a pig is drawn by its own number."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from games.dice._turns import DiceGame, DiceState
from games.engine.boards import Widget
from games.engine.facts import Added, Announced
from games.engine.game import About
from games.engine.moves import Offer, Roll
from games.engine.options import Count, Switch, die_faces
from games.engine.prompts import Prompt, plain_prompt
from games.engine.scenes import Scene
from games.engine.speech import line, lines, words
from games.engine.state import Play
from games.widgets.pigs import Pigs


class Part(NamedTuple):
    name: str
    total: int
    dice: int = 1


def _pig(body: Part, head: Part, ear: Part, leg: Part, tail: Part) -> tuple[Part, ...]:
    return (body, head, ear, ear, leg, leg, leg, leg, tail)


_NAMES = ("le corps", "la tête", "les oreilles", "les pattes", "la queue")
PIGS = {
    6: _pig(*map(Part, _NAMES, (9, 6, 7, 1, 6), (2, 2, 2, 1, 1))),
    3: _pig(*map(Part, _NAMES, (3, 2, 2, 1, 3))),
}

DRAWN = line("Bravo, le cochon grandit !")


@lines({*PIGS[6], *PIGS[3]})
def _roll_for(part: Part) -> str:
    return f"Pour {part.name}, il faut faire {words(part.total)}."


class Cochon(DiceGame[DiceState]):
    slug = "cochon"
    about = About(
        name="Le jeu du cochon",
        summary=_("Obtenir le bon nombre pour dessiner son cochon, morceau par morceau."),
        intro=line("Fais le bon nombre pour dessiner un morceau de ton cochon. Qui le finira le premier ?"),
        rules=(
            _("On dessine dans l’ordre. Avec deux dés : le corps (9), la tête (6), puis chaque oreille (7)."),
            _("Avec un seul dé : chacune des quatre pattes (1), puis la queue (6)."),
            _("Qui dessine un morceau rejoue ; sinon, c’est au suivant. Le premier cochon entier gagne."),
            _("Avec un dé de 1 à 3, lancé seul : corps 3, tête 2, oreille 2, patte 1, queue 3."),
        ),
        advice=_("Dès la petite section, pour des enfants qui connaissent « Le cochon qui rit »."),
    )
    scene = Scene("farm", "piglet")
    skills = ("recognise", "add", "digit", "groups")
    presets = {
        "PS": {"faces": 3, "together": True},
        "MS": {"faces": 3, "head_start": 1},
        "GS": {"together": True, "head_start": 1},
    }
    state_type = DiceState
    paper = True

    faces = die_faces()
    together = Switch(False, _("Un seul lancer pour les deux oreilles, un seul pour les quatre pattes"))
    head_start = Count(0, _("Morceaux déjà dessinés au départ"), 0, len(PIGS[6]) - 1)

    def starting_score(self) -> int:
        return self.head_start

    def choices(self, state: DiceState) -> list[Offer]:
        return [Roll(state.turn, self._missing(state)[0].dice, self.faces)]

    def rolled(self, go: Play[DiceState], seat: int, faces: tuple[int, ...]) -> None:
        missing = self._missing(go.state)
        if len(faces) > 1:
            go.tell(Added(seat, faces))
        if sum(faces) != missing[0].total:
            self.end_turn(go)
            return
        parts = missing.count(missing[0]) if self.together else 1
        # With no icon there is no banner, which would hide the part being drawn.
        go.score(seat, parts, Announced(DRAWN, "", (seat,)))
        if parts == len(missing):
            go.finish([seat])

    def _missing(self, state: DiceState) -> tuple[Part, ...]:
        return PIGS[self.faces][state.scores[state.turn] :]

    def ask(self, state: DiceState, offers: list[Offer]) -> Prompt:
        return plain_prompt(offers, _roll_for(self._missing(state)[0]))

    def widget(self, state: DiceState, seat: int | None) -> Widget:
        needs, dice = zip(*((part.total, part.dice) for part in PIGS[self.faces]), strict=True)
        return Pigs(state.scores, needs, dice, self.in_view(state, seat))
