"""Le sultan: the Sultan orders a number, and his two subjects try to roll it."""

from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from games.dice._purses import PurseGame
from games.dice._turns import DiceState
from games.engine.boards import Badge, Figure, Widget
from games.engine.facts import Announced
from games.engine.game import About
from games.engine.ladder import NUMERALS, step
from games.engine.moves import Move, Offer
from games.engine.options import Count, Starter
from games.engine.prompts import Button, Gesture, Prompt, plain_prompt
from games.engine.rulebook import Written, many
from games.engine.scenes import Scene
from games.engine.speech import line, lines, words
from games.engine.state import Play
from games.widgets.throne import Throne

CROWNING = 6
ORDERS = range(1, 7)

SEEK_THE_CROWN = line("Lance le dé. Avec un six, tu deviens sultan.")
ORDER = line("Tu es le sultan. Choisis le dé qu’il faut faire.")
OBEYED = line("Réussi ! Le sultan te paie.")
MISSED = line("Ce n’est pas le bon dé. Tu paies le sultan.")
CROWNED = line("Six ! Tu prends la couronne.")


@lines(ORDERS)
def _demands(face: int) -> str:
    return f"Le sultan demande un {words(face)}."


class SultanState(DiceState, frozen=True, kw_only=True):
    sultan: int | None = None
    order: int = 0


class Sultan(PurseGame[SultanState]):
    slug = "sultan"
    about = About(
        name="Le sultan",
        summary=_("Le sultan demande un nombre : il paie ceux qui le font, et les autres le paient."),
        intro=line(
            "Le sultan demande un nombre, et il te paie si tu le fais. Avec un six, tu prends sa couronne !"
        ),
        rulings=(
            _("Un 6 se règle d’abord comme un autre lancer ; puis la couronne passe et la manche s’arrête."),
            _("Un joueur sans jeton reste dans la partie."),
        ),
        advice=_("Ce jeu fait peu travailler les nombres."),
        story=_(
            "Le sultan demande un nombre. Il paie celui qui le fait, et les autres le paient. "
            "Avec un 6, on prend sa couronne !"
        ),
        ask=_("Est-ce le nombre du sultan ? Qui paie, et combien de jetons ?"),
        debate=_("Comment vérifier que le sultan a payé juste ce qu’il devait ?"),
    )
    scene = Scene("palace", "sultan")
    skills = ("give", "subtract", "recognise", "compare", "problem")
    presets = {"MS": {"tokens": 4, "rounds": 6}, "GS": {"tokens": 10, "rounds": 8}}
    ladder = (
        step("MS", _("bourse de 4 jetons")),
        step("GS", _("bourse de 10 jetons")),
        step("GS", NUMERALS, numerals=True),
    )
    teaches_little = True
    seats = range(3, 4)
    state_type = SultanState
    opening_roll = False

    first = Starter(_("Qui commence"), _("Peu importe"))
    tokens = Count(10, _("Jetons au départ"))
    rounds = Count(10, _("Nombre de demandes du sultan"))

    def own_rules(self) -> Written:
        yield _("On joue à trois. Chacun lance le dé à son tour : le premier qui fait 6 devient sultan.")
        yield _("Le sultan demande un nombre de 1 à 6, puis ses deux sujets lancent le dé.")
        yield _("Celui qui fait ce nombre reçoit autant de jetons du sultan ; sinon, il lui en donne un.")
        yield _("Un sujet qui fait 6 devient sultan. Après %(orders)s, le plus riche gagne.") % {
            "orders": many(self.rounds, "orders")
        }

    def choices(self, state: SultanState) -> list[Offer]:
        if state.turn != state.sultan:
            return super().choices(state)
        return [Move(state.turn, "order", (face,)) for face in ORDERS]

    def chose(self, go: Play[SultanState], move: Move) -> None:
        face = move.numbers[0]
        go.tell(Announced(_demands(face), "crown", (go.state.turn,)), order=face, dice=())
        go.set(turn=(go.state.turn + 1) % self.players)

    def rolled(self, go: Play[SultanState], seat: int, faces: tuple[int, ...]) -> None:
        sultan, order = go.state.sultan, go.state.order
        if sultan is not None and faces[0] == order:
            go.tell(Announced(OBEYED, "gift", (seat,)))
            go.pay(sultan, order, to=seat, as_die=True)
        elif sultan is not None and go.state.scores[seat]:
            go.tell(Announced(MISSED, "purse", (seat,)))
            go.pay(seat, 1, to=sultan)
        if faces[0] == CROWNING:
            go.tell(Announced(CROWNED, "crown", (seat,)), sultan=seat, order=0)
        else:
            go.set(turn=(seat + 1) % self.players)
        if sultan is not None and go.state.turn == go.state.sultan:
            go.set(round=go.state.round + 1, order=0)
            if go.state.round == self.rounds:
                self.conclude(go)

    def ask(self, state: SultanState, offers: list[Offer]) -> Prompt:
        if state.turn != state.sultan:
            return plain_prompt(offers, SEEK_THE_CROWN if state.sultan is None else None)
        buttons = tuple(Button(f"order:{face}", f"Demander {face}", Figure("die", face)) for face in ORDERS)
        return Prompt(
            ORDER, {Gesture(each.key): offer for each, offer in zip(buttons, offers, strict=True)}, buttons
        )

    def robot(self, state: SultanState, offers: list[Offer]) -> Offer:
        """Give a low order, which costs the Sultan least."""
        return offers[state.round % 3]

    def badge(self, state: SultanState, seat: int) -> Badge:
        return replace(super().badge(state, seat), icon="crown" if seat == state.sultan else "")

    def widget(self, state: SultanState, seat: int | None) -> Widget:
        return Throne(state.scores, state.sultan, CROWNING if state.sultan is None else state.order)
