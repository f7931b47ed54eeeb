"""Jackpot: put a token on the box of the total, and take the box with the fourth."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.dice._boxes import BoxesGame, BoxesState
from games.engine.boards import Widget
from games.engine.facts import Added, Announced, Found
from games.engine.game import About
from games.engine.ladder import COVERED, NUMERALS, TWO_DICE, step
from games.engine.moves import Move, Offer
from games.engine.options import Count, SetupError, die_covered
from games.engine.prompts import Gesture, Prompt, plain_prompt
from games.engine.rulebook import Ruling, Written, many
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play, plus
from games.widgets.boxes import Boxes

FULL_BOX = 4

PUT = line("Pose un jeton sur la case que tu veux.")
DOUBLE_ONE = line("Double un ! Mets un jeton dans chaque case.")
JACKPOT = line("La case est pleine : tu gagnes ses jetons !")


class Jackpot(BoxesGame[BoxesState]):
    slug = "jackpot"
    about = About(
        name="Jackpot",
        summary=_("Poser un jeton sur la case du total ; le quatrième jeton remporte la case."),
        intro=line(
            "Lance les dés, et pose un jeton sur la bonne case. Si tu la remplis, tu gagnes ses jetons !"
        ),
        rulings=(
            _(
                "Sur un double 1, celui qui n’a pas dix jetons garnit les cases en partant du 3, "
                "avant de ramasser."
            ),
        ),
        story=_(
            "On pose un jeton sur la case de son total. Celui qui remplit une case gagne tous ses jetons !"
        ),
        ask=_("Où est la case de ton total ? Combien de jetons lui manque-t-il ?"),
        debate=_("Comment trouver vite la bonne case ? Lesquelles se remplissent le plus souvent ?"),
    )
    scene = Scene("fair", "otter")
    skills = ("digit", "add", "count", "compare")
    presets = {"GS": {"tokens": 12, "ante": 3, "rounds": 3}}
    ladder = (
        step("GS", TWO_DICE),
        step("GS", COVERED, covered=True),
        step("GS", NUMERALS, numerals=True),
    )
    state_type = BoxesState
    boxes = range(3, 13)

    tokens = Count(20, _("Jetons au départ"))
    ante = Count(3, _("Jetons que chacun pose pour commencer"), 0, 3)
    rounds = Count(10, _("Nombre de tours"))
    covered = die_covered()

    def check(self) -> None:
        super().check()
        if self.tokens <= self.ante:
            message = gettext(
                "Il faut plus de jetons au départ (tokens) qu’on n’en pose pour commencer (ante)."
            )
            raise SetupError(message, "tokens")

    def own_rules(self) -> Written:
        yield _("Le plateau a des cases de 3 à 12.")
        if self.ante:
            yield _(
                "Pour commencer, chacun y pose %(tokens)s où il veut, un à la fois et à tour de rôle."
            ) % {"tokens": many(self.ante, "tokens")}
            yield Ruling(_("Pendant la mise de départ, une case reçoit trois jetons au plus."))
        yield _("À son tour, chacun lance deux dés et pose un jeton sur la case du total.")
        yield _("Avec un double 1, il en pose un sur chaque case.")
        yield _("Il prend alors les jetons de toute case qui en a quatre.")
        yield _("Après %(rounds)s, ou dès qu’un joueur finit son tour sans jeton, le plus riche gagne.") % {
            "rounds": many(self.rounds, "rounds")
        }
        yield Ruling(_("Le livret ne dit pas quand finir : Dédo fixe un nombre de tours."))

    def choices(self, state: BoxesState) -> list[Offer]:
        if state.round >= self.ante:
            return super().choices(state)
        return [Move(state.turn, "put", (box,)) for box in self._with_room(state)]

    def chose(self, go: Play[BoxesState], move: Move) -> None:
        go.set(**self._putting(go.state, move.numbers[0]))
        self.end_turn(go)

    def rolled(self, go: Play[BoxesState], seat: int, faces: tuple[int, ...]) -> None:
        total = sum(faces)
        if total in self.boxes:
            go.tell(Added(seat, faces))
            go.tell(Found(seat, total, tuple(self.boxes)), **self._putting(go.state, total))
        else:
            go.tell(Announced(DOUBLE_ONE, "purse", (seat,)))
            self.fill_every_box(go, seat)
        if full := [pot for pot, held in enumerate(go.state.pots) if held == FULL_BOX]:
            go.tell(Announced(JACKPOT, "party", (seat,)))
            go.collect(seat, *full)
        if go.state.scores[seat]:
            self.end_turn(go)
        else:
            self.conclude(go)

    def end_round(self, go: Play[BoxesState]) -> None:
        if go.state.round == self.ante + self.rounds:
            self.conclude(go)

    def ask(self, state: BoxesState, offers: list[Offer]) -> Prompt:
        if state.round >= self.ante:
            return plain_prompt(offers)
        gestures = (Gesture(f"cell:{box}") for box in self._with_room(state))
        return Prompt(PUT, dict(zip(gestures, offers, strict=True)))

    def robot(self, state: BoxesState, offers: list[Offer]) -> Offer:
        """Fill the boxes that come up most, for a livelier game, since no box favours whoever fills it."""
        return offers[(len(offers) - 1) // 2]

    def widget(self, state: BoxesState, seat: int | None) -> Widget:
        return Boxes("chart", self.boxes[0], state.pots, state.box, FULL_BOX)

    def _with_room(self, state: BoxesState) -> list[int]:
        return [box for box, held in zip(self.boxes, state.pots, strict=True) if held < FULL_BOX - 1]

    def _putting(self, state: BoxesState, box: int) -> dict[str, object]:
        pots = plus(state.pots, self.boxes.index(box), 1)
        return {"scores": plus(state.scores, state.turn, -1), "pots": pots, "box": box}
