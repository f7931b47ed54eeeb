"""Le Marathon: a long race to roll ones, with a final sprint for whoever led at halfway."""

from django.utils.translation import gettext_lazy as _

from games.dice._ones import OnesGame
from games.dice._turns import DiceState
from games.engine.boards import Badge, Widget
from games.engine.facts import Announced
from games.engine.game import About
from games.engine.ladder import step
from games.engine.options import Count
from games.engine.rulebook import Written
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play
from games.widgets.tally import Tally

SPRINT_ROLLS = 3

HALFWAY = line("Le premier à la moitié gagne l’étoile !")
SPRINT = line("L’étoile donne trois lancers de plus !")


class MarathonState(DiceState, frozen=True, kw_only=True):
    favoured: int | None = None
    """The seat that earned the advantage."""
    sprint: int = 0
    """Extra rolls still to come in this turn."""


class Marathon(OnesGame[MarathonState]):
    slug = "marathon"
    scene = Scene("stadium", "runner")
    about = About(
        name="Le Marathon",
        summary=_("Compter ses 1 dans une longue course, avec un sprint pour qui mène à mi-chemin."),
        intro=line("Chaque fois que tu fais un, tu gagnes un petit dé. Cours vite jusqu’à l’étoile !"),
        rulings=(_("Ces trois lancers se font tout de suite, dans le même tour, et une seule fois."),),
        story=_(
            "C’est une longue course : à chaque 1, on coche une case. "
            "Le premier à l’étoile aura droit à un sprint !"
        ),
        ask=_("Combien de cases as-tu parcourues ? Combien en reste-t-il avant l’étoile, ou l’arrivée ?"),
        debate=_("Quand on coche une case de plus, faut-il tout recompter pour savoir où l’on en est ?"),
    )
    presets = {"MS": {"faces": 3, "target": 6}, "GS": {"faces": 3, "target": 7}}
    ladder = (
        step("MS", _("compter jusqu’à 6")),
        step("GS", _("compter jusqu’à 10"), target=10),
    )
    state_type = MarathonState

    target = Count(42, _("Nombre de fois où il faut faire 1"), 6)

    def own_rules(self) -> Written:
        yield from super().own_rules()
        yield _(
            "Le premier qui arrive à %(half)s gagne l’étoile : quand il arrive à %(near)s, il "
            "relance %(rolls)s fois."
        ) % {"half": self.target // 2, "near": self.target - 2, "rolls": SPRINT_ROLLS}

    def after_roll(self, go: Play[MarathonState], *, scored: bool) -> None:
        seat = go.state.turn
        ones = go.state.scores[seat]
        if go.state.sprint:
            go.set(sprint=go.state.sprint - 1)
        elif go.state.favoured is None and ones == self.target // 2:
            go.tell(Announced(HALFWAY, "star", (seat,)), favoured=seat)
        elif scored and go.state.favoured == seat and ones == self.target - 2:
            go.tell(Announced(SPRINT, "star", (seat,)), sprint=SPRINT_ROLLS)
        if not go.state.sprint:
            self.end_turn(go)

    def blank_widget(self) -> Widget:
        """Return the board with the star at both its places, since paper cannot move it."""
        places = (self.target // 2, self.target - 2)
        stars = tuple((seat, place) for seat in range(self.players) for place in places)
        return Tally((0,) * self.players, self.target, 0, stars)

    def badge(self, state: MarathonState, seat: int) -> Badge:
        return Badge("number", state.scores[seat], "star" if seat == state.favoured else "")

    def widget(self, state: MarathonState, seat: int | None) -> Widget:
        if state.favoured is None:
            stars = tuple((each, self.target // 2) for each in range(self.players))
        else:
            stars = ((state.favoured, self.target - 2),)
        return Tally(state.scores, self.target, state.turn, stars)
