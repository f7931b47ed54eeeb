"""One line of the live view for each seat: how the child is doing, and what the teacher can do for them."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec import Struct

from classroom.sessions.live.tallies import SeatTally
from classroom.sessions.orders import Control, live_controls
from classroom.sessions.room.state import Room, SeatState, TableState

MISSES_WORTH_TELLING = 3


class SeatLine(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    picture: str
    status: str = ""
    alert: bool = False
    absent: bool = False
    awaited: bool = False
    notes: tuple[str, ...] = ()
    controls: tuple[Control, ...] = ()
    """None for the robot's own seat."""


def seat_line(room: Room, seat: SeatState) -> SeatLine:
    """Return the part of a seat's line that the game's moves seldom change."""
    if seat.pupil is None:
        return SeatLine(seat.id, "Robot", "robot")
    pupil = room.pupils[seat.pupil]
    spent = pupil.in_class and not (seat.tablet or room.may_turn_up(pupil.id))
    return SeatLine(
        seat.id,
        pupil.name,
        pupil.picture,
        absent=seat.tablet is None,
        notes=(_("avec un adulte"),) if seat.helped else (_("plus d’écran cette semaine"),) if spent else (),
        controls=live_controls(room, "seat", seat=seat.id),
    )


def status_of(table: TableState, seat: SeatState, tally: SeatTally, *, connected: bool) -> tuple[str, bool]:
    """Return a seat's status in a few words, and whether it calls for the teacher."""
    if seat.pupil is None:
        return "", False
    in_game = seat not in table.bench
    if seat.tablet is None:
        return _without_a_tablet(table, seat, in_game=in_game)
    if seat.robot:
        return _("Le robot joue à sa place"), False
    if not connected:
        return _("Tablette déconnectée"), True
    if seat.away_since:
        return _("Ne répond plus : le robot joue à sa place"), True
    if tally.misses_in_a_row >= MISSES_WORTH_TELLING:
        return _("%(count)d erreurs de suite") % {"count": tally.misses_in_a_row}, True
    if table.game and not in_game:
        return _("Attend la prochaine partie"), False
    answers = ngettext("%(count)d réponse", "%(count)d réponses", tally.answers) % {"count": tally.answers}
    return answers if tally.answers else _("À sa tablette"), False


def _without_a_tablet(table: TableState, seat: SeatState, *, in_game: bool) -> tuple[str, bool]:
    if in_game and seat.by_robot:
        return _("Le robot joue à sa place"), False
    if in_game or seat.played:
        return _("A quitté sa tablette"), in_game and table.game is not None and not table.game.match.over
    return _("Jouera plus tard") if seat.robot else _("Pas encore là"), False
