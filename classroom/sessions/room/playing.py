"""What can be done to the games of a room, by a child, an adult or the clock. Each changes a draft."""

import logging
from typing import Any

from msgspec.structs import replace

from classroom.evidence.answers import answer_values
from classroom.machine.chance import chance
from classroom.sessions.room.draft import Draft, Logged
from classroom.sessions.room.state import GameInPlay, Room, TableState
from games.engine.moves import Move
from games.engine.prompts import Gesture
from games.table.referee import Outcome, Referee, Refused, seat_offers

logger = logging.getLogger(__name__)


def tap(
    draft: Draft,
    table_id: int,
    tablet_id: int,
    asked: tuple[int, int, int],
    gesture: Gesture,
    seconds: float | None,
) -> None:
    """Apply a child's tap. `asked` is the position, the task and the attempt that it answers."""
    table, game = in_play(draft, table_id, tablet_id)
    position = asked[0]
    if position not in table.positions_of(tablet_id) or (seat := table.seats[position]).by_robot:
        raise Refused
    outcome = _referee(draft, table).tap(*asked, gesture)
    _record(draft, table, outcome, position)
    if outcome.private:
        draft.only_for = tablet_id
    if not seat.played:
        draft.change_seat(seat.id, played=True)
    if position in game.missed:
        draft.change_game(table_id, missed=tuple(each for each in game.missed if each != position))
    draft.meet(seat, game.setup.game)
    if outcome.first_try and seat.pupil:
        answer = answer_values(
            outcome.first_try,
            pupil_id=seat.pupil,
            seat_id=seat.id,
            time=draft.moment,
            game=game.setup.game,
            board=game.setup.rules.board(game.match.shown, position),
            faces=game.setup.rules.faces_shown(draft.room.session.faces),
            seconds=None if draft.room.adjustments(seat).unhurried else seconds,
        )
        draft.answers.append(answer)


def advance(draft: Draft, table_id: int, tablet_id: int, beat: int) -> None:
    table, _game = in_play(draft, table_id, tablet_id)
    _record(draft, table, _referee(draft, table).advance(beat))
    if all(seat.by_robot for seat in table.seats[: table.players]):
        _await_the_last_child(draft, draft.table(table_id))
    _hand_back_on_shared_tablets(draft, draft.table(table_id))


def busy(draft: Draft, table_id: int, tablet_id: int) -> None:
    """Note that an awaited child is touching the screen, so that the robot does not step in."""
    table, game = in_play(draft, table_id, tablet_id)
    mine = table.positions_of(tablet_id)
    if not any(asked.seat in mine for asked in game.match.owed):
        raise Refused
    draft.change_game(table_id, waiting_since=draft.now)
    draft.only_for = tablet_id


def take_back(draft: Draft, tablet_id: int, position: int | None) -> None:
    """Take seats back from the robot: one of a tablet's or, with no position, all that may be."""
    table = draft.room.table_of(tablet_id)
    if table is None:
        raise Refused
    mine = [each for each in table.positions_of(tablet_id) if position in {None, each}]
    returning = [table.seats[each] for each in mine if table.may_return(table.seats[each])]
    if not returning:
        raise Refused
    for seat in returning:
        hand_to_child(draft, seat.id)


def hand_to_child(draft: Draft, seat_id: int) -> None:
    """Give a seat back to its child, who has the whole wait before the robot steps in again."""
    table, _seat = draft.seat(seat_id)
    draft.change_seat(seat_id, robot=False, away_since=None)
    if table.game and table.position(seat_id) in {asked.seat for asked in table.game.match.owed}:
        draft.change_game(table.id, waiting_since=draft.now)


def again(draft: Draft, table_id: int, tablet_id: int) -> None:
    table, game = in_play(draft, table_id, tablet_id)
    asking = tuple(position for position in table.positions_of(tablet_id) if position not in game.again)
    if not (asking and may_play_again(draft.room, table)):
        raise Refused
    since = game.waiting_since if game.again else draft.now
    draft.change_game(table_id, again=game.again + asking, waiting_since=since)
    for seat in (table.seats[position] for position in asking):
        if seat.away_since is not None:
            draft.change_seat(seat.id, away_since=None)


def may_play_again(room: Room, table: TableState) -> bool:
    return room.status(table) == "over" and not table.winding_up


def signals(table: TableState, position: int) -> list[Move]:
    """What the rules let an adult say of a player now."""
    game = table.game
    if game is None or not game.setup.rules.signals:
        return []
    rules = game.setup.rules
    offered = rules.moves(game.match.state)
    return [move for verb in rules.signals if (move := Move(None, verb, (position,))) in offered]


def signal(draft: Draft, table: TableState, move: Move) -> None:
    _record(draft, table, _referee(draft, table).signal(move))


def last_round(draft: Draft, table: TableState) -> None:
    if table.game is None or table.game.last:
        return
    shorten(draft, table)
    draft.change_game(table.id, last=True, again=())


def shorten(draft: Draft, table: TableState) -> None:
    """Give everyone one more turn. Another game may follow."""
    if table.game and not table.game.match.state.over and table.game.match.last_turns is None:
        _record(draft, table, _referee(draft, table).last_round())


def ring_bell(draft: Draft, table: TableState) -> None:
    """End a table's game now. A fault in its rules must not keep a session from ending."""
    if table.game and not table.game.match.over:
        try:
            _record(draft, table, _referee(draft, table).ring_bell())
        except Exception:
            logger.exception("The bell could not end a game of %s.", table.game.setup.game)
            draft.change_table(table.id, game=None)


def pause(draft: Draft, *, paused: bool) -> None:
    """Pause or resume the session. A pause counts neither as time played nor as a child's silence."""
    if draft.room.session.paused != paused:
        draft.change_session(paused=paused)
        for table in draft.room.tables.values():
            if table.game and not table.ended:
                draft.change_game(table.id, waiting_since=draft.now)


def close(draft: Draft) -> None:
    """Close the session. Its code stops working, and tablets keep their result until the next one."""
    if draft.room.session.closed_at:
        return
    for table in draft.room.tables.values():
        if not table.ended:
            ring_bell(draft, table)
    draft.change_session(closed_at=draft.moment, code=None, paused=False)


def _await_the_last_child(draft: Draft, table: TableState) -> None:
    """Wait again for the only child left: the robot plays one turn for them, not their whole game."""
    assert table.game is not None
    away = [
        seat for seat in table.seats[: table.players] if seat.tablet and seat.away_since and not seat.robot
    ]
    if not away:
        return
    last = max(away, key=lambda seat: seat.away_since or 0)
    if table.position(last.id) not in _in_turn(table.game):
        draft.change_seat(last.id, away_since=None)


def _hand_back_on_shared_tablets(draft: Draft, table: TableState) -> None:
    """Give a slow pupil the seat back after one turn of the robot's, unless the turn before was missed too.

    On a shared tablet a touch may be anyone's, so it cannot show that this pupil is still there.
    """
    assert table.game is not None
    missed = table.game.missed
    for position, seat in enumerate(table.seats[: table.players]):
        if not (seat.away_since and seat.tablet) or seat.robot or position in missed:
            continue
        if len(table.positions_of(seat.tablet)) > 1 and position not in _in_turn(table.game):
            missed += (position,)
            draft.change_seat(seat.id, away_since=None)
            draft.change_game(table.id, missed=missed)


def _in_turn(game: GameInPlay[Any]) -> set[int | None]:
    """Return the positions that owe an answer or the next move."""
    return {each.seat for each in (*game.match.owed, *seat_offers(game.setup.rules, game.match.state))}


def in_play(draft: Draft, table_id: int, tablet_id: int) -> tuple[TableState, GameInPlay[Any]]:
    table = draft.table(table_id)
    if (
        table.game is None
        or draft.room.status(table) in {"paused", "ended"}
        or not table.positions_of(tablet_id)
    ):
        raise Refused
    return table, table.game


def _referee(draft: Draft, table: TableState) -> Referee[Any]:
    if table.game is None:
        raise Refused
    return Referee(table.game.setup.rules, draft.room.conditions_in_play(table), table.game.match, chance)


def _record(draft: Draft, table: TableState, outcome: Outcome[Any], position: int | None = None) -> None:
    game = table.game
    assert game is not None
    # A watcher's answer is no sign of life from the child whom the table awaits.
    watching = outcome.private and all(asked.seat != position for asked in game.match.owed)
    since = game.waiting_since if watching else draft.now
    draft.change_table(table.id, game=replace(game, match=outcome.match, waiting_since=since))
    if outcome.moves:
        draft.log.append(Logged(table.id, position, outcome.moves, None))
