"""La puce à chicanes: La puce, where landing on a ten sends the flea ten cells back."""

from django.utils.translation import gettext_lazy as _

from games.dice._turns import DiceState
from games.dice.puce import Puce
from games.engine.boards import Widget
from games.engine.facts import Announced, Removed
from games.engine.game import About
from games.engine.ladder import COVERED, step
from games.engine.rulebook import Ruling, Written, listed
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play
from games.widgets.track import Track

SETBACK = 10
MOST_NAMED = 9

TRAPPED = line("Aïe, une chicane ! On recule de dix cases.")


class PuceAChicanes(Puce):
    slug = "puce-a-chicanes"
    about = About(
        name="La puce à chicanes",
        summary=_("Avancer sur la piste, et reculer de dix quand on tombe sur une dizaine."),
        intro=line("Fais sauter le dé, puis avance sur la piste. Attention, les cases rayées font reculer !"),
        advice=_("Pour la fin de la grande section et le début du CP, vers la soustraction, après La puce."),
        story=_("La puce saute sur la piste, mais gare aux chicanes : elles la font reculer de dix cases !"),
        ask=_("Où ta puce va-t-elle arriver ? Est-ce une chicane ?"),
        debate=_("Quand on approche d’une chicane, comment savoir quel nombre il ne faut pas faire ?"),
    )
    scene = Scene("garden", "flea")
    skills = ("track", "subtract", "compare", "rank")
    follows = "puce"
    presets = {"GS": {"target": 30}}
    ladder = (
        step("GS", _("piste de 20 cases"), target=20),
        step("GS", _("piste de 30 cases")),
        step("GS", COVERED, covered=True),
    )

    def own_rules(self) -> Written:
        yield from super().own_rules()
        if traps := range(SETBACK, self.target, SETBACK):
            named = listed(traps) if len(traps) <= MOST_NAMED else f"{traps[0]}, {traps[1]}… {traps[-1]}"
            yield _("Qui tombe sur une chicane (%(traps)s) recule de dix cases.") % {"traps": named}
            yield Ruling(_("On ne recule qu’une fois, même si l’on revient sur une autre chicane."))
            yield Ruling(_("L’arrivée n’est jamais une chicane."))
        else:
            yield _("Sur une piste aussi courte, il n’y a pas de chicane.")

    def landed(self, go: Play[DiceState], seat: int) -> None:
        total = go.state.scores[seat]
        if total % SETBACK == 0:
            go.tell(Announced(TRAPPED, "back", (seat,)))
            go.score(seat, -SETBACK, Removed(seat, total, SETBACK))

    def widget(self, state: DiceState, seat: int | None) -> Widget:
        return Track(self.target, state.scores, state.turn, tuple(range(SETBACK, self.target, SETBACK)))
