"""Le Yam's: up to three throws of five dice, to fill one row of a sheet."""

from collections.abc import Mapping

from django.utils.translation import gettext_lazy as _

from games.dice._keeping import AGAIN, KeepingGame, KeepingState, keeping
from games.dice._yams_rows import FIGURE_POINTS, ROWS, RULES, Row
from games.engine.boards import Widget
from games.engine.facts import Added, Announced, Fact, Multiplied
from games.engine.game import About
from games.engine.ladder import step
from games.engine.moves import Move, Offer
from games.engine.options import Choice, Count, Several
from games.engine.prompts import Gesture, Prompt
from games.engine.rulebook import Ruling, Written, listed, many
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play, changed, plus
from games.widgets.sheet import Entry, Sheet

BONUS = 37

KEEP_OR_SCORE = line("Touche les dés à garder et relance, ou touche ta case.")
SCORE = line("Touche une case pour marquer tes points.")
NOTHING = line("Pas de point cette fois.")
FIGURE = line("Bravo, cinquante points !")
BONUS_WON = line("Tu gagnes la prime !")


class YamsState(KeepingState, frozen=True, kw_only=True):
    sheets: tuple[dict[str, int], ...] = ()
    """By seat, the points of the rows used."""


class Yams(KeepingGame[YamsState]):
    slug = "yams"
    about = About(
        name="Le Yam’s",
        summary=_("Garder des dés et relancer les autres, pour remplir sa feuille de marque."),
        intro=line("Lance les dés, et cherche ceux qui vont avec ta case. Puis marque tes points !"),
        advice=_("Remplir d’abord la feuille de haut en bas ; plus tard, convenir d’un ordre libre."),
        story=_(
            "On garde les dés qui vont avec sa ligne, et on relance les autres. Puis on marque ses points !"
        ),
        ask=_("Quels dés gardes-tu ? Combien de points font-ils ensemble ?"),
        debate=_("Comment compter vite les points de plusieurs dés pareils ?"),
    )
    scene = Scene("space", "astronaut")
    skills = ("add", "recognise", "compare", "groups")
    presets = {"GS": {"rows": ("1", "2", "3"), "throws": 2}}
    ladder = (
        step("GS", _("les 1 et les 2"), rows=("1", "2")),
        step("GS", _("jusqu’aux 3")),
        step("GS", _("les 4, les 5 et les 6"), rows=("4", "5", "6")),
        step("GS", _("choisir sa ligne"), rows=("4", "5", "6"), order="free"),
    )
    seats = range(1, 9)
    state_type = YamsState
    dice = 5
    keepable = range(5)

    rows = Several(_("Lignes de la feuille"), {row.name: row.text or row.name for row in ROWS})
    order = Choice(
        "down",
        _("Ordre des lignes"),
        {"down": _("De haut en bas"), "up": _("De bas en haut"), "free": _("Libre")},
    )
    bonus_from = Count(64, _("Total des lignes 1 à 6 qui donne la prime"))

    def own_rules(self) -> Written:
        if self.throws == 1:
            yield _("À son tour, chacun lance cinq dés, une seule fois.")
        else:
            yield _(
                "À son tour, chacun lance cinq dés. Il peut en garder et relancer les autres : "
                "%(throws)s lancers en tout, au plus."
            ) % {"throws": self.throws}
        yield {
            "down": _(
                "Il remplit ensuite une ligne de sa feuille, de haut en bas. Elle vaut 0 si les dés "
                "ne conviennent pas."
            ),
            "up": _(
                "Il remplit ensuite une ligne de sa feuille, de bas en haut. Elle vaut 0 si les dés "
                "ne conviennent pas."
            ),
            "free": _(
                "Il remplit ensuite la ligne libre de son choix. Elle vaut 0 si les dés ne conviennent pas."
            ),
        }[self.order]
        if faces := [row.face for row in self._played if row.face]:
            yield _("Sur la ligne d’une face (%(faces)s), on ajoute les points des dés qui la montrent.") % {
                "faces": listed(faces)
            }
        if self._bonus_in_reach:
            yield _(
                "Si ces lignes font %(bonus_from)s ou plus en tout, on gagne une prime de %(bonus)s points."
            ) % {"bonus_from": self.bonus_from, "bonus": BONUS}
            yield Ruling(
                _("Le livret donne la prime au-delà de 63 ; la règle usuelle, dès 63. Ce seuil se règle.")
            )
        yield from (RULES[row.name] for row in self._played if not row.face)
        yield _("Après %(rounds)s, les feuilles sont pleines : le plus grand total gagne.") % {
            "rounds": many(len(self.rows), "rounds")
        }

    def score_rows(self) -> tuple[str, ...]:
        rows = (row.text or _("Les %(face)s") % {"face": row.face} for row in self._played)
        return (*rows, *([str(_("Prime"))] if self._bonus_in_reach else []), str(_("Total")))

    @property
    def _played(self) -> list[Row]:
        return [row for row in ROWS if row.name in self.rows]

    @property
    def _bonus_in_reach(self) -> bool:
        return sum(row.face for row in self._played) * self.dice >= self.bonus_from

    def lay_out(self, go: Play[YamsState]) -> None:
        go.set(sheets=({},) * self.players)

    def endings(self, state: YamsState) -> list[Move]:
        return [_scoring(state.turn, row) for row in self._open_rows(state)]

    def settle(self, go: Play[YamsState], move: Move) -> None:
        state, seat = go.state, go.state.turn
        row = next(row for row in ROWS if row.name == str(move.args[0]))
        points = row.points(state.dice)
        sheets = changed(state.sheets, seat, {**state.sheets[seat], row.name: points})
        go.tell(_reckoning(seat, row, state.dice), sheets=sheets, scores=plus(state.scores, seat, points))
        if self._has_bonus(sheets[seat]) and not self._has_bonus(state.sheets[seat]):
            go.score(seat, BONUS, Announced(BONUS_WON, "star", (seat,)))
        go.set(dice=(), thrown=0)
        self.end_turn(go)

    def end_round(self, go: Play[YamsState]) -> None:
        if go.state.round == len(self.rows):
            self.conclude(go)

    def ask_about(self, state: YamsState, keeps: Mapping[Gesture, Offer]) -> Prompt:
        scorings = {Gesture(f"entry:{move.args[0]}"): move for move in self.endings(state)}
        return Prompt(KEEP_OR_SCORE if keeps else SCORE, {**scorings, **keeps}, (AGAIN,) if keeps else ())

    def robot(self, state: YamsState, offers: list[Offer]) -> Offer:
        """Aim at the row that the hand beats by most, and roll again while that may help."""
        row = max(self._open_rows(state), key=lambda row: row.points(state.dice) - row.usual)
        keep = keeping(state.turn, *row.worth_keeping(state.dice))
        return (
            keep if keep in offers and row.points(state.dice) < FIGURE_POINTS else _scoring(state.turn, row)
        )

    def widget(self, state: YamsState, seat: int | None) -> Widget:
        def entry(row: Row) -> Entry:
            points = tuple(sheet.get(row.name) for sheet in state.sheets)
            return Entry(row.name, row.text or f"Les {row.name}", points, row.text, row.picture)

        entries = tuple(map(entry, self._played))
        due = [row.name for row in self._open_rows(state) if self.order != "free"]
        starred = tuple(owner for owner, sheet in enumerate(state.sheets) if self._has_bonus(sheet))
        return Sheet(entries, state.scores, state.turn, due[0] if due else "", starred)

    def _open_rows(self, state: YamsState) -> list[Row]:
        free = [row for row in self._played if row.name not in state.sheets[state.turn]]
        return {"down": free[:1], "up": free[-1:], "free": free}[self.order]

    def _has_bonus(self, sheet: Mapping[str, int]) -> bool:
        return sum(sheet.get(row.name, 0) for row in ROWS if row.face) >= self.bonus_from


def _scoring(seat: int, row: Row) -> Move:
    return Move(seat, "score", (row.face or row.name,))


def _reckoning(seat: int, row: Row, dice: tuple[int, ...]) -> Fact:
    points = row.points(dice)
    if not points:
        return Announced(NOTHING, "pass", (seat,))
    if row.face:
        return Multiplied(seat, dice.count(row.face), row.face)
    return Announced(FIGURE, "star", (seat,)) if points == FIGURE_POINTS else Added(seat, dice)
