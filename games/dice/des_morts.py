"""Les dés morts: roll and add the living dice until all four are dead."""

from collections import Counter

from django.utils.translation import gettext_lazy as _

from games.dice._totals import TotalsGame, TotalsState
from games.engine.boards import Die
from games.engine.facts import Announced, Counted
from games.engine.game import About, Options
from games.engine.ladder import NUMERALS, step
from games.engine.moves import Offer, Roll
from games.engine.options import Switch
from games.engine.rulebook import Ruling, Written
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play

TWO_AND_FIVE = line("Le deux et le cinq sont des dés morts.")
MAKES_FIVE = line("Les dés qui font cinq sont morts.")
ALL_DEAD = line("Il n’y a plus de dé. Le tour est fini.")


class DesMorts(TotalsGame):
    slug = "des-morts"
    about = About(
        name="Les dés morts",
        summary=_("Ajouter les points de quatre dés, qui meurent les uns après les autres."),
        intro=line("Lance les dés et ajoute tes points. Les dés morts ne comptent pas, et ils s’en vont !"),
        rulings=(_("Les dés vivants d’un lancer comptent, même quand d’autres meurent."),),
        advice=_("Pour la grande section."),
        story=_(
            "On ajoute les points des dés vivants. Les dés morts s’en vont : "
            "qui ira le plus loin avant de les perdre tous ?"
        ),
        ask=_("Quels dés sont encore vivants ? À combien en es-tu, avec eux ?"),
        debate=_("Comment ne pas perdre son total, d’un lancer à l’autre ?"),
    )
    scene = Scene("night", "ghost")
    skills = ("add", "count", "compare")
    presets = {"GS": {}}
    ladder = (
        step("GS", _("total de plusieurs dés")),
        step("GS", _("trouver ce qui fait cinq"), fives=True),
        step("GS", NUMERALS, fives=True, numerals=True),
    )
    dice = 4

    lowest_wins = Switch(False, _("Le plus petit total gagne"), off=_("Le plus grand total gagne"))
    fives = Switch(False, _("Ce qui fait cinq meurt, au lieu du 2 et du 5"), off=_("Le 2 et le 5 meurent"))

    def __init__(self, players: object, options: Options) -> None:
        super().__init__(players, options)
        self.lowest_first = self.lowest_wins

    def own_rules(self) -> Written:
        if self.fives:
            yield _(
                "À son tour, chacun lance quatre dés. Ce qui fait cinq meurt et ne rapporte rien : "
                "un 5, un 1 avec un 4, un 2 avec un 3."
            )
            yield Ruling(
                _("« Faire cinq » s’entend d’un dé seul ou de deux dés ; un dé ne sert que dans une paire.")
            )
        else:
            yield _("À son tour, chacun lance quatre dés. Un dé qui montre 2 ou 5 meurt et ne rapporte rien.")
        yield _("On ajoute les points des autres dés et on les relance, jusqu’à ce que tous soient morts.")
        if self.lowest_wins:
            yield _("Quand tout le monde a joué, le plus petit total gagne.")
        else:
            yield _("Quand tout le monde a joué, le plus grand total gagne.")

    def choices(self, state: TotalsState) -> list[Offer]:
        return [Roll(state.turn, self._living(state), self.faces)]

    def rolled(self, go: Play[TotalsState], seat: int, faces: tuple[int, ...]) -> None:
        dice = self.shown_dice(go.state)
        living = sum(die.status == "live" for die in dice)
        if living < len(dice):
            why = MAKES_FIVE if self.fives else TWO_AND_FIVE
            go.tell(Announced(why if living else ALL_DEAD, "skull", (seat,)))
        self.add(go, seat, dice)
        if not living:
            self.end_turn(go)
        elif 1 < living < len(dice):
            go.tell(Counted(seat, living, "dice"))

    def end_round(self, go: Play[TotalsState]) -> None:
        self.conclude(go)

    def shown_dice(self, state: TotalsState) -> tuple[Die, ...]:
        showing = Counter(state.dice)
        if self.fives:
            dying = {face: showing[5 if face == 5 else 5 - face] for face in showing}
        else:
            dying = {face: showing[face] if face in {2, 5} else 0 for face in showing}
        return tuple(
            Die(face, "dead" if state.dice[:index].count(face) < dying[face] else "live")
            for index, face in enumerate(state.dice)
        )

    def _living(self, state: TotalsState) -> int:
        return self.dice - sum(die.status == "dead" for die in state.thrown[state.turn])
