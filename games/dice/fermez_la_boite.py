"""Fermez la boîte: shut flaps that add up to the dice."""

from itertools import combinations

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.dice._small_dice import SmallDiceGame
from games.dice._turns import DiceState
from games.engine.boards import Widget
from games.engine.facts import Added, Announced
from games.engine.game import About
from games.engine.ladder import NUMERALS, step
from games.engine.moves import Move, Offer
from games.engine.options import Count, MaybeCount, SetupError, Switch
from games.engine.prompts import CONFIRM, Gesture, Prompt, Split, plain_prompt
from games.engine.rulebook import MOST_ROWS, Ruling, Written, many, numbered
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play
from games.widgets.flaps import Flaps

# Five flaps make at least 15, which two dice never do.
MOST_AT_ONCE = 4

SHUT = line("Choisis un ou plusieurs volets, pour faire autant que les dés.")
STUCK = line("Aucun volet ne va. On compte ceux qui restent.")
ALL_SHUT = line("Bravo, la boîte est fermée !")
TOO_MANY = line("Trop de points : c’est fini pour toi.")


class BoxState(DiceState, frozen=True, kw_only=True):
    """The state of the box. `dice` is empty whenever a roll is due."""

    shut: tuple[int, ...] = ()


class FermezLaBoite(SmallDiceGame[BoxState]):
    slug = "fermez-la-boite"
    about = About(
        name="Fermez la boîte",
        summary=_("Décomposer le total des dés pour fermer le plus de volets possible."),
        intro=line("Lance les dés, et ferme des volets qui font autant. Essaie de fermer toute la boîte !"),
        rulings=(_("On ferme autant de volets qu’on veut à la fois, et on lance toujours deux dés."),),
        story=_("On ferme des volets qui font autant que les dés. Qui arrivera à fermer toute la boîte ?"),
        ask=_("Quels volets font autant que tes dés ? Y a-t-il une autre façon ?"),
        debate=_("Avec les mêmes dés, peut-on fermer d’autres volets ? Lesquels vaut-il mieux garder ?"),
    )
    scene = Scene("harbour", "seal")
    skills = ("decompose", "add", "compare")
    presets = {"MS": {"small": True, "rounds": 1}, "GS": {"rounds": 1}}
    ladder = (
        step("MS", _("cinq volets, dés de 1 à 3")),
        step("MS", NUMERALS, numerals=True),
        step("GS", _("neuf volets, dés de 1 à 6")),
        step("GS", NUMERALS, numerals=True),
    )
    seats = range(1, 9)
    state_type = BoxState
    lowest_first = True

    rounds = MaybeCount(
        None, _("Nombre de manches (sinon, on joue par élimination)"), unset=_("Par élimination")
    )
    limit = Count(45, _("Score au-delà duquel on est éliminé"))
    small = Switch(
        False, _("Petite boîte : cinq volets, et des dés de 1 à 3"), off=_("Grande boîte de neuf volets")
    )

    @property
    def flaps(self) -> int:
        return 5 if self.small else 9

    def check(self) -> None:
        super().check()
        if self.players == 1 and self.rounds is None:
            raise SetupError(gettext("Pour jouer seul, il faut un nombre de manches (rounds)."), "rounds")

    def own_rules(self) -> Written:
        yield _(
            "Le joueur ouvre les volets de 1 à %(flaps)s, lance deux dés et ferme un ou plusieurs "
            "volets qui font le même total."
        ) % {"flaps": self.flaps}
        yield _("Il recommence tant qu’il le peut, puis ajoute à son score les nombres restés ouverts.")
        if self.rounds:
            yield _("Après %(hands)s, le plus petit score gagne.") % {"hands": many(self.rounds, "hands")}
        else:
            yield _(
                "Après chaque manche, ceux dont le score dépasse %(limit)s sont éliminés. Le dernier "
                "en jeu gagne."
            ) % {"limit": self.limit}
            yield Ruling(
                _(
                    "Un joueur éliminé garde son score. Si les derniers sortent ensemble, le plus "
                    "petit score gagne."
                )
            )

    def score_rows(self) -> tuple[str, ...]:
        return (*numbered(_("Manche"), self.rounds or MOST_ROWS), gettext("Total"))

    def choices(self, state: BoxState) -> list[Offer]:
        if not state.dice:
            return super().choices(state)
        fitting = (flaps for flaps in self._handfuls(state) if sum(flaps) == sum(state.dice))
        return [Move(state.turn, "shut", flaps) for flaps in fitting]

    def rolled(self, go: Play[BoxState], seat: int, faces: tuple[int, ...]) -> None:
        if not self.choices(go.state):
            go.tell(Added(seat, faces))
            go.tell(Announced(STUCK, "stop", (seat,)))
            left = self._standing(go.state)
            go.score(seat, sum(left), Added(seat, left))
            self._hand_over(go)

    def chose(self, go: Play[BoxState], move: Move) -> None:
        go.set(shut=tuple(sorted(go.state.shut + move.numbers)), dice=())
        if not self._standing(go.state):
            go.tell(Announced(ALL_SHUT, "party", (go.state.turn,)))
            self._hand_over(go)

    def end_round(self, go: Play[BoxState]) -> None:
        if self.rounds is not None:
            if go.state.round == self.rounds:
                self.conclude(go)
            return
        playing = list(self.contenders(go.state))
        leaving = tuple(seat for seat in playing if go.state.scores[seat] > self.limit)
        if len(playing) - len(leaving) <= 1:
            self.conclude(go)
        elif leaving:
            go.tell(Announced(TOO_MANY, "sleep", leaving), out=go.state.out + leaving)

    def ask(self, state: BoxState, offers: list[Offer]) -> Prompt:
        if not state.dice:
            return plain_prompt(offers)
        rights: dict[Gesture, Offer] = {
            _picking(each.numbers): each for each in offers if isinstance(each, Move)
        }
        decoys = tuple(each for each in map(_picking, self._handfuls(state)) if each not in rights)
        return Prompt(SHUT, rights, (CONFIRM,), Split(state.dice), decoys)

    def widget(self, state: BoxState, seat: int | None) -> Widget:
        return Flaps(self.flaps, state.shut, state.turn)

    def _hand_over(self, go: Play[BoxState]) -> None:
        go.set(shut=(), dice=())
        self.end_turn(go)

    def _standing(self, state: BoxState) -> tuple[int, ...]:
        return tuple(flap for flap in range(1, self.flaps + 1) if flap not in state.shut)

    def _handfuls(self, state: BoxState) -> list[tuple[int, ...]]:
        """Return the sets of standing flaps that could be shut at once.

        The fewest and highest come first, which is the robot's choice.
        """
        standing = self._standing(state)[::-1]
        return [flaps for size in range(1, MOST_AT_ONCE + 1) for flaps in combinations(standing, size)]


def _picking(flaps: tuple[int, ...]) -> Gesture:
    return Gesture.of(CONFIRM.key, *(f"cell:{flap}" for flap in flaps))
