"""Le saut de la mort: come as near the edge as one dares, with one die or two."""

from django.utils.translation import gettext_lazy as _

from games.dice._races import RaceGame
from games.dice._totals import ROLL_OR_STOP, SPOT_ON, STOPPED, TOO_FAR
from games.dice._turns import DiceState
from games.engine.boards import Badge, Widget
from games.engine.facts import Added, Announced, Moved
from games.engine.game import About
from games.engine.ladder import COVERED, step
from games.engine.moves import Move, Offer, Roll
from games.engine.options import MaybeCount, Switch, die_covered, die_faces
from games.engine.prompts import Gesture, Prompt, plain_prompt
from games.engine.rulebook import Written
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play
from games.widgets.strips import Strips
from games.widgets.track import Track

TARGETS = range(30, 51)
# By the faces of the die, the cells that the robot wants ahead of it to throw two dice, and one.
_ROOM_TO_ROLL = {6: (10, 4), 3: (6, 2)}

CHOOSE_TARGET = line("Choisis la case d’arrivée.")
ONE_OR_TWO = line("Tu lances un dé, ou deux dés ?")
ONE_TWO_OR_STOP = line("Tu lances un dé, deux dés, ou tu t’arrêtes ?")


class SautState(DiceState, frozen=True, kw_only=True):
    edge: int = 0
    """The target; 0 until it is chosen. `out` holds those who stopped, as well as those who passed it."""


class SautDeLaMort(RaceGame[SautState]):
    slug = "saut-de-la-mort"
    about = About(
        name="Le saut de la mort",
        summary=_("Avancer jusqu’au bord, et s’arrêter avant de tomber."),
        intro=line("Avance jusqu’au drapeau. Si tu vas trop loin, tu tombes à l’eau !"),
        rulings=(
            _("On peut s’arrêter dès qu’on a avancé : sinon, le plus proche ne pourrait jamais gagner."),
        ),
        story=_("On avance jusqu’au bord. Celui qui va trop loin tombe à l’eau : il faut savoir s’arrêter !"),
        ask=_("Où vas-tu arriver ? Combien de cases reste-t-il avant le bord ?"),
        debate=_("Sur quelles cases risque-t-on de tomber au prochain lancer ? Comment le savez-vous ?"),
    )
    scene = Scene("circus", "kangaroo")
    skills = ("track", "add", "compare", "rank")
    presets = {"MS": {"faces": 3, "pair": False, "target": 12}, "GS": {"target": 30}}
    ladder = (
        step("MS", _("dé de 1 à 3, piste de 12 cases")),
        step("MS", _("dé de 1 à 6, piste de 20 cases"), faces=6, target=20),
        step("GS", _("un ou deux dés, piste de 30 cases")),
        step("GS", COVERED, covered=True),
    )
    state_type = SautState

    faces = die_faces()
    target = MaybeCount(
        None,
        _("Nombre à atteindre (sinon, le premier joueur choisit)"),
        10,
        TARGETS[-1],
        unset=_("Le premier joueur choisit la case à atteindre"),
    )
    pair = Switch(True, _("On peut lancer deux dés à la fois"), off=_("Un seul dé à la fois"))
    covered = die_covered()

    def own_rules(self) -> Written:
        if self.target:
            yield _("La case à atteindre est la case %(target)s.") % {"target": self.target}
        else:
            yield _("Le premier joueur choisit la case à atteindre, de %(least)s à %(most)s.") % {
                "least": TARGETS[0],
                "most": TARGETS[-1],
            }
        if self.pair:
            yield _("À son tour, chacun lance un dé ou deux, comme il veut, et avance d’autant de cases.")
        else:
            yield _("À son tour, chacun lance le dé et avance d’autant de cases.")
        yield _(
            "Qui tombe juste sur cette case gagne aussitôt. Qui la dépasse est éliminé. Au lieu de "
            "lancer, on peut s’arrêter pour de bon."
        )
        yield _("Quand plus personne ne joue, le plus avancé de ceux qui se sont arrêtés gagne.")

    def blank_widget(self) -> Widget:
        return Track(self.target or TARGETS[-1], (0,) * self.players, 0, cliff=True)

    def lay_out(self, go: Play[SautState]) -> None:
        go.set(edge=self.target or 0)

    def choices(self, state: SautState) -> list[Offer]:
        seat = state.turn
        if not state.edge:
            return [Move(seat, "target", (target,)) for target in TARGETS]
        rolls: list[Offer] = [Roll(seat, dice, self.faces) for dice in range(1, 2 + self.pair)]
        return [*rolls, Move(seat, "stop")] if state.scores[seat] else rolls

    def rolled(self, go: Play[SautState], seat: int, faces: tuple[int, ...]) -> None:
        start, edge = go.state.scores[seat], go.state.edge
        end = start + sum(faces)
        if len(faces) > 1:
            go.tell(Added(seat, faces))
        go.score(seat, sum(faces), Moved(seat, start, end, edge))
        if end == edge:
            go.tell(Announced(SPOT_ON, "star", (seat,)))
            go.finish([seat])
        elif end > edge:
            self._leave(go, Announced(TOO_FAR, "skull", (seat,)))
        else:
            self.end_turn(go)

    def chose(self, go: Play[SautState], move: Move) -> None:
        if move.verb == "target":
            go.set(edge=move.numbers[0])
        else:
            self._leave(go, Announced(STOPPED, "stop", (go.state.turn,)))

    def _leave(self, go: Play[SautState], why: Announced) -> None:
        go.tell(why, out=(*go.state.out, go.state.turn))
        if len(go.state.out) == self.players:
            self.conclude(go)
        else:
            self.end_turn(go)

    def contenders(self, state: SautState) -> list[int]:
        return [seat for seat, total in enumerate(state.scores) if total <= state.edge]

    def ask(self, state: SautState, offers: list[Offer]) -> Prompt:
        if state.edge and not self.pair:
            return plain_prompt(offers, ROLL_OR_STOP if state.scores[state.turn] else None)
        if state.edge:
            return plain_prompt(offers, ONE_TWO_OR_STOP if state.scores[state.turn] else ONE_OR_TWO)
        return Prompt(
            CHOOSE_TARGET, {Gesture(f"cell:{n}"): offer for n, offer in zip(TARGETS, offers, strict=True)}
        )

    def robot(self, state: SautState, offers: list[Offer]) -> Offer:
        """Roll two dice while they can hardly be too many. Near the edge, stop unless someone is ahead."""
        if not state.edge:
            return offers[0]
        total = state.scores[state.turn]
        behind = any(state.scores[seat] > total for seat in self.contenders(state))
        two_fit, one_fits = _ROOM_TO_ROLL[self.faces]
        if self.pair and state.edge - total >= two_fit:
            return offers[1]
        return offers[0] if behind or state.edge - total >= one_fits else offers[-1]

    def badge(self, state: SautState, seat: int) -> Badge:
        fell = state.scores[seat] > state.edge
        return Badge("number", state.scores[seat], "stop" if seat in state.out and not fell else "", out=fell)

    def widget(self, state: SautState, seat: int | None) -> Widget:
        if not state.edge:
            return Strips(tuple(TARGETS), state.turn)
        return Track(state.edge, state.scores, state.turn, cliff=True)
