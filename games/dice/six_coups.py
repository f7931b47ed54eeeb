"""Les six coups: six rolls, each written on a line that multiplies it."""

from django.utils.translation import gettext_lazy as _

from games.dice._turns import DiceGame, DiceState
from games.engine.boards import Widget
from games.engine.facts import Multiplied
from games.engine.game import About
from games.engine.ladder import NUMERALS, step
from games.engine.moves import Move, Offer
from games.engine.options import Count
from games.engine.prompts import Gesture, Prompt, plain_prompt
from games.engine.rulebook import Written, many
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play, changed, plus
from games.widgets.sheet import Entry, Sheet

CHOOSE = line("Choisis une case libre pour ton dé.")


class SixCoupsState(DiceState, frozen=True, kw_only=True):
    sheets: tuple[tuple[int, ...], ...] = ()
    """By seat, the face written on each line, or 0."""


class SixCoups(DiceGame[SixCoupsState]):
    slug = "six-coups"
    about = About(
        name="Les six coups",
        summary=_("Choisir la ligne où le dé comptera une fois, deux fois, ou davantage."),
        intro=line("Lance le dé, puis choisis combien de fois il compte. Chaque case ne sert qu’une fois !"),
        advice=_("Mieux vaut réserver la dernière ligne à un 6."),
        story=_(
            "Sur chaque ligne, le dé compte une fois de plus que sur celle d’avant. À vous de bien choisir !"
        ),
        ask=_("Sur quelle ligne mets-tu ton dé ? Combien cela fait-il ?"),
        debate=_("Sur quelle ligne vaut-il mieux mettre un grand nombre ? Et un petit ?"),
    )
    scene = Scene("space", "alien")
    skills = ("add", "recognise", "compare", "groups")
    presets = {"GS": {"lines": 3}}
    ladder = (
        step("GS", _("les doubles"), lines=2),
        step("GS", _("jusqu’à trois fois le dé")),
        step("GS", _("jusqu’à quatre fois le dé"), lines=4),
        step("GS", NUMERALS, lines=4, numerals=True),
    )
    state_type = SixCoupsState

    lines = Count(6, _("Nombre de lignes"), most=6)

    def own_rules(self) -> Written:
        yield _("Chacun a %(lines)s à remplir. À son tour, il lance le dé et choisit une ligne libre.") % {
            "lines": many(self.lines, "lines")
        }
        yield _(
            "Le dé compte autant de fois que le numéro de la ligne : %(times)s sur la ligne %(lines)s."
        ) % {"times": many(self.lines, "times"), "lines": self.lines}
        yield _("Quand toutes les lignes sont remplies, le plus grand total gagne.")

    def score_rows(self) -> tuple[str, ...]:
        return (*(many(times, "times") for times in range(1, self.lines + 1)), str(_("Total")))

    def lay_out(self, go: Play[SixCoupsState]) -> None:
        go.set(sheets=((0,) * self.lines,) * self.players)

    def choices(self, state: SixCoupsState) -> list[Offer]:
        if not state.dice:
            return super().choices(state)
        return [Move(state.turn, "line", (number,)) for number in self._free(state)]

    def rolled(self, go: Play[SixCoupsState], seat: int, faces: tuple[int, ...]) -> None:
        """Leave the die on the table until its line is chosen."""

    def chose(self, go: Play[SixCoupsState], move: Move) -> None:
        state, times = go.state, move.numbers[0]
        seat, face = state.turn, state.dice[0]
        sheets = changed(state.sheets, seat, changed(state.sheets[seat], times - 1, face))
        go.tell(Multiplied(seat, times, face), sheets=sheets, scores=plus(state.scores, seat, times * face))
        go.set(dice=())
        self.end_turn(go)

    def end_round(self, go: Play[SixCoupsState]) -> None:
        if go.state.round == self.lines:
            self.conclude(go)

    def ask(self, state: SixCoupsState, offers: list[Offer]) -> Prompt:
        if not state.dice:
            return plain_prompt(offers)
        gestures = (Gesture(f"entry:{number}") for number in self._free(state))
        return Prompt(CHOOSE, dict(zip(gestures, offers, strict=True)))

    def robot(self, state: SixCoupsState, offers: list[Offer]) -> Offer:
        """Choose a higher line for a higher die."""
        return offers[(2 * state.dice[0] - 1) * len(offers) // (2 * self.faces)]

    def widget(self, state: SixCoupsState, seat: int | None) -> Widget:
        waiting = state.dice[0] if state.dice and not state.opening else 0
        entries = []
        for times, faces in enumerate(zip(*state.sheets, strict=True), 1):
            points = tuple(times * face or None for face in faces)
            dice = (faces[state.turn] or waiting,) * times
            entries.append(Entry(str(times), f"{times} fois", points, f"{times} fois", dice))
        return Sheet(tuple(entries), state.scores, state.turn)

    def _free(self, state: SixCoupsState) -> list[int]:
        return [number for number, face in enumerate(state.sheets[state.turn], 1) if not face]
