"""Dealing a new game to the children who are at a table's tablets."""

from msgspec.structs import replace

from classroom.machine.chance import chance
from classroom.sessions.room.draft import Draft, Logged
from classroom.sessions.room.state import GameInPlay, Setup, TableKind
from games.table.referee import Referee

# Numbers given out in one game never come back in the next, so no old tap can answer a new task.
NUMBERS_FOR_EACH_REVISION = 1000


def deal(draft: Draft, table_id: int, *, expecting: bool = False, again: bool = False) -> None:
    """Start a game, in place of any under way. A child with no tablet goes to the bench, not to a robot.

    If the table is `expecting` a child, or has one on its bench who has yet to play, a robot holds a place.
    A game that the children asked to play `again` may open with an interlude.
    """
    table = draft.table(table_id)
    kind, present = table.kind, table.present[: table.kind.capacity]
    bench = [seat for seat in table.children if seat not in present]
    spare = expecting or any(not (seat.played or draft.room.is_absent(seat)) for seat in bench)
    players = kind.version.players_for(len(present) + spare)
    robots = [seat for seat in table.seats if seat.vacant][: players - len(present)]
    robots += [draft.new_seat() for _missing in range(players - len(present) - len(robots))]
    table = draft.change_table(table_id, seats=(*present, *robots, *bench))
    setup = setup_for(kind, players, table.game.setup if table.game else None)
    first_number = (draft.room.stamp.revision + 1) * NUMBERS_FOR_EACH_REVISION
    outcome = Referee.start(
        setup.rules, draft.room.conditions(table, players), chance, first_number, again=again
    )
    game = GameInPlay(setup, outcome.match, last=kind.rules.once, waiting_since=draft.now)
    if (before := table.game) and before.setup.game == setup.game and not before.match.over:
        # Dealing a latecomer in does not stop the others' example.
        game = replace(game, watching=before.watching, shown=before.shown)
    draft.change_table(table_id, game=game)
    draft.log.append(Logged(table_id, None, outcome.moves, setup))


def setup_for(kind: TableKind, players: int, last: Setup | None = None) -> Setup:
    """Return the record of a game of the table's version, which follows the `last` game."""
    rules = kind.rules
    options = kind.version.options_for(players)
    options = rules.following(last.options if last else {}, players, options)
    return Setup(rules.slug, rules.version, players, options)
