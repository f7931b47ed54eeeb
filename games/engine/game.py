"""What a game declares, and the rules that hold for all of them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, cast

from django.utils.translation import gettext as _

from games.counting.skills import Skill
from games.engine.boards import Board, Widget
from games.engine.facts import Compared, Thing
from games.engine.ladder import Rung
from games.engine.moves import BELL, IllegalMoveError, Move, Offer
from games.engine.options import IN_TURN, Option, SetupError
from games.engine.prompts import Prompt, plain_prompt
from games.engine.rulebook import Paragraph, Rulebook, Ruling, Written
from games.engine.scenes import Scene
from games.engine.state import Play, S

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from games.counting.asking import Faces

Preset = Literal["PS", "MS", "GS", "classic"]
Options = Mapping[str, object]


@dataclass(frozen=True)
class About:
    """A game in words. `intro` is two sentences spoken to children; the rest is read by teachers."""

    name: str
    summary: "StrOrPromise"
    intro: str
    rules: tuple["StrOrPromise", ...] = ()
    """For a game with no `own_rules`. In one that has them, it comes to hold those of its classic version."""
    rulings: tuple["StrOrPromise", ...] = ()
    """Those that hold in every version."""
    advice: "StrOrPromise" = ""
    story: "StrOrPromise" = ""
    """How an adult presents it on paper, in place of `intro`. This and the next three are for its fiche."""
    ask: "StrOrPromise" = ""
    """What to ask a child at each turn."""
    debate: "StrOrPromise" = ""
    """What to ask the group, when they talk it over."""
    change: "StrOrPromise" = ""
    """The one change for playing again, where the skill's would not suit."""


class Game(ABC, Generic[S]):
    """One game's rules for a number of players and some options: pure functions of a frozen state."""

    slug: ClassVar[str]
    about: ClassVar[About]
    scene: ClassVar[Scene] = Scene()
    skills: ClassVar[tuple[Skill, ...]]
    """What it teaches, the main skill first."""
    presets: ClassVar[Mapping[Preset, Options]]
    """The options for each section that it suits."""
    ladder: ClassVar[tuple[Rung, ...]] = ()
    """Its steps, easiest first."""
    difficulty: ClassVar[Mapping[str, Sequence[object]]] = {}
    """With no `ladder`, steps come from these options, the most telling first, each with rising values."""
    follows: ClassVar[str] = ""
    """The slug of a game that children should have played before this one is advised."""
    teaches_little: ClassVar[bool] = False
    """Whether to keep it out of all advice."""
    seats: ClassVar[range] = range(2, 9)
    paper: ClassVar[bool] = False
    """Whether a kind of board that paper kits cannot draw is worth printing as the tablets draw it."""
    once: ClassVar[bool] = False
    """Whether it is played only once at a sitting, and stops as soon as the table's time is up."""
    version: ClassVar[int] = 1
    """Raised when a stored state would no longer mean the same."""
    signals: ClassVar[Mapping[str, "StrOrPromise"]] = {}
    """The label of each move `- VERB SEAT` that an adult may be offered about a player, by its verb."""
    state_type: type[S]
    lowest_first: bool = False
    scored_in: Thing = "points"
    numerals: Option[bool] = Option(False)
    covered: Option[bool] = Option(False)

    _writes_its_rules: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        """Set up a game's class.

        A variant that states its rules in its `about` does not inherit its parent's, nor does one with its
        own presets or difficulty inherit a ladder.
        """
        super().__init_subclass__()
        if "ladder" not in vars(cls) and vars(cls).keys() & {"presets", "difficulty"}:
            cls.ladder = ()
        about = vars(cls).get("about")
        if "own_rules" in vars(cls) or (about and about.rules):
            cls._writes_its_rules = "own_rules" in vars(cls)
        if about and not about.rules and cls._writes_its_rules:
            classic = Paragraph(lambda: cls(cls.smallest_table(), {}).own_rules())
            cls.about = replace(about, rules=(cast("StrOrPromise", classic),))

    def __init__(self, players: object, options: Options) -> None:
        if type(players) is not int or players not in self.seats:
            limits = {"game": self.about.name, "least": self.seats[0], "most": self.seats[-1]}
            raise SetupError(_("%(game)s : il faut de %(least)d à %(most)d joueurs.") % limits)
        self.players = players
        for name, written in options.items():
            option = self.options().get(name)
            if option is None:
                raise SetupError(_("Ce jeu n’a pas d’option « %(name)s ».") % {"name": name})
            value = tuple(written) if isinstance(written, list) else written
            if expected := option.expected(value):
                detail = {"label": option.label, "name": name, "expected": expected}
                raise SetupError(_("« %(label)s » (%(name)s) doit être %(expected)s.") % detail, name)
            setattr(self, name, value)
        self.check()

    @classmethod
    @cache
    def options(cls) -> dict[str, Option[Any]]:
        declared = {name: value for base in reversed(cls.__mro__) for name, value in vars(base).items()}
        return {
            name: value for name, value in declared.items() if isinstance(value, Option) and value.settable
        }

    @classmethod
    def preset(cls, name: Preset, players: int) -> Options:
        return {} if name == "classic" else cls.presets[name]

    @classmethod
    def following(cls, last: Options, players: int, options: Options) -> dict[str, object]:
        """The options of a table's next game: where seats start in turn, they name the one that does."""
        if options.get("first") != IN_TURN:
            return dict(options)
        started = last.get("first")
        return {**options, "first": (started + 1) % players if isinstance(started, int) else 0}

    @classmethod
    def smallest_table(cls) -> int:
        """Return the fewest seats at a table. A child who could play alone has the robot for company."""
        return max(2, cls.seats[0])

    def check(self) -> None:
        """Raise SetupError for options that are valid one by one but not together."""

    def rulebook(self) -> Rulebook:
        """The rules of this very version, for its options and its number of players."""
        own = self.own_rules() if self._writes_its_rules else self.about.rules
        return Rulebook.of((*self.common_rules(), *own, *map(Ruling, self.about.rulings)))

    def common_rules(self) -> Written:
        """What a family of games says first, such as who starts."""
        yield from ()

    def own_rules(self) -> Written:
        """The sentences of the rules, written from the options, and each `Ruling` that bears on them."""
        yield from ()

    def faces_shown(self, chosen: "Faces") -> "Faces":
        """Return how its dice are drawn, where a teacher has `chosen` a way for all games."""
        return "digits" if self.numerals else chosen

    def has_stakes(self) -> bool:
        """Whether players bet or pay with tokens that they would rather keep."""
        return self.scored_in == "tokens" and not self.lowest_first and any(self.start().scores)

    def is_crowded(self) -> bool:
        """Whether so many players leave each too little to do, so that a group is better at two tables."""
        return False

    def blank_widget(self) -> Widget | None:
        """The board to play on, on paper."""
        return self.board(self.start(), 0).widget

    def score_rows(self) -> Sequence["StrOrPromise"]:
        """The rows of the sheet on which scores are kept, on paper. With none, there is no sheet."""
        return ()

    def most_tokens(self) -> int | None:
        """How many the supply needs to last 99 games in 100, if that is known."""
        return None

    @abstractmethod
    def start(self) -> S: ...

    @abstractmethod
    def offers(self, state: S) -> list[Offer]:
        """What may be done in a game that is not over. At most one seat has offers, besides the adult."""

    @abstractmethod
    def play(self, go: Play[S], move: Move) -> None:
        """Work out a move that is known to be legal."""

    @abstractmethod
    def board(self, state: S, seat: int | None) -> Board:
        """The board built from what a seat may see; with None, from what everyone may."""

    def prompt(self, state: S, offers: list[Offer]) -> Prompt:
        """Return how the child whose turn it is makes each of these offers."""
        return plain_prompt(offers)

    def robot(self, state: S, offers: list[Offer]) -> Offer:
        """A sensible choice among two or more offers to one seat, from what that seat may see."""
        return offers[0]

    def scores(self, state: S) -> tuple[int, ...]:
        return state.scores

    def contenders(self, state: S) -> Iterable[int]:
        """The seats that could win if the game stopped now."""
        return (seat for seat in range(self.players) if seat not in state.out)

    def leaders(self, state: S) -> Iterable[int]:
        """The winners if the game stopped now."""
        scores = self.scores(state)
        return best({seat: scores[seat] for seat in self.contenders(state)}, lowest=self.lowest_first)

    def conclude(self, go: Play[S]) -> None:
        """End the game by comparing the scores."""
        scores = self.scores(go.state)
        amounts = tuple((seat, scores[seat]) for seat in self.contenders(go.state))
        go.tell(Compared(amounts, self.scored_in, self.lowest_first))
        go.finish(self.leaders(go.state))

    def moves(self, state: S) -> list[Offer]:
        """Return every legal move. Nothing else decides what is legal."""
        return [] if state.over else [*self.offers(state), BELL]

    def apply(self, state: S, move: Move) -> Play[S]:
        legal = self.moves(state)
        if not legal:
            raise IllegalMoveError(_("La partie est finie."))
        if not any(offer.admits(move) for offer in legal):
            detail = {"move": move, "legal": ", ".join(map(str, legal[:12]))}
            raise IllegalMoveError(_("« %(move)s » n’est pas permis ici. Par exemple : %(legal)s.") % detail)
        go = Play(state)
        if move == BELL:
            go.finish(self.leaders(state))
        else:
            self.play(go, move)
        return go


AnyGame = Game[Any]


def best(results: Mapping[int, Any], *, lowest: bool = False) -> tuple[int, ...]:
    """The seats tied for the best result, in the order given."""
    if not results:
        return ()
    top = (min if lowest else max)(results.values())
    return tuple(seat for seat, result in results.items() if result == top)
