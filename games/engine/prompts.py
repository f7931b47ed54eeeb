"""How a child makes a move on the board: the gesture for each offer, and the number work in choosing it."""

from msgspec import Struct

from games.engine.boards import Figure
from games.engine.moves import Offer, Roll, Tile
from games.engine.speech import line

ROLL_ONE = line("Lance le dé.")
ROLL_SEVERAL = line("Lance les dés.")


class Gesture(Struct, frozen=True, omit_defaults=True):
    """A tap on one key, after picking some others. The picks are kept sorted."""

    tap: str
    picks: tuple[str, ...] = ()

    @classmethod
    def of(cls, tap: str, *picks: str) -> "Gesture":
        return cls(tap, tuple(sorted(picks)))


class Button(Struct, frozen=True, omit_defaults=True):
    """Something to tap that is not on the board. The label is its accessible name."""

    key: str
    label: str
    figure: Figure
    seat: int | None = None
    """The player whose picture it shows."""


class Fit(Struct, frozen=True):
    """Finding a tile for the left or right end: an equal half, or one that completes it to `total`."""

    ends: tuple[int, int]
    tiles: tuple[Tile, ...]
    total: int | None = None


class Split(Struct, frozen=True):
    """Picking numbered cells, keyed `cell:N`, that add up to the dice."""

    faces: tuple[int, ...]


class Make(Struct, frozen=True):
    """Picking dice, keyed `die:INDEX`, that add up to `number`, or seeing that none do."""

    number: int
    faces: tuple[int, ...]


class Prompt(Struct, frozen=True):
    say: str
    """A `speech.line`."""
    offers: dict[Gesture, Offer]
    buttons: tuple[Button, ...] = ()
    work: Fit | Split | Make | None = None
    """Set where the move is itself a question."""
    decoys: tuple[Gesture, ...] = ()
    """With `work`, the wrong gestures that stay open, so that the screen does not give the answer away."""


CONFIRM = Button("ok", "J’ai fini", Figure("icon", text="check"))
STOP = Button("stop", "Je m’arrête", Figure("icon", text="stop"))
PASS = Button("pass", "Je passe", Figure("icon", text="pass"))


def roll_button(roll: Roll, *, flick: bool = False) -> Button:
    label = "Lancer le dé" if roll.dice == 1 else f"Lancer {roll.dice} dés"
    return Button(f"roll:{roll.dice}", label, Figure("roll", roll.dice, text="flick" if flick else ""))


def plain_prompt(offers: list[Offer], say: str | None = None, *, flick: bool = False) -> Prompt:
    """One button for each offer, which must be a roll, `stop` or `pass`."""
    buttons = tuple(
        roll_button(offer, flick=flick)
        if isinstance(offer, Roll)
        else {"stop": STOP, "pass": PASS}[offer.verb]
        for offer in offers
    )
    several = any(isinstance(offer, Roll) and offer.dice > 1 for offer in offers)
    gestures = {Gesture(button.key): offer for button, offer in zip(buttons, offers, strict=True)}
    return Prompt(say or (ROLL_SEVERAL if several else ROLL_ONE), gestures, buttons)
