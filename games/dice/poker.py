"""Le poker aux dés: one throw of five dice each, and the best hand takes the pot."""

from django.utils.translation import gettext_lazy as _

from games.dice._figures import Thrown, groups, is_straight, shape
from games.dice._turns import DiceGame, DiceState
from games.engine.boards import Widget
from games.engine.facts import Announced, Gained, Shared
from games.engine.game import About, best
from games.engine.ladder import step
from games.engine.options import Count
from games.engine.rulebook import Written, many
from games.engine.scenes import Scene
from games.engine.speech import line
from games.engine.state import Play, changed, plus
from games.widgets.throws import Throw, Throws

STRAIGHT = (1, 1, 1, 1, 1)
# From low to high, by the sizes of their groups.
KINDS: dict[tuple[int, ...], str] = {
    (): line("Pas de dés pareils."),
    (2,): line("Une paire !"),
    (2, 2): line("Deux paires !"),
    (3,): line("Trois dés pareils !"),
    STRAIGHT: line("Une suite !"),
    (3, 2): line("Trois dés pareils, et une paire !"),
    (4,): line("Quatre dés pareils !"),
    (5,): line("Cinq dés pareils !"),
}
STAKES = line("Chacun met sa mise dans le pot.")
TAKES = line("Les meilleurs dés gagnent le pot.")
LARGEST_FACES = line("Égalité ! Ce sont les plus gros dés qui gagnent.")
SHARED = line("Égalité ! On partage le pot.")


class PokerState(DiceState, frozen=True, kw_only=True):
    hands: tuple[Thrown, ...] = ()
    takers: tuple[int, ...] = ()


class Poker(DiceGame[PokerState]):
    slug = "poker"
    about = About(
        name="Le poker aux dés",
        summary=_("Miser, lancer cinq dés et chercher les faces pareilles."),
        intro=line(
            "Mets ta mise, puis lance les cinq dés. Fais beaucoup de dés pareils pour gagner le pot !"
        ),
        rulings=(
            _(
                "À figure égale, on compare les faces des groupes, le plus grand d’abord, puis "
                "le total des dés."
            ),
            _(
                "Les joueurs encore à égalité partagent le pot ; le reste attend la manche "
                "suivante, s’il y en a une."
            ),
        ),
        story=_(
            "Chacun met sa mise dans le pot, puis cherche des dés pareils. La meilleure main gagne le pot !"
        ),
        ask=_("As-tu mis juste ta mise ? Combien as-tu de dés pareils ?"),
        debate=_("Comment vérifier que chacun a bien mis sa mise dans le pot ?"),
    )
    scene = Scene("desert", "camel")
    skills = ("give", "recognise", "count", "subtract", "compare", "problem")
    presets = {"GS": {"stake": 2, "rounds": 5}}
    ladder = (
        step("GS", _("mise de 1 jeton"), stake=1),
        step("GS", _("mise de 2 jetons")),
        step("GS", _("mise de 4 jetons"), stake=4, rounds=4),
    )
    state_type = PokerState
    scored_in = "tokens"
    dice = 5

    stake = Count(3, _("Mise"))
    rounds = Count(5, _("Nombre de manches"))

    def own_rules(self) -> Written:
        yield _("Chacun reçoit %(tokens)s.") % {"tokens": many(self.starting_score(), "tokens")}
        yield _("À chaque manche, chacun met %(tokens)s dans le pot, puis lance une fois les cinq dés.") % {
            "tokens": many(self.stake, "tokens")
        }
        yield _(
            "Du plus faible au plus fort : rien, paire, deux paires, brelan, suite, full, carré, "
            "cinq pareils."
        )
        yield _("La meilleure main prend le pot. Après %(hands)s, celui qui a le plus de jetons gagne.") % {
            "hands": many(self.rounds, "hands")
        }

    def starting_score(self) -> int:
        return self.stake * self.rounds

    def lay_out(self, go: Play[PokerState]) -> None:
        go.set(hands=((),) * self.players)

    def begin(self, go: Play[PokerState]) -> None:
        go.tell(Announced(STAKES, "purse"), hands=((),) * self.players, takers=(), dice=())
        for seat in self.in_order(go.state.first):
            go.put(seat, self.stake)

    def rolled(self, go: Play[PokerState], seat: int, faces: Thrown) -> None:
        kind = _kind(faces)
        named = Announced(KINDS[kind], "star" if kind else "eyes", (seat,))
        go.tell(named, hands=changed(go.state.hands, seat, faces))
        self.end_turn(go)

    def end_round(self, go: Play[PokerState]) -> None:
        takers = best(dict(enumerate(map(_rank, go.state.hands))))
        kinds = [*map(_kind, go.state.hands)]
        level = tuple(seat for seat, kind in enumerate(kinds) if kind == kinds[takers[0]])
        if level != takers:
            go.tell(Announced(LARGEST_FACES, "scales", level))
        if len(takers) == 1:
            go.tell(Announced(TAKES, "trophy", takers), takers=takers)
            go.collect(takers[0], 0)
        else:
            go.tell(Announced(SHARED, "scales", takers), takers=takers)
            go.tell(Shared(takers, go.state.in_pot()))
            share = go.state.in_pot() // len(takers)
            for seat in takers:
                scores, pots = plus(go.state.scores, seat, share), plus(go.state.pots, 0, -share)
                go.tell(Gained(seat, share), scores=scores, pots=pots)
        if go.state.round == self.rounds:
            self.conclude(go)
        else:
            self.begin(go)

    def widget(self, state: PokerState, seat: int | None) -> Widget:
        throws = (
            Throw(_arranged(hand), sum(_kind(hand)), best=owner in state.takers) if hand else Throw()
            for owner, hand in enumerate(state.hands)
        )
        return Throws(tuple(throws), self.dice, state.in_pot())


def _kind(hand: Thrown) -> tuple[int, ...]:
    return STRAIGHT if is_straight(hand) else shape(hand)


def _rank(hand: Thrown) -> tuple[int, list[int], int]:
    return list(KINDS).index(_kind(hand)), [face for size, face in groups(hand) if size > 1], sum(hand)


def _arranged(hand: Thrown) -> Thrown:
    if not shape(hand):
        return tuple(sorted(hand))
    return tuple(face for size, face in groups(hand) for _die in range(size))
