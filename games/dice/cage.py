"""La cage: fill the box of the total, or empty it."""

from django.utils.translation import gettext_lazy as _

from games.dice._boxes import BoxesGame, BoxesState
from games.engine.boards import Widget
from games.engine.facts import Added, Announced
from games.engine.game import About
from games.engine.ladder import COVERED, NUMERALS, TWO_DICE, step
from games.engine.options import Count, MaybeCount, die_covered
from games.engine.rulebook import Written, many
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play
from games.widgets.boxes import Boxes

ALWAYS_PAYS = 7
OPENS_THE_CAGE = (2, 12)

EMPTY = line("La case est vide : remplis-la.")
FULL = line("Tu gagnes les jetons de la case !")
SEVEN = line("Sur le sept, on paie toujours.")
WHOLE_CAGE = line("Tu gagnes toute la cage, et tu rejoues !")
TWICE = line("Encore ! Mets un jeton dans chaque case.")
RUINED = line("Plus de jetons : c’est fini pour toi.")


class CageState(BoxesState, frozen=True, kw_only=True):
    second_roll: bool = False


class Cage(BoxesGame[CageState]):
    slug = "cage"
    about = About(
        name="La cage",
        summary=_("Additionner deux dés, puis remplir ou vider la case de ce nombre."),
        intro=line("Si ta case est vide, tu la remplis. Si elle est pleine, tu gagnes ses jetons !"),
        rulings=(_("Un joueur qui n’a pas onze jetons garnit les cases en partant du 2."),),
        story=_(
            "Chaque total a sa case dans la cage. Si elle est vide, on la remplit. "
            "Si elle est pleine, on gagne ses jetons !"
        ),
        ask=_("Quelle est ta case ? Combien de jetons faut-il y mettre ?"),
        debate=_("Comment trouver sa case sans recompter tous les points ?"),
    )
    scene = Scene("jungle", "parrot")
    skills = ("add", "give", "count", "subtract", "compare")
    presets = {"GS": {"tokens": 20, "rounds": 5}}
    ladder = (
        step("GS", TWO_DICE),
        step("GS", COVERED, covered=True),
        step("GS", NUMERALS, numerals=True),
    )
    state_type = CageState
    boxes = range(2, 13)

    tokens = Count(50, _("Jetons au départ"))
    rounds = MaybeCount(
        None, _("Nombre de tours, au plus (le plus riche gagne alors)"), unset=_("Sans limite de tours")
    )
    covered = die_covered()

    def own_rules(self) -> Written:
        yield _(
            "La cage a des cases de 2 à 12. À son tour, chacun lance deux dés et cherche la case du total."
        )
        yield _(
            "Il prend les jetons qui s’y trouvent ; si elle est vide, il y met autant de jetons que le total."
        )
        yield _("Avec 7, il met toujours sept jetons dans la case 7.")
        yield _(
            "Avec 2 ou 12, il vide la cage et relance ; s’il refait 2 ou 12, il met un jeton dans "
            "chaque case."
        )
        yield _("Qui n’a plus de jeton est éliminé. Le dernier en jeu prend ce qui reste et gagne.")
        if self.rounds:
            yield _("On joue %(rounds)s au plus : celui qui a le plus de jetons gagne alors.") % {
                "rounds": many(self.rounds, "rounds")
            }

    def rolled(self, go: Play[CageState], seat: int, faces: tuple[int, ...]) -> None:
        total = sum(faces)
        go.tell(Added(seat, faces), box=total)
        if total not in OPENS_THE_CAGE:
            self._play_box(go, seat, total)
        elif go.state.second_roll:
            go.tell(Announced(TWICE, "purse", (seat,)))
            self.fill_every_box(go, seat)
        else:
            go.tell(Announced(WHOLE_CAGE, "party", (seat,)), second_roll=True)
            self._empty_the_cage(go, seat)
            return
        go.set(second_roll=False)
        if not go.state.scores[seat]:
            go.tell(Announced(RUINED, "sleep", (seat,)), out=(*go.state.out, seat))
        left = list(self.contenders(go.state))
        if len(left) > 1:
            self.end_turn(go)
        else:
            self._empty_the_cage(go, left[0])
            go.finish(left)

    def end_round(self, go: Play[CageState]) -> None:
        if go.state.round == self.rounds:
            self.conclude(go)

    def widget(self, state: CageState, seat: int | None) -> Widget:
        return Boxes("cage", self.boxes[0], state.pots, state.box)

    def _play_box(self, go: Play[CageState], seat: int, total: int) -> None:
        pot = self.boxes.index(total)
        if total != ALWAYS_PAYS and go.state.pots[pot]:
            go.tell(Announced(FULL, "gift", (seat,)))
            go.collect(seat, pot)
        else:
            go.tell(Announced(SEVEN if total == ALWAYS_PAYS else EMPTY, "purse", (seat,)))
            go.put(seat, total, pot=pot)

    def _empty_the_cage(self, go: Play[CageState], seat: int) -> None:
        go.collect(seat, *range(len(self.boxes)))
