"""Starting a game at a table: settle who sits there, copy their levels, deal."""

from typing import Any, cast

import msgspec

from classroom.sessions.evidence.learners import learners_of
from classroom.sessions.models import Seat, Table
from classroom.sessions.room import commands, store
from games.catalogue import game_named
from games.counting.learner import Learner
from games.engine.game import AnyGame, Preset
from games.engine.options import SetupError

# Numbers given out in one game never come back in the next, so no old tap can answer a new task.
NUMBERS_FOR_EACH_REVISION = 1000


def start_game(table_id: int, *, after_revision: int | None = None) -> None:
    """Start the next game, in place of any other; with `after_revision`, only if that is the latest."""
    with store.editing(Table.objects.filter(pk=table_id)):
        table = Table.objects.get(pk=table_id)
        if after_revision is not None and table.revision != after_revision + 1:
            return
        seats = _settle_seats(table)
        _copy_levels(table, seats)
        game, options = _rules(table, len(seats))
        Table.objects.filter(pk=table_id).update(play="")
        store.current(table_id)  # A room remembered from before would have other seats.
        store.apply(table_id, commands.start(game, options, table.revision * NUMBERS_FOR_EACH_REVISION))


def start_if_all_are_there(table_id: int) -> None:
    room = store.current(table_id)
    if room is None or room.play or room.finished or not room.tablet_ids:
        return
    if all(sitter.robot or sitter.tablet_id for sitter in room.sitters):
        start_game(table_id, after_revision=room.revision)


def _settle_seats(table: Table) -> list[Seat]:
    """Keep everyone's seat, and as many robots as the game needs besides."""
    rules = game_named(table.game)
    least = rules.smallest_table()
    seats = list(table.seats.select_related("pupil"))
    spare = [seat for seat in reversed(seats) if seat.pupil is None and seat.tablet_id is None]
    for seat in spare[: max(0, len(seats) - least)]:
        seats.remove(seat)
        seat.delete()
    seats += [Seat(table=table) for _missing in range(least - len(seats))]
    for position, seat in enumerate(seats):
        if seat.pk is None or seat.position != position:
            seat.position = position
            seat.save()
    return seats[: rules.seats[-1]]


def _copy_levels(table: Table, seats: list[Seat]) -> None:
    learners = iter(learners_of([seat.pupil for seat in seats if seat.pupil]))
    guest = Learner("GS" if table.preset == "classic" else cast("Any", table.preset))
    for seat in seats:
        seat.learner = msgspec.to_builtins(next(learners) if seat.pupil else guest, str_keys=True)
    Seat.objects.bulk_update(seats, ["learner"])


def _rules(table: Table, players: int) -> tuple[AnyGame, dict[str, Any]]:
    """The teacher's options give way to the preset's if they no longer suit the number of players."""
    rules = game_named(table.game)
    preset = dict(rules.preset(cast("Preset", table.preset), players))
    try:
        return rules(players, preset | table.options), preset | table.options
    except SetupError:
        return rules(players, preset), preset
