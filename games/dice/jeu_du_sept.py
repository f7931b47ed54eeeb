"""Le jeu du sept: bet that the banker's dice make less than seven, or more."""

from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from games.dice._purses import PurseGame
from games.dice._turns import DiceState
from games.engine.boards import Badge, Figure, Widget
from games.engine.facts import Added, Announced, Weighed
from games.engine.game import About
from games.engine.ladder import COVERED, NUMERALS, TWO_DICE, step
from games.engine.moves import Move, Offer
from games.engine.options import Count, die_covered
from games.engine.prompts import Button, Gesture, Prompt, plain_prompt
from games.engine.rulebook import Written, many
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play, changed, plus
from games.widgets.bets import Bet, Bets, Side

SEVEN = 7
SIDES = {"manque": range(2, SEVEN), "passe": range(SEVEN + 1, 13)}
# More buttons than these would be too small for a child's finger.
LARGEST_BET_SHOWN = 10

BET = line("Moins de sept, ou plus de sept ? Touche un côté, puis ta mise.")
BETS_ARE_LAID = line("Les jeux sont faits ? Lance les dés.")
OUTCOMES = {
    "manque": line("Moins de sept : c’est manque !"),
    "passe": line("Plus de sept : c’est passe !"),
    None: line("Sept ! La banque gagne tout."),
}


class SeptState(DiceState, frozen=True, kw_only=True):
    """The state of the bank and the bets. The bets are the `pots`, by seat."""

    banker: int = 0
    sides: tuple[str, ...] = ()
    total: int = 0


class JeuDuSept(PurseGame[SeptState]):
    slug = "jeu-du-sept"
    about = About(
        name="Le jeu du sept",
        summary=_("Parier que les dés du banquier feront moins de 7, ou plus de 7."),
        intro=line("Les dés feront-ils moins de sept, ou plus de sept ? Pose tes jetons du bon côté !"),
        rulings=(
            _("Le banquier ramasse d’abord, puis paie à partir de sa gauche, tant qu’il a des jetons."),
            _("Un gagnant reprend toujours sa mise. Un joueur sans jeton tient quand même la banque."),
        ),
        advice=_("Avant de lancer, le banquier demande : « Les jeux sont faits ? »"),
        story=_("Le banquier va lancer deux dés. Feront-ils moins de sept, ou plus de sept ? Misez !"),
        ask=_("Combien font les dés du banquier ? Est-ce plus ou moins que sept ?"),
        debate=_("Quels dés font juste sept ? Comment voir tout de suite qu’on a plus, ou moins ?"),
    )
    scene = Scene("fair", "magician")
    skills = ("add", "give", "count", "subtract", "compare", "problem")
    presets = {"GS": {"tokens": 10}}
    ladder = (
        step("GS", TWO_DICE),
        step("GS", COVERED, covered=True),
        step("GS", NUMERALS, numerals=True),
    )
    state_type = SeptState
    dice = 2

    tokens = Count(20, _("Jetons au départ"))
    rounds = Count(2, _("Nombre de fois où chacun tient la banque"))
    # Every possible bet is listed at each move.
    max_bet = Count(3, _("Mise la plus forte"), most=10_000)
    covered = die_covered()

    def own_rules(self) -> Written:
        yield _(
            "Chacun tient la banque à son tour. Les autres misent sur MANQUE ou sur PASSE, %(bet)s au plus."
        ) % {"bet": many(self.max_bet, "tokens")}
        yield _(
            "Le banquier lance deux dés : de 2 à 6, c’est manque ; de 8 à 12, c’est passe ; avec 7, "
            "tous perdent."
        )
        yield _("Il ramasse les mises perdantes et paie à chaque gagnant autant que sa mise.")
        yield _("Quand chacun a tenu %(times)s la banque, le plus riche gagne.") % {
            "times": many(self.rounds, "times")
        }

    def lay_out(self, go: Play[SeptState]) -> None:
        go.set(pots=(0,) * self.players, sides=("",) * self.players)

    def begin(self, go: Play[SeptState]) -> None:
        """Give the bank to the seat whose turn it is."""
        go.set(banker=go.state.turn, total=0, dice=())
        self._call_next(go)

    def choices(self, state: SeptState) -> list[Offer]:
        if state.turn == state.banker:
            return super().choices(state)
        amounts = range(1, min(self.max_bet, state.scores[state.turn]) + 1)
        return [Move(state.turn, "bet", (side, amount)) for amount in amounts for side in SIDES]

    def chose(self, go: Play[SeptState], move: Move) -> None:
        state, seat, amount = go.state, go.state.turn, move.numbers[0]
        go.set(scores=plus(state.scores, seat, -amount), pots=plus(state.pots, seat, amount))
        go.set(sides=changed(state.sides, seat, str(move.args[0])))
        self._call_next(go)

    def rolled(self, go: Play[SeptState], seat: int, faces: tuple[int, ...]) -> None:
        bets = go.state.pots
        won = next((side for side, totals in SIDES.items() if sum(faces) in totals), None)
        winners = tuple(each for each in self.in_order(seat) if bets[each] and go.state.sides[each] == won)
        go.tell(Added(seat, faces))
        go.tell(Weighed(sum(faces), SEVEN), total=sum(faces))
        go.tell(Announced(OUTCOMES[won], "thumb" if winners else "bank", winners or (seat,)))
        go.collect(seat, *(each for each in range(self.players) if each not in winners))
        for winner in winners:
            go.pay(seat, bets[winner], to=winner)
            go.set(scores=plus(go.state.scores, winner, bets[winner]), pots=changed(go.state.pots, winner, 0))
        self.end_turn(go)
        if not go.state.over:
            self.begin(go)

    def end_round(self, go: Play[SeptState]) -> None:
        if go.state.round == self.rounds:
            self.conclude(go)

    def ask(self, state: SeptState, offers: list[Offer]) -> Prompt:
        if state.turn == state.banker:
            return plain_prompt(offers, BETS_ARE_LAID)
        bets = [bet for bet in offers if isinstance(bet, Move) and bet.numbers[0] <= LARGEST_BET_SHOWN]
        buttons = tuple(
            Button(f"bet:{amount}", f"Miser {amount}", Figure("things", amount, text="tokens"))
            for amount in range(1, bets[-1].numbers[0] + 1)
        )
        return Prompt(
            BET, {Gesture.of(f"bet:{bet.args[1]}", f"side:{bet.args[0]}"): bet for bet in bets}, buttons
        )

    def robot(self, state: SeptState, offers: list[Offer]) -> Offer:
        """Make small, varied bets, since both sides are as likely and the bank has the edge."""
        modest = offers[:4]
        return modest[(state.scores[state.turn] + state.turn + state.banker) % len(modest)]

    def badge(self, state: SeptState, seat: int) -> Badge:
        return replace(super().badge(state, seat), icon="bank" if seat == state.banker else "")

    def widget(self, state: SeptState, seat: int | None) -> Widget:
        def side(name: str) -> Side:
            bets = (
                Bet(each, bet) for each, bet in enumerate(state.pots) if bet and state.sides[each] == name
            )
            return Side(name, tuple(SIDES[name]), tuple(bets))

        return Bets(
            side("manque"), side("passe"), SEVEN, None if state.opening else state.banker, state.total
        )

    def _call_next(self, go: Play[SeptState]) -> None:
        state = go.state
        seats = self.in_order(state.turn + 1)
        go.set(turn=next(seat for seat in seats if seat == state.banker or state.scores[seat]))
