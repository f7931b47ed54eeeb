"""What the domino games share: the deal, the chain, drawing, and the end of a hand."""

from itertools import combinations_with_replacement
from typing import ClassVar, Literal, TypeVar

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.dominoes._gestures import tile_prompt
from games.engine.boards import Badge, Board, Hand
from games.engine.facts import Added, Announced, Compared, Counted, Drew, Placed
from games.engine.game import Game, Options, Preset, best
from games.engine.moves import Deal, Move, Offer, Tile, tile_text, upright
from games.engine.options import Option, SetupError, Switch
from games.engine.prompts import Fit, Prompt
from games.engine.rulebook import Written, many
from games.engine.speech import line
from games.engine.state import Play, State, changed
from games.widgets.chain import Chain

Drawing = Literal["never", "one-and-stop", "one", "until"]

LAST_TILE = line("Bravo, c’était le dernier domino !")
HAND_WON = line("Cette manche est gagnée !")
BLOCKED = line("Plus personne ne peut jouer.")


class DominoState(State, frozen=True, kw_only=True):
    hands: tuple[tuple[Tile, ...], ...] = ()
    stock: tuple[Tile, ...] = ()
    chain: tuple[Tile, ...] = ()
    opener: int = 0
    """Where the first tile laid is in the chain."""
    dealt: bool = False
    """False between hands, when `hands` and `chain` are still those of the last one."""


H = TypeVar("H", bound=DominoState)


def pips(tiles: tuple[Tile, ...]) -> int:
    return sum(map(sum, tiles))


def weight(tile: Tile) -> tuple[int, int]:
    return sum(tile), max(tile)


class DominoGame(Game[H]):
    """A game of dominoes laid in a chain. A subclass writes `hand_size`, and the rules that it changes."""

    highest: Option[int] = Option(6)
    blanks: Option[bool] = Option(True)
    totals = Switch(
        False,
        gettext_lazy("On annonce le total des points de son domino"),
        off=gettext_lazy("Sans annoncer le total de son domino"),
    )
    drawing: Drawing = "one"
    doubles_open: ClassVar[bool] = True
    direction: ClassVar[int] = 1
    touching_total: ClassVar[int | None] = None
    """What touching halves must add up to, where they need not be equal."""
    lowest_first = True

    @classmethod
    def preset(cls, name: Preset, players: int) -> Options:
        """Return a preset's options.

        The ten tiles of the youngest's set go round a large table only in smaller hands.
        """
        options = super().preset(name, players)
        return {**options, "hand": 10 // players} if name == "PS" and players > 3 else options

    def hand_size(self) -> int:
        raise NotImplementedError

    def is_crowded(self) -> bool:
        return self.hand_size() < 3

    def common_rules(self) -> Written:
        tiles = self.tile_set()
        yield _(
            "On prend les %(tiles)s qui vont du %(lowest)s au %(highest)s, et on les mélange face cachée."
        ) % {
            "tiles": many(len(tiles), "tiles"),
            "lowest": tile_text(min(tiles)),
            "highest": tile_text(max(tiles)),
        }
        if self.totals:
            yield _("Chaque fois qu’on posera un domino, on annoncera le total de ses points.")

    def usual_rules(self) -> Written:
        """The deal, the opening and a turn, for `own_rules` to begin with."""
        yield _("À %(players)s joueurs, chacun reçoit %(tiles)s.") % {
            "players": self.players,
            "tiles": many(self.hand_size(), "tiles"),
        }
        if self.doubles_open:
            yield _(
                "Celui qui a le plus fort double le pose. À défaut, c’est le domino le plus lourd qui ouvre."
            )
        else:
            yield _("Celui qui a le domino le plus lourd, celui qui a le plus de points, le pose.")
        if self.direction < 0:
            yield _("On tourne vers la droite.")
        yield from self.laying_rules()

    def laying_rules(self) -> Written:
        if self.touching_total:
            yield _(
                "À son tour, on pose un domino à un bout de la chaîne. Les deux moitiés qui se "
                "touchent doivent faire %(touching_total)s."
            ) % {"touching_total": self.touching_total}
        else:
            yield _("À son tour, on pose un domino dont une moitié est égale à un bout de la chaîne.")
        stocked = self.hand_size() * self.players < len(self.tile_set())
        yield {
            "never": _("Qui ne peut pas jouer passe : il n’y a pas de pioche."),
            "one": _(
                "Qui ne peut pas jouer pioche un des dominos restants, et le pose s’il convient. Si "
                "la pioche est vide, il passe."
            ),
            "one-and-stop": _(
                "Qui ne peut pas jouer pioche un des dominos restants, et son tour s’arrête là. Si "
                "la pioche est vide, il passe."
            ),
            "until": _(
                "Qui ne peut pas jouer pioche dans les dominos restants jusqu’à en trouver un qui "
                "convient. Si la pioche est vide, il passe."
            ),
        }[self.drawing if stocked else "never"]

    def end_hand(self, go: Play[H], winners: tuple[int, ...]) -> None:
        """Score the hand that `round` now counts, and finish the game if no other is to be dealt."""
        self.score_what_is_held(go)
        if winners and all(go.state.hands):
            go.tell(Compared(tuple(enumerate(go.state.scores)), self.scored_in, fewest=True))
        go.finish(winners)

    def penalty(self, hand: tuple[Tile, ...]) -> int:
        """What the tiles left in a hand count against their holder."""
        return pips(hand)

    def scores(self, state: H) -> tuple[int, ...]:
        return self._with_penalties(state) if state.dealt else state.scores

    def score_what_is_held(self, go: Play[H]) -> None:
        go.set(scores=self._with_penalties(go.state))

    def badge(self, state: H, seat: int) -> Badge:
        """Return a seat's badge. It never has the score of a hand in play, which would tell what it holds."""
        return Badge("tiles", len(state.hands[seat]))

    def fits(self, half: int, tile: Tile, end: int) -> bool:
        """Whether this half of this tile may touch that end."""
        return half == end

    def blocked_winners(self, state: H) -> tuple[int, ...]:
        return best({seat: self.penalty(hand) for seat, hand in enumerate(state.hands)}, lowest=True)

    def share_of_the_set(self) -> int:
        """Return the largest hand that leaves a seventh of the tiles out."""
        return len(self.tile_set()) * 6 // 7 // self.players

    def tile_set(self) -> tuple[Tile, ...]:
        return tuple(combinations_with_replacement(range(0 if self.blanks else 1, self.highest + 1), 2))

    def check(self) -> None:
        if self.hand_size() * self.players > len(self.tile_set()):
            detail = {"tiles": len(self.tile_set()), "hand": self.hand_size(), "players": self.players}
            message = _("%(tiles)d dominos ne suffisent pas pour en donner %(hand)d à %(players)d joueurs.")
            raise SetupError(message % detail)

    def start(self) -> H:
        return self.state_type(scores=(0,) * self.players, hands=((),) * self.players)

    def placements(self, state: H, seat: int) -> list[Offer]:
        if not state.chain:
            tile = self._opening_tile(state.hands)
            return [Move(seat, "place", (tile_text(way),)) for way in _ways(tile)]
        return [
            Move(seat, "place", (tile_text(way), side))
            for tile in state.hands[seat]
            for way in _ways(tile)
            for side, end in zip(("left", "right"), _ends(state), strict=True)
            if self.fits(way[0], tile, end)
        ]

    def can_draw(self, state: H) -> bool:
        return self.drawing != "never" and bool(state.stock)

    def offers(self, state: H) -> list[Offer]:
        if not state.dealt:
            return [Deal(self.tile_set())]
        return self.placements(state, state.turn) or [
            Move(state.turn, "draw" if self.can_draw(state) else "pass")
        ]

    def play(self, go: Play[H], move: Move) -> None:
        if move.verb == "deal":
            self._deal(go, tuple(map(upright, move.tiles)))
            return
        if move.verb == "place":
            self._place(go, move.tiles[0], left=move.args[-1] == "left")
        elif move.verb == "draw":
            seat, (tile, *stock) = go.state.turn, go.state.stock
            hands = changed(go.state.hands, seat, (*go.state.hands[seat], tile))
            go.tell(Drew(seat), hands=hands, stock=tuple(stock))
        self.after(go, move)

    def after(self, go: Play[H], move: Move) -> None:
        """End the hand, or the turn, if this move does."""
        state, seat = go.state, go.state.turn
        if not state.hands[seat]:
            go.tell(Announced(LAST_TILE, "star", (seat,)))
            self.close_hand(go, (seat,))
        elif not self.can_draw(state) and not any(
            self.placements(state, each) for each in range(self.players)
        ):
            go.tell(Announced(BLOCKED, "stop"))
            self.close_hand(go, self.blocked_winners(state))
        elif not (move.verb == "draw" and self._plays_on(state)):
            go.set(turn=(seat + self.direction) % self.players)

    def close_hand(self, go: Play[H], winners: tuple[int, ...]) -> None:
        go.set(dealt=False, round=go.state.round + 1)
        self.end_hand(go, winners)

    def prompt(self, state: H, offers: list[Offer]) -> Prompt:
        if not state.chain:
            return tile_prompt(offers, None, can_draw=False)
        work = Fit(_ends(state), state.hands[state.turn], self.touching_total)
        return tile_prompt(offers, work, can_draw=self.can_draw(state))

    def robot(self, state: H, offers: list[Offer]) -> Offer:
        """Lay the heaviest tile first."""
        return max(offers, key=lambda offer: pips(offer.tiles) if isinstance(offer, Move) else 0)

    def board(self, state: H, seat: int | None) -> Board:
        stock = len(state.stock) if self.can_draw(state) else 0
        return Board(
            Chain(state.chain, state.opener),
            tuple(self.badge(state, each) for each in range(self.players)),
            hand=None if seat is None else Hand(state.hands[seat], stock),
        )

    def _with_penalties(self, state: H) -> tuple[int, ...]:
        return tuple(
            score + self.penalty(hand) for score, hand in zip(state.scores, state.hands, strict=True)
        )

    def _opening_tile(self, hands: tuple[tuple[Tile, ...], ...]) -> Tile:
        held = (tile for hand in hands for tile in hand)
        return max(held, key=lambda tile: (self.doubles_open and tile[0] == tile[1], weight(tile)))

    def _deal(self, go: Play[H], tiles: tuple[Tile, ...]) -> None:
        size = self.hand_size()
        hands = tuple(tiles[seat * size : (seat + 1) * size] for seat in range(self.players))
        opening = self._opening_tile(hands)
        turn = next(seat for seat, hand in enumerate(hands) if opening in hand)
        go.set(hands=hands, stock=tiles[size * self.players :], chain=(), opener=0, dealt=True, turn=turn)

    def _place(self, go: Play[H], tile: Tile, *, left: bool) -> None:
        state, seat = go.state, go.state.turn
        go.tell(
            Placed(seat, tile),
            hands=changed(
                state.hands, seat, tuple(held for held in state.hands[seat] if held != upright(tile))
            ),
            chain=(tile[::-1], *state.chain) if left else (*state.chain, tile),
            opener=state.opener + left,
        )
        if self.totals and any(tile):
            go.tell(Added(seat, tile) if all(tile) else Counted(seat, sum(tile), "points"))

    def _plays_on(self, state: H) -> bool:
        """Whether the player who has just drawn keeps the turn."""
        return self.drawing == "until" or (self.drawing == "one" and bool(self.placements(state, state.turn)))


def _ends(state: DominoState) -> tuple[int, int]:
    return state.chain[0][0], state.chain[-1][1]


def _ways(tile: Tile) -> tuple[Tile, ...]:
    return (tile,) if tile[0] == tile[1] else (tile, (tile[1], tile[0]))
