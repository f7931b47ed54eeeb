"""La grande course: bring every pawn along one's lane to exactly the last cell."""

from django.utils.translation import gettext_lazy as _

from games.dice._turns import DiceGame, DiceState
from games.engine.boards import Widget
from games.engine.facts import Announced, Moved
from games.engine.game import About
from games.engine.ladder import COVERED, NUMERALS, step
from games.engine.moves import Move, Offer
from games.engine.options import Count, Switch, die_covered
from games.engine.prompts import Gesture, Prompt, plain_prompt
from games.engine.rulebook import Written, many
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play, changed, plus
from games.widgets.lanes import Lanes

WAITING, START, FINISH = 0, 1, 12
ENTERING_ROLL = 6

CHOOSE = line("Touche le pion qui va avancer.")
NEEDS_A_SIX = line("Il faut un six pour entrer.")
TOO_FAR = line("Trop loin ! Retourne au départ.")
TAKEN = line("La place est prise ! Retourne au départ.")
CAUGHT = line("Attrapé ! Retourne au départ.")
ARRIVED = line("Bravo, tu es à l’arrivée !")

Pawns = tuple[tuple[int, ...], ...]


class CourseState(DiceState, frozen=True, kw_only=True):
    """The state of the race. `dice` is empty whenever a roll is due."""

    lanes: Pawns = ()
    """By seat, how many pawns are on each cell."""
    moving: int = 0


class GrandeCourse(DiceGame[CourseState]):
    slug = "grande-course"
    about = About(
        name="La grande course",
        summary=_("Avancer dans son couloir, pour tomber juste sur la case 12."),
        intro=line("Lance le dé, et avance dans ton couloir. Il faut tomber juste sur la dernière case !"),
        rulings=(
            _("Les deux dés du livret sont un dé pour chaque joueur."),
            _("Le départ est la case 1, où les pions ne risquent rien."),
            _("Un 6 ne fait pas rejouer."),
        ),
        advice=_("Placer les deux couloirs côte à côte, dans le même sens."),
        story=_("Chacun court dans son couloir. Attention, il faut tomber juste sur la dernière case !"),
        ask=_("Où ton pion va-t-il arriver ? Devra-t-il repartir du début ?"),
        debate=_("Quand on est tout près de l’arrivée, comment savoir quel nombre il nous faut ?"),
    )
    scene = Scene("stadium", "horse")
    skills = ("track", "recognise")
    presets = {"MS": {"pawns": 1, "entered": True}, "GS": {"pawns": 2, "entered": True}}
    ladder = (
        step("MS", _("un seul pion")),
        step("GS", _("prévoir quel pion avancer")),
        step("GS", COVERED, covered=True),
        step("GS", NUMERALS, numerals=True),
    )
    seats = range(2, 3)
    state_type = CourseState

    pawns = Count(3, _("Pions de chaque joueur"))
    capture = Switch(
        False,
        _("C’est le pion rejoint qui retourne au départ"),
        off=_("C’est le pion qui rejoint l’autre qui retourne au départ"),
    )
    entered = Switch(
        False, _("Les pions commencent sur la case 1, sans attendre un 6"), off=_("Il faut un 6 pour entrer")
    )
    covered = die_covered()

    def own_rules(self) -> Written:
        yield _("On joue à deux, chacun avec %(pawns)s et un couloir de %(cells)s.") % {
            "pawns": many(self.pawns, "pawns"),
            "cells": many(FINISH, "cells"),
        }
        if self.entered:
            yield _(
                "On part de la case 1. À son tour, on lance le dé et on avance un pion d’autant de cases."
            )
        else:
            yield _(
                "Il faut un 6 pour poser un pion sur la case 1. Un pion déjà posé avance d’autant de "
                "cases que le dé."
            )
        if self.pawns > 1:
            yield _("Un pion qui tombe juste sur 12 sort, avec ceux qui étaient sur la même case que lui.")
        if self.capture:
            yield _(
                "Un pion qui dépasse 12 retourne à la case 1. S’il s’arrête à la hauteur d’un pion "
                "adverse, c’est ce dernier qui y retourne."
            )
        else:
            yield _(
                "Un pion qui dépasse 12, ou qui s’arrête à la hauteur d’un pion adverse, retourne à "
                "la case 1."
            )
        if self.pawns > 1:
            yield _("Le premier qui a sorti tous ses pions gagne.")
        else:
            yield _("Le premier qui tombe juste sur 12 gagne.")

    def lay_out(self, go: Play[CourseState]) -> None:
        lane = changed((0,) * (FINISH + 1), START if self.entered else WAITING, self.pawns)
        go.set(lanes=(lane,) * self.players)

    def choices(self, state: CourseState) -> list[Offer]:
        if not state.dice:
            return super().choices(state)
        seat = state.turn
        return [Move(seat, "move", (cell,)) if cell else Move(seat, "enter") for cell in _movable(state)]

    def rolled(self, go: Play[CourseState], seat: int, faces: tuple[int, ...]) -> None:
        if not _movable(go.state):
            go.tell(Announced(NEEDS_A_SIX, "house", (seat,)))
            self._hand_over(go)

    def chose(self, go: Play[CourseState], move: Move) -> None:
        seat = go.state.turn
        if move.verb == "enter":
            go.set(lanes=_shifted(go.state.lanes, seat, WAITING, START))
        else:
            self._advance(go, seat, move.numbers[0])
        if go.state.scores[seat] == self.pawns:
            go.finish([seat])
        else:
            self._hand_over(go)

    def ask(self, state: CourseState, offers: list[Offer]) -> Prompt:
        if not state.dice:
            return plain_prompt(offers)
        gestures = (Gesture(f"cell:{cell}") for cell in _movable(state))
        return Prompt(CHOOSE, dict(zip(gestures, offers, strict=True)))

    def robot(self, state: CourseState, offers: list[Offer]) -> Offer:
        """Finish if possible, then enter, then gain the most ground or lose the least."""

        def merit(cell: int) -> int:
            end = cell + state.dice[0]
            if end == FINISH or cell == WAITING:
                return FINISH + cell
            sent_back = end > FINISH or (state.lanes[1 - state.turn][end] and not self.capture)
            return START - cell if sent_back else FINISH - cell

        cells = _movable(state)
        return offers[cells.index(max(cells, key=merit))]

    def widget(self, state: CourseState, seat: int | None) -> Widget:
        return Lanes(state.lanes, state.scores, state.turn, state.moving)

    def _advance(self, go: Play[CourseState], seat: int, start: int) -> None:
        end, other = start + go.state.dice[0], 1 - seat
        if end > FINISH:
            go.tell(Announced(TOO_FAR, "back", (seat,)), lanes=_shifted(go.state.lanes, seat, start, START))
            return
        group = go.state.lanes[seat][start] if end == FINISH else 1
        go.set(moving=start)
        go.tell(
            Moved(seat, start, end, FINISH), lanes=_shifted(go.state.lanes, seat, start, end, group), moving=0
        )
        lanes = go.state.lanes
        if end == FINISH:
            go.set(lanes=changed(lanes, seat, changed(lanes[seat], FINISH, 0)))
            go.score(seat, group, Announced(ARRIVED, "flag", (seat,)))
        elif lanes[other][end]:
            loser, say = (other, CAUGHT) if self.capture else (seat, TAKEN)
            go.tell(
                Announced(say, "back", (loser,)), lanes=_shifted(lanes, loser, end, START, lanes[loser][end])
            )

    def _hand_over(self, go: Play[CourseState]) -> None:
        go.set(dice=())
        self.end_turn(go)


def _movable(state: CourseState) -> list[int]:
    held = (cell for cell, pawns in enumerate(state.lanes[state.turn]) if pawns)
    return [cell for cell in held if cell != WAITING or state.dice[0] == ENTERING_ROLL]


def _shifted(lanes: Pawns, seat: int, start: int, end: int, pawns: int = 1) -> Pawns:
    return changed(lanes, seat, plus(plus(lanes[seat], start, -pawns), end, pawns))
