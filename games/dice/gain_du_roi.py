"""Le gain du roi: roll, and take that many tokens."""

from math import ceil, sqrt

from django.utils.translation import gettext_lazy as _

from games.dice._turns import DiceGame, DiceState
from games.engine.boards import Widget
from games.engine.facts import Counted
from games.engine.game import About
from games.engine.ladder import COVERED, NUMERALS, SMALL_DIE, USUAL_DIE, step
from games.engine.moves import Offer, Roll
from games.engine.options import Count, Switch, die_covered, die_faces
from games.engine.rulebook import Written, many
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play
from games.widgets.piles import Pile, Piles

_RARELY = 2.33
"""A total is this many standard deviations above its mean once in a hundred."""


class GainDuRoi(DiceGame[DiceState]):
    slug = "gain-du-roi"
    about = About(
        name="Le gain du roi",
        summary=_("Prendre autant de jetons que son lancer l’indique."),
        intro=line("À chaque lancer, prends tes jetons. À la fin, qui aura le plus gros trésor ?"),
        advice=_("Convient à la maternelle, si un adulte ou des plus grands aident à compter les points."),
        story=_("À chaque lancer, le roi vous donne des jetons. À la fin, qui aura le plus gros trésor ?"),
        ask=_("Combien de jetons le roi te donne-t-il ? En as-tu pris juste assez ?"),
        debate=_("Le roi ne veut pas qu’on en prenne trop. Comment être sûr d’avoir juste ce qu’il faut ?"),
    )
    scene = Scene("castle", "king")
    skills = ("give", "count", "compare", "recognise")
    presets = {
        "PS": {"faces": 3, "rounds": 4, "lined_up": True},
        "MS": {"rounds": 4, "lined_up": True},
        "GS": {"rounds": 5},
    }
    ladder = (
        step("PS", SMALL_DIE),
        step("MS", USUAL_DIE),
        step("MS", COVERED, covered=True),
        step("MS", NUMERALS, numerals=True),
        step("GS", _("autant de jetons que deux dés"), pair=True, rounds=3, lined_up=True),
    )
    state_type = DiceState
    scored_in = "tokens"

    faces = die_faces()
    rounds = Count(5, _("Nombre de tours"))
    pair = Switch(False, _("Deux dés à la fois"), off=_("Un seul dé à la fois"))
    lined_up = Switch(
        False,
        _("On aligne les trésors pour les comparer, sans les compter"),
        off=_("Chacun compte son trésor"),
    )
    covered = die_covered()

    def own_rules(self) -> Written:
        if self.pair:
            yield _("À son tour, chacun lance deux dés et prend autant de jetons que leur total.")
        else:
            yield _("À son tour, chacun lance le dé et prend autant de jetons que le dé l’indique.")
        if self.lined_up:
            end = _(
                "Après %(rounds)s, on aligne les trésors, jeton contre jeton. La plus longue ligne gagne."
            )
        else:
            end = _("Après %(rounds)s, chacun compte son trésor. Celui qui a le plus de jetons gagne.")
        yield end % {"rounds": many(self.rounds, "rounds")}

    def most_tokens(self) -> int:
        """Enough for 99 games in 100, in tens. Nobody has enough for every die to show its largest face."""
        dice = self.players * self.rounds * (1 + self.pair)
        usual, spread = dice * (self.faces + 1) / 2, sqrt(dice * (self.faces**2 - 1) / 12)
        return min(dice * self.faces, 10 * ceil((usual + _RARELY * spread) / 10))

    def choices(self, state: DiceState) -> list[Offer]:
        return [Roll(state.turn, 1 + self.pair, self.faces)]

    def rolled(self, go: Play[DiceState], seat: int, faces: tuple[int, ...]) -> None:
        go.gain(seat, sum(faces))
        self.end_turn(go)

    def end_round(self, go: Play[DiceState]) -> None:
        if go.state.round == self.rounds:
            for seat, tokens in enumerate(() if self.lined_up else go.state.scores):
                go.tell(Counted(seat, tokens))
            self.conclude(go)

    def widget(self, state: DiceState, seat: int | None) -> Widget:
        return Piles(tuple(Pile(tokens, owner) for owner, tokens in enumerate(state.scores)))
