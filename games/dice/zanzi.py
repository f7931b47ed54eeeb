"""Zanzi: up to three throws of three dice, for the best hand."""

from collections.abc import Iterable, Mapping

from django.utils.translation import gettext_lazy as _

from games.dice._figures import Thrown, groups, shape
from games.dice._keeping import AGAIN, KeepingGame, KeepingState, keeping
from games.dice._turns import TIED
from games.engine.boards import Widget
from games.engine.facts import Added, Announced, Compared
from games.engine.game import About, best
from games.engine.ladder import COVERED, NUMERALS, step
from games.engine.moves import Move, Offer
from games.engine.options import Switch, die_covered
from games.engine.prompts import STOP, Gesture, Prompt
from games.engine.rulebook import Ruling, Written, numbered
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play, changed
from games.widgets.throws import Throw, Throws

KEEP_OR_STOP = line("Touche les dés à garder et relance, ou arrête-toi.")
ZANZI = line("Zanzi ! Trois dés pareils !")
BEATS_ALL = line("Trois dés pareils, c’est plus fort que tout.")


class ZanziState(KeepingState, frozen=True, kw_only=True):
    """The state of a round of Zanzi.

    Once the round is complete, those who are not `out` are playing a rampo.
    """

    hands: tuple[Thrown, ...] = ()


class Zanzi(KeepingGame[ZanziState]):
    slug = "zanzi"
    about = About(
        name="Zanzi",
        summary=_("Garder ses meilleurs dés et relancer les autres, en espérant trois faces pareilles."),
        intro=line("Fais le plus de points avec tes trois dés. Trois dés pareils, c’est zanzi !"),
        rulings=(
            _("Entre deux zanzis, les points décident."),
            _("Le rampo recommence jusqu’à ce qu’il ne reste qu’un joueur."),
        ),
        story=_("On cherche à faire le plus de points avec trois dés. Trois dés pareils, c’est zanzi !"),
        ask=_("Combien font tes trois dés ? Lequel veux-tu relancer ?"),
        debate=_("Quels dés vaut-il mieux garder, et lesquels relancer ? Pourquoi ?"),
    )
    scene = Scene("island", "peacock")
    skills = ("add", "recognise", "compare")
    presets = {"GS": {"pips": True}}
    ladder = (
        step("GS", _("total de trois dés")),
        step("GS", COVERED, covered=True),
        step("GS", NUMERALS, numerals=True),
    )
    state_type = ZanziState
    dice = 3
    keepable = range(1, 3)

    pips = Switch(
        False,
        _("Chaque dé vaut simplement ses points"),
        off=_("Le 1 vaut 100, et les autres faces dix fois leurs points"),
    )
    covered = die_covered()

    def own_rules(self) -> Written:
        if self.throws == 1:
            yield _("À son tour, chacun lance trois dés, une seule fois.")
        else:
            yield _(
                "À son tour, chacun lance trois dés. Il peut en garder un ou deux et relancer les "
                "autres : %(throws)s lancers en tout, au plus."
            ) % {"throws": self.throws}
        if self.throws > 2:
            yield Ruling(_("Un dé gardé peut être relancé au coup suivant."))
        if self.pips:
            yield _("Chaque dé vaut ses points.")
        else:
            yield _("Le 1 vaut 100 ; les autres faces valent dix fois leurs points.")
        yield _("Trois faces pareilles, un zanzi, battent tout le reste. Sinon, le plus grand total gagne.")
        yield _("Les meilleurs à égalité font « rampo » : un seul lancer chacun les départage.")

    def score_rows(self) -> tuple[str, ...]:
        return (*numbered(_("Dé"), self.dice), str(_("Total")), str(_("Rampo")))

    def lay_out(self, go: Play[ZanziState]) -> None:
        go.set(hands=((),) * self.players)

    def endings(self, state: ZanziState) -> list[Move]:
        return [Move(state.turn, "stop")]

    def rolled(self, go: Play[ZanziState], seat: int, faces: Thrown) -> None:
        super().rolled(go, seat, faces)
        if go.state.round or go.state.thrown == self.throws:
            self.settle(go, Move(seat, "stop"))

    def settle(self, go: Play[ZanziState], move: Move) -> None:
        state, seat = go.state, go.state.turn
        values = tuple(map(self.worth, state.dice))
        scores = state.scores if state.round else changed(state.scores, seat, sum(values))
        go.tell(Added(seat, values), scores=scores, hands=changed(state.hands, seat, state.dice))
        if _is_zanzi(state.dice):
            go.tell(Announced(ZANZI, "star", (seat,)))
        go.set(dice=(), thrown=0)
        self.end_turn(go)

    def end_round(self, go: Play[ZanziState]) -> None:
        ranks = self._ranks(go.state)
        zanzis = tuple(seat for seat, (zanzi, _points) in ranks.items() if zanzi)
        if zanzis:
            go.tell(Announced(BEATS_ALL, "star", zanzis))
        if len(zanzis) != 1:
            go.tell(Compared(tuple((seat, ranks[seat][1]) for seat in zanzis or ranks), "points"))
        tied = best(ranks)
        if len(tied) == 1:
            go.finish(tied)
            return
        go.tell(Announced(TIED, "scales", tied), out=tuple(sorted({*range(self.players)} - {*tied})))
        go.set(hands=tuple(() if seat in tied else hand for seat, hand in enumerate(go.state.hands)))

    def leaders(self, state: ZanziState) -> Iterable[int]:
        """Return the winners if the game stopped now. A rampo that is cut short leaves its players tied."""
        return self.contenders(state) if state.round else best(self._ranks(state))

    def ask_about(self, state: ZanziState, keeps: Mapping[Gesture, Offer]) -> Prompt:
        return Prompt(KEEP_OR_STOP, {Gesture(STOP.key): Move(state.turn, "stop"), **keeps}, (AGAIN, STOP))

    def robot(self, state: ZanziState, offers: list[Offer]) -> Offer:
        """Keep a pair, or else the dice that are worth more than most; with three of those, stop."""
        size, face = groups(state.dice)[0]
        good = (
            [face] * size if size > 1 else [each for each in state.dice if self.worth(each) >= self.worth(5)]
        )
        keep = keeping(state.turn, *(good or [max(state.dice)]))
        return keep if keep in offers else offers[0]

    def widget(self, state: ZanziState, seat: int | None) -> Widget:
        winners = state.winners or ()
        throws = (
            Throw(hand, 3 * _is_zanzi(hand), self._points(hand), owner in winners, owner in state.out)
            for owner, hand in enumerate(state.hands)
        )
        return Throws(tuple(throws), self.dice)

    def worth(self, face: int) -> int:
        return face if self.pips else 100 if face == 1 else 10 * face

    def _points(self, hand: Thrown) -> int:
        return sum(map(self.worth, hand))

    def _ranks(self, state: ZanziState) -> dict[int, tuple[bool, int]]:
        hands = state.hands
        return {seat: (_is_zanzi(hands[seat]), self._points(hands[seat])) for seat in self.contenders(state)}


def _is_zanzi(hand: Thrown) -> bool:
    return shape(hand) == (3,)
