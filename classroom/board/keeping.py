"""Finding a stored game, beginning one, and keeping its positions."""

import secrets
from dataclasses import dataclass
from typing import Any, cast

import msgspec
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.board import calling
from classroom.board.models import BoardGame
from classroom.board.pacing import BoardPace, BoardPosition, conditions_of
from classroom.board.presses import BoardStart
from classroom.board.versions import BoardVersion
from classroom.classes.models import Pupil, SchoolClass
from games.catalogue import all_games
from games.counting.asking import Faces
from games.engine.game import Preset
from games.engine.options import SetupError

MOMENTS_KEPT = 60
GAMES_KEPT = 8


@dataclass(frozen=True)
class BoardPlay:
    """A stored game at its present position."""

    row: BoardGame
    pace: BoardPace[Any]
    position: BoardPosition[Any]

    @property
    def child(self) -> Pupil | None:
        return calling.at_the_board(self.row, self.position.turn)

    @property
    def can_undo(self) -> bool:
        return self.row.moments.count() > 1

    def go_to(self, position: BoardPosition[Any]) -> None:
        moments = self.row.moments
        moments.create(position=msgspec.json.encode(position).decode())
        moments.filter(
            pk__in=list(moments.order_by("-pk").values_list("pk", flat=True)[MOMENTS_KEPT:])
        ).delete()

    def forget_position(self) -> None:
        self.row.moments.latest("pk").delete()


def row_of(version: BoardVersion) -> BoardGame | None:
    rows = version.school_class.board_games.filter(game=version.rules.slug, preset=version.preset)
    return next((row for row in rows if row.options == version.options), None)


def play_of(version: BoardVersion) -> BoardPlay | None:
    """None too for last year's game, and for one that today's rules cannot go on with."""
    row = row_of(version)
    if (
        row is None
        or row.rules_version != version.rules.version
        or row not in _this_year(version.school_class)
    ):
        return None
    try:
        pace = _pace(version, row)
        kind: Any = BoardPosition
        return BoardPlay(
            row, pace, msgspec.json.decode(row.moments.latest("pk").position, type=kind[pace.game.state_type])
        )
    except (SetupError, msgspec.DecodeError):
        return None


def unfinished(school_class: SchoolClass) -> list[tuple[BoardVersion, BoardGame]]:
    """The latest first."""
    rows = _this_year(school_class).filter(is_over=False, game__in=all_games()).order_by("-changed_at")
    found = (
        (BoardVersion(school_class, all_games()[row.game], cast("Preset", row.preset), row.options), row)
        for row in rows
    )
    return [(version, row) for version, row in found if play_of(version)]


def begin(version: BoardVersion, start: BoardStart) -> None:
    """In place of the game of that version, if there is one."""
    if start.teams not in version.line_ups():
        raise SetupError(_("Ce jeu ne se joue pas à %(count)d équipes.") % {"count": start.teams})
    school_class = version.school_class
    row = row_of(version) or BoardGame(
        school_class=school_class, game=version.rules.slug, preset=version.preset, options=version.options
    )
    row.teams, row.real_dice, row.faces = start.teams, start.real_dice, start.faces
    row.rules_version, row.seed, row.changed_at = version.rules.version, secrets.randbits(31), timezone.now()
    pace = _pace(version, row)
    row.save()
    row.moments.all().delete()
    row.calls.update(game=None)
    calling.form_teams(row)
    position = pace.start()
    BoardPlay(row, pace, position).go_to(position)
    others = school_class.board_games.exclude(pk=row.pk)
    kept = others.filter(is_over=False).order_by("-changed_at").values_list("pk", flat=True)[: GAMES_KEPT - 1]
    others.exclude(pk__in=list(kept)).delete()


def _pace(version: BoardVersion, row: BoardGame) -> BoardPace[Any]:
    game = version.game(row.teams)
    conditions = conditions_of(
        game.players, row.teams, version.section, cast("Faces", row.faces), real_dice=row.real_dice
    )
    return BoardPace(game, conditions, row.seed)


def _this_year(school_class: SchoolClass) -> QuerySet[BoardGame]:
    rows, turned = school_class.board_games.all(), school_class.year_turned_at
    return rows.filter(changed_at__gt=turned) if turned else rows
