"""Le 15: roll towards fifteen, stop in time, and pay the round's winner."""

from django.utils.translation import gettext_lazy as _

from games.dice._purses import PurseGame
from games.dice._totals import WINS_THE_ROUND, LimitGame, TotalsState
from games.engine.facts import Announced, Compared, Completed
from games.engine.game import About, best
from games.engine.ladder import COVERED, step
from games.engine.moves import Move, Offer, Roll
from games.engine.options import Count, die_covered
from games.engine.rulebook import Ruling, Written, many
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play

ALL_OVER = line("Tout le monde a dépassé. Personne ne paie.")
FEWEST_ROLLS = line("Égalité ! C’est le moins de lancers qui gagne.")
PLAYED_FIRST = line("Égalité ! Celui qui a joué en premier gagne.")
PENALTY = line("Qui est le plus loin du drapeau paie l’amende.")


class Quinze(LimitGame, PurseGame[TotalsState]):
    slug = "quinze"
    about = About(
        name="Le 15",
        summary=_("S’approcher d’un nombre sans le dépasser, en s’arrêtant à temps."),
        intro=line("Ajoute tes points pour t’approcher du drapeau. Arrête-toi avant de le dépasser !"),
        rulings=(
            _("À égalité de total et de lancers, celui qui a joué le premier gagne le tour."),
            _("Tous les plus éloignés paient l’amende, même s’ils ont le même total que le gagnant."),
            _("Un écart se compte dans les deux sens."),
            _("Qui dépasse paie quand même. Il est hors jeu pour ce tour, même si l’adulte arrête le jeu."),
            _("Si tout le monde a dépassé, personne ne paie."),
        ),
        story=_("On ajoute ses points pour s’approcher du but. Il faut s’arrêter avant de le dépasser !"),
        ask=_("À combien en es-tu ? Combien te manque-t-il ? Relances-tu ?"),
        debate=_("À partir de quel total devient-il dangereux de relancer ? Pourquoi ?"),
    )
    scene = Scene("sea", "mermaid")
    skills = ("add", "compare", "give", "subtract", "problem")
    presets = {"GS": {"tokens": 8, "penalty": 4}}
    ladder = (
        step("GS", _("s’approcher de 10"), target=10, tokens=6, penalty=3),
        step("GS", _("s’approcher de 15")),
        step("GS", COVERED, covered=True),
    )

    tokens = Count(5, _("Jetons par joueur"))
    target = Count(15, _("Total à ne pas dépasser"))
    penalty = Count(10, _("Amende"))
    covered = die_covered()

    @property
    def limit(self) -> int:
        return self.target

    def own_rules(self) -> Written:
        yield _("À son tour, chacun lance le dé et ajoute ses points, autant de fois qu’il veut.")
        yield _("À %(target)s, il s’arrête. Au-delà, il s’arrête aussi et ne peut plus gagner ce tour.") % {
            "target": self.target
        }
        yield _(
            "Le plus grand total qui ne dépasse pas %(target)s gagne le tour ; à égalité, le moins "
            "de lancers."
        ) % {"target": self.target}
        if self.players == 2:
            yield _("L’autre joueur paie au gagnant une amende de %(tokens)s.") % {
                "tokens": many(self.penalty, "tokens")
            }
        else:
            yield _(
                "Parmi les autres, le plus éloigné de %(target)s paie au gagnant une amende de "
                "%(tokens)s. Chaque joueur restant paie l’écart entre son total et celui du gagnant."
            ) % {"target": self.target, "tokens": many(self.penalty, "tokens")}
        yield _("La partie s’arrête dès qu’un joueur n’a plus de jeton. Celui qui en a le plus gagne.")
        if self.penalty >= self.tokens:
            yield Ruling(
                _(
                    "Qui ne peut pas payer l’amende donne tout ce qu’il a : la partie ne dure "
                    "souvent qu’un tour."
                )
            )

    def choices(self, state: TotalsState) -> list[Offer]:
        roll = Roll(state.turn, 1, self.faces)
        return [roll, Move(state.turn, "stop")] if state.thrown[state.turn] else [roll]

    def end_round(self, go: Play[TotalsState]) -> None:
        totals, thrown = go.state.totals, go.state.thrown
        standing = [seat for seat in self.in_order(go.state.first) if totals[seat] <= self.target]
        if standing:
            winner = max(standing, key=lambda seat: (totals[seat], -len(thrown[seat])))
            go.tell(Compared(tuple((seat, totals[seat]) for seat in sorted(standing)), "points"))
            if level := [seat for seat in standing if seat != winner and totals[seat] == totals[winner]]:
                as_quick = any(len(thrown[seat]) == len(thrown[winner]) for seat in level)
                go.tell(Announced(PLAYED_FIRST if as_quick else FEWEST_ROLLS, "scales", (winner, *level)))
            go.tell(Announced(WINS_THE_ROUND, "trophy", (winner,)))
            self._pay(go, winner)
        else:
            go.tell(Announced(ALL_OVER, "scales"))
        self.settle(go)

    def _pay(self, go: Play[TotalsState], winner: int) -> None:
        totals, others = go.state.totals, self.in_order(winner)[1:]
        furthest = best({seat: abs(totals[seat] - self.target) for seat in others})
        for seat in others:
            if seat not in furthest and totals[seat] != totals[winner]:
                low, high = sorted((totals[seat], totals[winner]))
                if totals[seat] == low:
                    go.tell(Completed(seat, low, high))
                go.pay(seat, high - low, to=winner)
        go.tell(Announced(PENALTY, "purse", furthest))
        for seat in furthest:
            go.pay(seat, self.penalty, to=winner)
