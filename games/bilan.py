"""The bilan: one child helps the robot on its way, and is placed in the core skills."""

from django.utils.translation import gettext_lazy as _

from games.counting.skills import CORE_SKILLS
from games.engine.boards import Badge, Board
from games.engine.facts import Announced, Quizzed
from games.engine.game import About, Game
from games.engine.moves import ASK, Move, Offer
from games.engine.speech import line
from games.engine.state import Play, State
from games.widgets.journey import Journey

MINUTES = 5
_OFF_WE_GO = line("En route !")
_STOPS = {
    "tulip": line("Merci ! Le robot arrive à la fleur."),
    "tree": line("Merci ! Le robot arrive à l’arbre."),
    "boat": line("Merci ! Le robot arrive au bateau."),
    "train": line("Merci ! Le robot arrive au train."),
    "rainbow": line("Merci ! Le robot arrive à l’arc-en-ciel."),
    "rocket": line("Grâce à toi, le robot a retrouvé sa fusée !"),
}


class Bilan(Game[State]):
    """`turn` stays 0, and `round` counts the questions. The robot moves on whatever the answer."""

    slug = "bilan"
    about = About(
        name="Bilan",
        summary=_("Un bilan de cinq minutes au plus, pour savoir jusqu’où va chaque enfant."),
        intro=line("Le robot cherche sa fusée. Réponds à ses questions pour l’aider."),
        rules=(_("Le robot pose des questions, plus faciles ou plus difficiles selon les réponses."),),
    )
    skills = CORE_SKILLS
    presets = {"PS": {}, "MS": {}, "GS": {}}
    seats = range(1, 2)
    once = True
    state_type = State
    scored_in = "tokens"

    @classmethod
    def smallest_table(cls) -> int:
        return 1

    def start(self) -> State:
        return State(scores=(0,))

    def offers(self, state: State) -> list[Offer]:
        return [ASK]

    def play(self, go: Play[State], move: Move) -> None:
        if go.state.round == 0:
            go.tell(Announced(_OFF_WE_GO, "flag"))
        go.tell(Quizzed(0), round=go.state.round + 1)
        reached, beyond = divmod(go.state.round, len(CORE_SKILLS))
        if not beyond:
            go.tell(Announced([*_STOPS.values()][reached - 1], "thumb"))
        if reached == len(_STOPS):
            go.finish([0])

    def board(self, state: State, seat: int | None) -> Board:
        reached = len(_STOPS) if state.over else state.round // len(CORE_SKILLS)
        return Board(Journey(tuple(_STOPS), reached), (Badge("none"),))
