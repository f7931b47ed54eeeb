"""One line of the live view for each seat: how the child is doing, and what the teacher can do for them."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec import Struct

from classroom.sessions.models import Answer
from classroom.sessions.room.state import Room, Sitter
from classroom.sessions.seating.controls import must_keep_silent

MISSES_WORTH_TELLING = 3


class Control(Struct, frozen=True, omit_defaults=True):
    """A button, whose action is one of `live.orders`."""

    action: str
    label: str
    urgent: bool = False
    """Shown in plain sight, and not in a menu."""
    question: str = ""
    """What to ask before it is carried out, if anything."""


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


class Tally(NamedTuple):
    answers: int = 0
    misses_in_a_row: int = 0


def tallies_of(table_ids: Iterable[int]) -> dict[int, Tally]:
    """By seat."""
    latest_first: dict[int, list[bool]] = defaultdict(list)
    answers = Answer.objects.filter(seat__table__in=table_ids).order_by("-id")
    for seat_id, correct in answers.values_list("seat", "correct"):
        latest_first[seat_id].append(correct)
    return {
        seat_id: Tally(len(tries), len(list(takewhile(lambda correct: not correct, tries))))
        for seat_id, tries in latest_first.items()
    }


def seat_lines(room: Room, tallies: dict[int, Tally], connected: set[int]) -> tuple[SeatLine, ...]:
    match = room.play.match if room.play else None
    awaited = {asked.seat for asked in match.owed} if match else set()
    silent, players = must_keep_silent(room), room.conditions.players
    lines = []
    for position, sitter in enumerate(room.sitters):
        if sitter.pupil_id is None:
            lines.append(SeatLine(sitter.seat_id, sitter.name, sitter.picture, awaited=position in awaited))
            continue
        tally = tallies.get(sitter.seat_id, Tally())
        in_game = position < len(players)
        helped = in_game and players[position].helped
        status, alert = _status(room, sitter, tally, connected, in_game=in_game)
        covered = match is not None and position in match.covered and not sitter.robot
        notes = {_("avec un adulte"): helped, _("le robot finit son tour"): covered}
        lines.append(
            SeatLine(
                sitter.seat_id,
                sitter.name,
                sitter.picture,
                status,
                alert,
                absent=sitter.tablet_id is None,
                awaited=position in awaited,
                notes=tuple(note for note, holds in notes.items() if holds),
                controls=_controls(sitter, tally, helped=helped, silent=position in silent),
            )
        )
    return tuple(lines)


def _status(
    room: Room, sitter: Sitter, tally: Tally, connected: set[int], *, in_game: bool
) -> tuple[str, bool]:
    """A few words, and whether they call for the teacher."""
    if sitter.robot:
        return _("Le robot joue à sa place"), False
    if sitter.tablet_id is None:
        return (_("Sans tablette"), not room.play.match.over) if room.play else (_("Pas encore là"), False)
    if sitter.tablet_id not in connected:
        return _("Tablette déconnectée"), True
    if tally.misses_in_a_row >= MISSES_WORTH_TELLING:
        return _("%(count)d erreurs de suite") % {"count": tally.misses_in_a_row}, True
    if not in_game:
        return _("Attend la prochaine partie"), False
    if not tally.answers:
        return _("À sa tablette"), False
    return ngettext("%(count)d réponse", "%(count)d réponses", tally.answers) % {
        "count": tally.answers
    }, False


def _controls(sitter: Sitter, tally: Tally, *, helped: bool, silent: bool) -> tuple[Control, ...]:
    seated = sitter.tablet_id is not None
    offered = (
        (silent, Control("spoke", _("a parlé"), urgent=True)),
        (not sitter.robot, Control("robot", _("Confier au robot"))),
        (sitter.robot, Control("child", _("Rendre à l’enfant"))),
        (seated and not helped, Control("help", _("Un adulte l’aide"))),
        (helped, Control("unhelp", _("Joue sans aide"))),
        (seated, Control("free", _("Libérer sa tablette"))),
        (not (seated or tally.answers), Control("remove", _("Retirer de la séance"))),
    )
    return tuple(control for holds, control in offered if holds)
