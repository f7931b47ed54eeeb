"""Finding a stored game, beginning one, and keeping its positions."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

import msgspec
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.board.addresses import BoardAddress
from classroom.board.calling import BoardQueue, form_teams
from classroom.board.models import BoardGame, BoardMoment
from classroom.board.pacing import BoardPace, BoardPosition, conditions_of
from classroom.board.presses import BoardStart
from classroom.classes.models import Pupil
from classroom.machine.chance import chance
from games.counting.asking import Faces
from games.counting.learner import Learner
from games.engine.game import AnyGame
from games.engine.options import SetupError
from games.table.real_dice import real_dice_advice
from games.version import Version

MOMENTS_KEPT = 60
GAMES_KEPT = 8


@dataclass(frozen=True)
class BoardPlay:
    """A stored game at its present position. Read it again after a change."""

    address: BoardAddress
    row: BoardGame
    game: AnyGame
    position: BoardPosition[Any]

    @cached_property
    def queue(self) -> BoardQueue:
        return BoardQueue(self.address, self.row)

    @property
    def child(self) -> Pupil | None:
        """Return the pupil at the board. One whose answer is on screen stays, even if marked absent since."""
        called = self.queue.called_for(self.position.turn)
        return called if called in self.queue.present or self.position.reveal else None

    @cached_property
    def pace(self) -> BoardPace[Any]:
        """The game, with each team's questions fitted to its pupil at the board, or to its next."""
        position = self.position
        pupils = [
            (team == position.seat and self.child) or self.queue.next_for(team, position.turns + 1)
            for team in range(self.row.teams)
        ]
        return _pace(self.address, self.row, self.game, self.queue, pupils)

    @property
    def can_undo(self) -> bool:
        return self.row.moments.count() > 1

    def go_to(self, position: BoardPosition[Any]) -> BoardMoment:
        """Store the next position, and return its row."""
        moments = self.row.moments
        moment = moments.create(position=msgspec.json.encode(position).decode())
        oldest = moments.order_by("-pk").values_list("pk", flat=True)[MOMENTS_KEPT:]
        moments.filter(pk__in=list(oldest)).delete()
        return moment

    def forget_position(self) -> None:
        """Go back to the position before. If this one passed a pupil over, that pupil is back."""
        moment, calls = self.row.moments.latest("pk"), self.row.calls
        if passed := calls.filter(passed_at=moment.pk).first():
            calls.filter(turn=passed.turn, passed_at=None).delete()
            calls.filter(pk=passed.pk).update(passed_at=None)
        moment.delete()


def row_of(address: BoardAddress) -> BoardGame | None:
    """Return the latest game of these pupils in this version, even one that cannot go on."""
    rows = address.school_class.board_games.filter(game=address.version.slug, audience=address.audience)
    return next((row for row in rows if Version.stored_in(row) == address.version), None)


def play_of(address: BoardAddress) -> BoardPlay | None:
    """Return the game of an address. None too for last year's, and for one that today's rules cannot read."""
    row, version, turned = row_of(address), address.version, address.school_class.year_turned_at
    if row is None or row.rules_version != version.rules.version or (turned and row.changed_at <= turned):
        return None
    try:
        game = version.game(version.players_for(row.teams))
        kind: Any = BoardPosition
        position = msgspec.json.decode(row.moments.latest("pk").position, type=kind[game.state_type])
    except (SetupError, msgspec.DecodeError):
        return None
    return BoardPlay(address, row, game, position)


def can_be_resumed(play: BoardPlay) -> bool:
    """Tell whether opening its address goes on with this game. A planned one starts anew each day."""
    is_todays = timezone.localdate(play.row.changed_at) == timezone.localdate()
    return not play.position.match.over and (is_todays or not play.address.activity)


def usual_start(address: BoardAddress) -> BoardStart:
    """Return the settings that need no choosing: the class's last dice, and these pupils' last teams."""
    games, version = address.school_class.board_games.order_by("changed_at"), address.version
    last, their_last = (
        games.last() or BoardGame(),
        games.filter(audience=address.audience).last() or BoardGame(),
    )
    wanted = min(their_last.teams, len(address.present()) or their_last.teams)
    has_dice = bool(real_dice_advice(version.game(version.tables[0])))
    return BoardStart(
        revision=0,
        teams=min(address.line_ups, key=lambda count: abs(count - wanted)),
        real_dice=last.real_dice and has_dice,
        faces=cast("Faces", last.faces) if has_dice else "dots",
    )


def begin(address: BoardAddress, start: BoardStart) -> None:
    """Start a game at its first move, in place of the address's last. Undoing then shows the teams."""
    school_class, version = address.school_class, address.version
    if start.teams not in address.line_ups:
        raise SetupError(_("Ce jeu ne se joue pas à %(count)d équipes.") % {"count": start.teams})
    game = version.game(version.players_for(start.teams))
    row = row_of(address) or BoardGame(
        school_class=school_class, audience=address.audience, **version.columns
    )
    row.teams, row.real_dice, row.faces, row.played_on = start.teams, start.real_dice, start.faces, None
    row.rules_version, row.changed_at = version.rules.version, timezone.now()
    row.seed = chance.getrandbits(31)
    row.save()
    row.moments.all().delete()
    row.calls.update(game=None)
    form_teams(address, row)
    queue = BoardQueue(address, row)
    first = [queue.next_for(team, 1) for team in range(row.teams)]
    pace = _pace(address, row, game, queue, first)
    play = BoardPlay(address, row, game, pace.start())
    play.go_to(play.position)
    play.go_to(pace.advance(play.position))
    others = school_class.board_games.exclude(pk=row.pk)
    kept = others.filter(is_over=False).order_by("-changed_at").values_list("pk", flat=True)[: GAMES_KEPT - 1]
    others.exclude(pk__in=list(kept)).delete()


def _pace(
    address: BoardAddress, row: BoardGame, game: AnyGame, queue: BoardQueue, pupils: list[Pupil | None]
) -> BoardPace[Any]:
    """Return the game for one pupil of each team. A team with none is asked as the version's section."""
    learners = [queue.learner_of(each) if each else Learner(address.version.section) for each in pupils]
    faces = cast("Faces", row.faces)
    conditions = conditions_of(game.players, learners, faces, real_dice=row.real_dice, need=address.need)
    return BoardPace(game, conditions, row.seed)
