"""Le 1 maléfique: add up several rolls, unless a 1 ends the turn."""

from django.utils.translation import gettext_lazy as _

from games.dice._purses import PurseGame
from games.dice._totals import WINS_THE_ROUND, TotalsGame, TotalsState
from games.engine.boards import Die, Widget
from games.engine.facts import Announced
from games.engine.game import About, Options
from games.engine.ladder import COVERED, step
from games.engine.options import Count, die_covered, die_faces
from games.engine.rulebook import Ruling, Written, many
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play
from games.widgets.totals import Totals

EVIL_ONE = line("Oh non, le un maléfique ! C’est au suivant.")
NOBODY_PAYS = line("Égalité ! Personne ne paie.")


class UnMalefique(TotalsGame, PurseGame[TotalsState]):
    slug = "un-malefique"
    about = About(
        name="Le 1 maléfique",
        summary=_("Ajouter les points de plusieurs lancers, en espérant éviter le 1."),
        intro=line("Lance le dé et ajoute tes points. Attention, le un arrête ton tour !"),
        story=_("On ajoute les points de ses lancers. Mais gare au 1 maléfique : il arrête le tour !"),
        ask=_("Combien avais-tu déjà ? Et maintenant, avec ce lancer ?"),
        debate=_("Le lancer d’avant n’est plus sur la table. Comment faites-vous pour ne pas l’oublier ?"),
    )
    scene = Scene("forest", "wizard")
    skills = ("add", "compare", "give", "problem")
    presets = {
        "MS": {"faces": 3, "rolls": 2, "stake": 1, "tokens": 3},
        "GS": {"rolls": 3, "stake": 2, "tokens": 6},
    }
    ladder = (
        step("MS", _("total de deux lancers de 1 à 3")),
        step("GS", _("total de deux lancers de 1 à 6"), rolls=2),
        step("GS", _("total de trois lancers")),
        step("GS", COVERED, covered=True),
    )

    faces = die_faces()
    rolls = Count(5, _("Lancers par tour"))
    stake = Count(0, _("Mise (0 : un seul tour, sans jetons)"), 0)
    tokens = Count(10, _("Jetons par joueur"))
    covered = die_covered()

    def __init__(self, players: object, options: Options) -> None:
        super().__init__(players, options)
        self.scored_in = "tokens" if self.stake else "points"

    def own_rules(self) -> Written:
        yield _("À son tour, chacun lance le dé %(times)s et ajoute ses points, sans pouvoir s’arrêter.") % {
            "times": many(self.rolls, "times")
        }
        yield _("Un 1 ne rapporte rien et met fin au tour. On garde les points déjà faits.")
        if self.stake:
            yield _(
                "Quand tout le monde a joué, les autres paient chacun %(tokens)s au plus grand "
                "total, puis on recommence."
            ) % {"tokens": many(self.stake, "tokens")}
            yield _("La partie s’arrête dès qu’un joueur n’a plus de jeton. Celui qui en a le plus gagne.")
            yield Ruling(_("En cas d’égalité pour le meilleur total, personne ne paie."))
        else:
            yield _("Quand tout le monde a joué, le plus grand total gagne.")

    def most_rolls(self) -> int:
        return self.rolls

    def rolled(self, go: Play[TotalsState], seat: int, faces: tuple[int, ...]) -> None:
        evil = faces == (1,)
        self.add(go, seat, self.shown_dice(go.state))
        if evil:
            go.tell(Announced(EVIL_ONE, "skull", (seat,)))
        if evil or len(go.state.thrown[seat]) == self.rolls:
            self.end_turn(go)

    def end_round(self, go: Play[TotalsState]) -> None:
        if not self.stake:
            self.conclude(go)
            return
        highest = self.highest(go)
        if len(highest) > 1:
            go.tell(Announced(NOBODY_PAYS, "scales", highest))
        else:
            go.tell(Announced(WINS_THE_ROUND, "trophy", highest))
            for loser in self.in_order(highest[0])[1:]:
                go.pay(loser, self.stake, to=highest[0])
        self.settle(go)

    def shown_dice(self, state: TotalsState) -> tuple[Die, ...]:
        return tuple(Die(face, "dead" if face == 1 else "live") for face in state.dice)

    def widget(self, state: TotalsState, seat: int | None) -> Widget:
        return Totals(self.rows(state), state.turn, places=self.rolls)
