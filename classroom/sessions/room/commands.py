"""What can be done to a table's game. Each function makes a `store.Command`."""

from collections.abc import Callable
from datetime import UTC, datetime
from random import SystemRandom
from typing import Any

from msgspec.structs import replace

from classroom.sessions.evidence.answers import answer_from
from classroom.sessions.room.state import Play, Room, Setup
from classroom.sessions.room.store import Change, Command
from games.engine.game import AnyGame
from games.engine.moves import Move
from games.engine.prompts import Gesture
from games.table.referee import Outcome, Referee, Refused

_chance = SystemRandom()


def start(game: AnyGame, options: dict[str, Any], first_number: int) -> Command:
    def command(room: Room, now: float) -> Change:
        outcome = Referee.start(game, room.conditions, _chance, first_number)
        play = Play(Setup(game.slug, game.version, game.players, options), outcome.match, waiting_since=now)
        return Change(play, moves=outcome.moves, starts=True)

    return command


def tap(
    tablet_id: int, seat: int, task: int, attempt: int, gesture: Gesture, seconds: float | None
) -> Command:
    def command(room: Room, now: float) -> Change:
        game, play = _in_play(room)
        if seat not in room.seats_of(tablet_id) or room.sitters[seat].robot:
            raise Refused
        outcome = _referee(room).tap(seat, task, attempt, gesture)
        change = replace(_change(room, now, outcome, seat), key=f"task {task}.{attempt}")
        sitter = room.sitters[seat]
        if outcome.first_try is None or sitter.pupil_id is None:
            return change
        answer = answer_from(
            outcome.first_try,
            pupil_id=sitter.pupil_id,
            seat_id=sitter.seat_id,
            time=datetime.fromtimestamp(now, UTC),
            game=game.slug,
            board=game.board(play.match.shown, seat),
            faces=room.conditions.faces,
            seconds=seconds,
        )
        return replace(change, answer=answer)

    return command


def advance(tablet_id: int, beat: int) -> Command:
    def command(room: Room, now: float) -> Change:
        _in_play(room)
        if tablet_id not in room.tablet_ids:
            raise Refused
        return replace(_change(room, now, _referee(room).advance(beat)), key=f"beat {beat}")

    return command


def busy(tablet_id: int) -> Command:
    """An awaited child is touching the screen, so the robot must not step in."""

    def command(room: Room, now: float) -> Change:
        _game, play = _in_play(room)
        mine = room.seats_of(tablet_id)
        seat = next((asked.seat for asked in play.match.owed if asked.seat in mine), None)
        if seat is None:
            raise Refused
        change = _change(room, now, _referee(room).uncover(seat), seat)
        return replace(change, private=seat not in play.match.covered)

    return command


def cover(beat: int, seats: tuple[int, ...]) -> Command:
    def command(room: Room, now: float) -> Change:
        if _in_play(room)[1].match.beat != beat:
            raise Refused
        return _change(room, now, _referee(room).cover(seats))

    return command


def again(tablet_id: int) -> Command:
    def command(room: Room, now: float) -> Change:
        _game, play = _in_play(room)
        asking = tuple(seat for seat in room.seats_of(tablet_id) if seat not in play.again)
        if not (asking and may_play_again(room)):
            raise Refused
        since = play.waiting_since if play.again else now
        return Change(replace(play, again=play.again + asking, waiting_since=since), seat=asking[0])

    return command


def signal(move: Move) -> Command:
    return _by_an_adult(lambda referee: referee.signal(move))


def bell() -> Command:
    return _by_an_adult(Referee.ring_bell)


def last_round() -> Command:
    def command(room: Room, now: float) -> Change:
        if room.play is None or room.play.last:
            raise Refused
        over = room.play.match.state.over
        change = Change(room.play) if over else _change(room, now, _referee(room).last_round())
        return replace(change, play=replace(change.play, last=True, again=()))

    return command


def restart_clock() -> Command:
    """Around a pause, which counts neither as time played nor as a child's silence."""

    def command(room: Room, now: float) -> Change:
        if room.play is None:
            raise Refused
        return Change(replace(room.play, waiting_since=now))

    return command


def may_play_again(room: Room) -> bool:
    play = room.play
    return play is not None and play.match.over and not (play.last or room.finished or room.out_of_time)


def _by_an_adult(act: Callable[[Referee[Any]], Outcome[Any]]) -> Command:
    return lambda room, now: _change(room, now, act(_referee(room)))


def _in_play(room: Room) -> tuple[AnyGame, Play[Any]]:
    if room.game is None or room.play is None or room.paused or room.finished:
        raise Refused
    return room.game, room.play


def _referee(room: Room) -> Referee[Any]:
    if room.game is None or room.play is None:
        raise Refused
    return Referee(room.game, room.conditions, room.play.match, _chance)


def _change(room: Room, now: float, outcome: Outcome[Any], seat: int | None = None) -> Change:
    play = room.play
    assert play is not None
    # A watcher's answer is no sign of life from the child whom the table awaits.
    watching = outcome.private and all(asked.seat != seat for asked in play.match.owed)
    play = replace(play, match=outcome.match, waiting_since=play.waiting_since if watching else now)
    return Change(play, seat=seat, moves=outcome.moves, private=outcome.private)
