"""Progression muette: Progression, where whoever speaks starts again."""

from django.utils.translation import gettext_lazy as _

from games.dice._turns import DiceState
from games.dice.progression import Progression
from games.engine.boards import Widget
from games.engine.facts import Announced
from games.engine.game import About
from games.engine.moves import Move, Offer
from games.engine.rulebook import Written
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play, changed
from games.widgets.stairs import Stairs

SPOKE = line("Chut ! Qui a parlé retourne au départ.")


class ProgressionMuette(Progression):
    slug = "progression-muette"
    scene = Scene("night", "sloth")
    about = About(
        name="Progression muette",
        summary=_("Obtenir les nombres dans l’ordre, sans dire un mot."),
        intro=line("Fais les nombres dans l’ordre, sans parler. Si tu parles, tu retournes au départ !"),
        rulings=(_("C’est l’adulte qui signale qu’un enfant a parlé. Aucun micro n’est utilisé."),),
        story=_("On fait les nombres dans l’ordre, sans un mot. Celui qui parle retourne au départ !"),
        ask=_("Sans parler, montre avec tes doigts le nombre qu’il te faut."),
        debate=_(
            "Vous pouvez parler, maintenant. Comment trouviez-vous le nombre suivant, dans votre tête ?"
        ),
        change=_(
            "Avant de lancer, le joueur montre sur ses doigts le nombre qu’il lui faut. "
            "Les autres font oui ou non de la tête."
        ),
    )
    signals = {"spoke": _("A parlé")}

    def own_rules(self) -> Written:
        yield from super().own_rules()
        yield _("On joue en silence : qui parle avant d’avoir fini repart de zéro.")

    def choices(self, state: DiceState) -> list[Offer]:
        unfinished = (seat for seat in range(self.players) if seat not in state.out)
        return [*super().choices(state), *(Move(None, "spoke", (seat,)) for seat in unfinished)]

    def chose(self, go: Play[DiceState], move: Move) -> None:
        seat = move.numbers[0]
        go.tell(Announced(SPOKE, "quiet", (seat,)), scores=changed(go.state.scores, seat, 0))

    def widget(self, state: DiceState, seat: int | None) -> Widget:
        return Stairs(self.steps, state.scores, self.in_view(state, seat), state.out, "quiet")
