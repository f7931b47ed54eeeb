"""Dominos classiques: lay a tile that matches, or draw one."""

from django.utils.translation import gettext_lazy as _

from games.dominoes._chain import DominoState
from games.dominoes._small_sets import SmallSetGame
from games.engine.game import About
from games.engine.ladder import TILE_TOTALS, TILES_TO_3, TILES_TO_4, TILES_TO_6, step
from games.engine.options import Count, MaybeCount
from games.engine.rulebook import Written, many, numbered
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play

_USUAL_HAND = {2: 7, 3: 7, 4: 6, 5: 5, 6: 4}


class Classiques(SmallSetGame):
    slug = "dominos-classiques"
    about = About(
        name="Dominos classiques",
        summary=_("Trouver le domino qui a autant de points que le bout de la chaîne."),
        intro=line("Pose un domino qui a autant de points que le bout. Qui posera tous ses dominos ?"),
        story=_(
            "On fait une chaîne : deux côtés qui se touchent ont autant de points. "
            "Qui posera tous ses dominos ?"
        ),
        ask=_("Combien de points à ce bout de la chaîne ? As-tu un domino qui en a autant ?"),
        debate=_("Comment être sûr qu’un domino va bien, avant de le poser ?"),
    )
    scene = Scene("playroom", "teddy")
    skills = ("match", "compare")
    presets = {
        "PS": {"highest": 4, "blanks": False, "hand": 3, "wins": 2},
        "MS": {"hand": 4},
        "GS": {},
    }
    ladder = (
        step("PS", TILES_TO_3, highest=3, blanks=True),
        step("PS", TILES_TO_4),
        step("MS", TILES_TO_6),
        step("GS", TILE_TOTALS, totals=True),
    )
    seats = range(2, 7)

    hand = MaybeCount(
        None,
        _("Dominos par joueur (sinon, selon le nombre de joueurs)"),
        unset=_("Autant de dominos que dans la règle classique"),
    )
    rounds = Count(1, _("Nombre de manches"))
    wins = Count(1, _("Manches à gagner (si l’on n’en fixe pas plusieurs d’avance)"))

    @property
    def is_race(self) -> bool:
        return self.rounds == 1 and super().is_race

    def ending_rules(self) -> Written:
        if self.rounds == 1:
            yield from super().ending_rules()
        else:
            yield _("La manche s’arrête quand un joueur a tout posé, ou que plus personne ne peut jouer.")
            yield _(
                "À la fin de chaque manche, chacun compte les points restés dans sa main. Après "
                "%(hands)s, le plus petit total gagne."
            ) % {"hands": many(self.rounds, "hands")}

    def score_rows(self) -> tuple[str, ...]:
        return (
            (*numbered(_("Manche"), self.rounds), str(_("Total")))
            if self.rounds > 1
            else super().score_rows()
        )

    def hand_size(self) -> int:
        return self.hand or _USUAL_HAND[self.players]

    def end_hand(self, go: Play[DominoState], winners: tuple[int, ...]) -> None:
        if self.rounds == 1:
            super().end_hand(go, winners)
            return
        self.score_what_is_held(go)
        if go.state.round == self.rounds:
            self.conclude(go)
