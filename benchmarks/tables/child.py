"""A simulated child, who knows only what a tablet is sent, and mostly answers rightly."""

from random import Random

from msgspec import Struct
from msgspec.json import Decoder

from games.counting.tasks import Task
from games.engine.boards import Die
from games.engine.prompts import Gesture
from games.table.simulation import guess
from games.table.views import Offered

SUCCESS = 0.85


class _Widget(Struct):
    pawns: tuple[int, ...] = ()


class _Board(Struct):
    widget: _Widget | None = None
    dice: tuple[Die, ...] = ()


class _View(Struct):
    beat: int = 0
    board: _Board | None = None
    offered: Offered | None = None
    advance_ms: int = 0


class Frame(Struct):
    """As much of what Dédo sends as a child needs."""

    type: str = ""
    cause: str = ""
    screen: str = ""
    table: int = 0
    revision: int = 0
    view: _View | None = None

    @property
    def offered(self) -> Offered | None:
        return self.view.offered if self.view else None


read_frame = Decoder(Frame).decode


def tap(frame: Frame, rng: Random) -> dict[str, object]:
    """The message that answers what a frame offers."""
    offered = frame.offered
    assert offered
    assert frame.view
    gesture = _answer(offered.task, frame.view.board or _Board(), rng)
    named = {"table": frame.table, "seat": offered.task.seat, "task": offered.id, "attempt": offered.attempt}
    return {"type": "tap", **named, "tap": gesture.tap, "picks": gesture.picks, "ms": rng.randrange(9000)}


def _answer(task: Task, board: _Board, rng: Random) -> Gesture:
    if task.solution:
        return task.solution
    shown = sum(figure.n for figure in task.exhibit) or sum(die.face for die in board.dice)
    pawn = board.widget.pawns[task.seat] if board.widget and board.widget.pawns else 0
    evident = next(
        (key for key in (f"take:{shown}", f"n:{shown}", f"cell:{pawn + shown}") if key in task.taps), ""
    )
    return Gesture(evident) if evident and rng.random() < SUCCESS else guess(task, rng)
