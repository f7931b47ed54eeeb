"""Le gain du roi: roll, and take that many tokens."""

from django.utils.translation import gettext_lazy as _

from games.dice._turns import DiceGame, DiceState
from games.engine.boards import Widget
from games.engine.facts import Counted
from games.engine.game import About
from games.engine.options import Count, die_faces
from games.engine.rulebook import Written, many
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play
from games.widgets.piles import Pile, Piles


class GainDuRoi(DiceGame[DiceState]):
    slug = "gain-du-roi"
    about = About(
        name="Le gain du roi",
        summary=_("Prendre autant de jetons que le dé montre de points."),
        intro=line("Lance le dé et prends tes jetons. À la fin, qui aura le plus gros trésor ?"),
        advice=_("Convient à la maternelle, si un adulte ou des plus grands aident à compter les points."),
    )
    scene = Scene("castle", "king")
    skills = ("give", "count", "compare")
    presets = {"PS": {"faces": 3, "rounds": 4}, "MS": {"rounds": 4}, "GS": {"rounds": 5}}
    difficulty = {"faces": (3, 6), "rounds": (2, 3, 4, 5, 7)}
    state_type = DiceState
    scored_in = "tokens"

    faces = die_faces()
    rounds = Count(5, _("Nombre de tours"))

    def own_rules(self) -> Written:
        yield _("À son tour, chacun lance le dé et prend autant de jetons qu’il a fait de points.")
        yield _("Après %(rounds)s, chacun compte son trésor. Celui qui a le plus de jetons gagne.") % {
            "rounds": many(self.rounds, "rounds")
        }

    def most_tokens(self) -> int:
        return self.players * self.rounds * self.faces

    def rolled(self, go: Play[DiceState], seat: int, faces: tuple[int, ...]) -> None:
        go.gain(seat, faces[0])
        self.end_turn(go)

    def end_round(self, go: Play[DiceState]) -> None:
        if go.state.round == self.rounds:
            for seat, tokens in enumerate(go.state.scores):
                go.tell(Counted(seat, tokens))
            self.conclude(go)

    def widget(self, state: DiceState, seat: int | None) -> Widget:
        return Piles(tuple(Pile(tokens, owner) for owner, tokens in enumerate(state.scores)))
