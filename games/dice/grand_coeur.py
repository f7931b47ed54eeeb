"""Le grand cœur: cross out the number rolled, or give it to a neighbour."""

from django.utils.translation import gettext_lazy as _

from games.dice._crossing import CrossingGame, CrossingState
from games.engine.boards import Widget
from games.engine.facts import Announced, Found
from games.engine.game import About
from games.engine.ladder import SMALL_DIE, USUAL_DIE, step
from games.engine.options import Count, die_faces
from games.engine.rulebook import Written
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play, changed
from games.widgets.hearts import Hearts

GIFT = line("Ce nombre est déjà barré. C’est un cadeau pour un ami !")
ANOTHER_HEART = line("Bravo, ce cœur est tout rouge ! En voici un autre.")
NOBODY_NEEDS_IT = line("Tout le monde a déjà barré ce nombre.")


class GrandCoeur(CrossingGame):
    slug = "grand-coeur"
    about = About(
        name="Le grand cœur",
        summary=_("Retrouver sur son cœur le nombre que montre le dé."),
        intro=line("Lance le dé et trouve le nombre sur ton cœur. Qui aura le cœur tout rouge ?"),
        rulings=(_("On ne « refuse » un cadeau que si ce nombre est déjà barré sur son cœur."),),
        story=_(
            "On barre sur son cœur le nombre qu’on a fait. S’il est déjà barré, on l’offre à un voisin !"
        ),
        ask=_("Combien as-tu fait ? Où ce nombre est-il écrit sur ton cœur ?"),
        debate=_("Comment reconnaissez-vous chaque nombre sur le cœur ? Lesquels se ressemblent ?"),
    )
    scene = Scene("garden", "swan")
    skills = ("digit", "recognise")
    presets = {"PS": {"faces": 3, "hearts": 2}, "MS": {}, "GS": {}}
    ladder = (
        step("PS", SMALL_DIE),
        step("MS", USUAL_DIE),
    )

    faces = die_faces()
    hearts = Count(1, _("Cœurs à remplir pour gagner"))

    def own_rules(self) -> Written:
        yield _("Chacun a un cœur qui porte les nombres de 1 à %(faces)s.") % {"faces": self.faces}
        yield _("À son tour, il lance le dé et barre le nombre obtenu.")
        yield _("Si ce nombre est déjà barré, il l’offre au plus proche voisin de gauche qui en a besoin.")
        if self.hearts == 1:
            yield _("Le premier dont le cœur est tout barré gagne, même grâce à un cadeau.")
        else:
            yield _(
                "Qui a barré tout son cœur en prend un autre. Le premier qui a rempli %(hearts)s "
                "cœurs gagne, même grâce à un cadeau."
            ) % {"hearts": self.hearts}

    def rolled(self, go: Play[CrossingState], seat: int, faces: tuple[int, ...]) -> None:
        number = faces[0]
        found = Found(seat, number, tuple(range(1, self.faces + 1)))
        taker = next((each for each in self.in_order(seat) if number not in go.state.crossed[each]), None)
        if taker == seat:
            self.cross(go, seat, number, found)
        else:
            go.tell(found)
            if taker is None:
                go.tell(Announced(NOBODY_NEEDS_IT, "pass", (seat,)))
            else:
                self.cross(go, taker, number, Announced(GIFT, "gift", (seat, taker)))
        if taker is not None and go.state.scores[taker] == self.faces * self.hearts:
            go.finish([taker])
            return
        if taker is not None and len(go.state.crossed[taker]) == self.faces:
            go.tell(Announced(ANOTHER_HEART, "star", (taker,)))
            go.set(crossed=changed(go.state.crossed, taker, ()))
        self.end_turn(go)

    def widget(self, state: CrossingState, seat: int | None) -> Widget:
        return Hearts(self.faces, state.crossed, self.in_view(state, seat))
