"""Le jeu du cochon: each part of a pig is drawn by its own number."""

from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from games.dice._turns import DiceGame, DiceState
from games.engine.boards import Widget
from games.engine.facts import Added, Announced
from games.engine.game import About
from games.engine.ladder import COVERED, NUMERALS, SMALL_DIE, TWO_DICE, step
from games.engine.moves import Offer, Roll
from games.engine.options import Count, Switch, die_covered, die_faces
from games.engine.prompts import Prompt, plain_prompt
from games.engine.rulebook import Written, listed, many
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
_PART_NAMES = dict(
    zip(_NAMES, (_("le corps"), _("la tête"), _("les oreilles"), _("les pattes"), _("la queue")), strict=True)
)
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
        advice=_("Dès la petite section, pour des enfants qui connaissent « Le cochon qui rit »."),
        story=_(
            "Chacun dessine un cochon, mais il faut le bon nombre pour chaque morceau. Qui finira le sien ?"
        ),
        ask=_("Quel nombre te faut-il pour ton prochain morceau ? L’as-tu fait ?"),
        debate=_("Comment savez-vous que c’est le bon nombre, et que vous pouvez dessiner ?"),
    )
    scene = Scene("farm", "piglet")
    skills = ("recognise", "add", "digit", "groups")
    presets = {
        "PS": {"faces": 3, "together": True},
        "MS": {"faces": 3, "head_start": 1},
        "GS": {"together": True, "head_start": 1},
    }
    ladder = (
        step("PS", SMALL_DIE),
        step("PS", NUMERALS, numerals=True),
        step("GS", TWO_DICE),
        step("GS", COVERED, covered=True),
    )
    state_type = DiceState

    faces = die_faces()
    together = Switch(
        False,
        _("Un seul lancer pour les deux oreilles, un seul pour les quatre pattes"),
        off=_("Un lancer pour chaque oreille et chaque patte"),
    )
    head_start = Count(0, _("Morceaux déjà dessinés au départ"), 0, len(PIGS[6]) - 1)
    covered = die_covered()

    def own_rules(self) -> Written:
        if self.head_start:
            yield _("Chaque cochon a 9 morceaux, dont %(head_start)s à dessiner avant de commencer.") % {
                "head_start": self.head_start
            }
        yield _("À son tour, chacun essaie de faire le nombre de son prochain morceau, dans l’ordre.")
        for dice, parts in groupby(
            dict.fromkeys(PIGS[self.faces][self.head_start :]), lambda part: part.dice
        ):
            needs = (
                _("%(total)s pour %(part)s") % {"total": part.total, "part": _PART_NAMES[part.name]}
                for part in parts
            )
            yield _("Avec %(dice)s, il faut faire %(needs)s.") % {
                "dice": many(dice, "dice"),
                "needs": listed(needs),
            }
        if self.together:
            yield _("Un seul bon lancer suffit pour toutes les oreilles, et un seul pour toutes les pattes.")
        else:
            yield _("Il faut un bon lancer pour chaque oreille, et un pour chaque patte.")
        yield _("Qui dessine un morceau rejoue ; sinon, c’est au suivant. Le premier cochon entier gagne.")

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
