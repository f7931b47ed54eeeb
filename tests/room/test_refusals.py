"""What is out of turn, stale, repeated or malformed changes nothing, and the table plays on."""

import json

from tests.sockets import SocketTablet, is_over, play_until


def whose_turn(tablets):
    return sorted(tablets, key=lambda tablet: tablet.offered is None)


def assert_refused(tablet, tablets, cause, text):
    before = [each.catch_up() for each in tablets]
    tablet.socket.send(text)
    assert tablet.refusal() == cause
    assert [each.catch_up() for each in tablets] == before


def test_a_move_out_of_turn_or_from_another_table_changes_nothing(table, rng):
    player, other = tablets = whose_turn(table("puce", 2))
    (stranger,) = table("puce", 1)
    tap = {"type": "tap", **player.random_tap(rng)}
    assert_refused(other, tablets, "stale", json.dumps(tap))
    assert_refused(other, tablets, "stale", json.dumps(tap | {"seat": other.snapshot["seats"][0]}))
    assert_refused(stranger, tablets, "stale", json.dumps(tap))
    assert play_until(tablets, rng, is_over)


def test_a_second_tap_does_not_roll_twice(table, rng):
    player, _other = whose_turn(table("gain-du-roi", 2))
    revision, tap = player.catch_up()["revision"], player.random_tap(rng)
    player.send("tap", **tap)
    player.send("tap", **tap)
    assert player.refusal() == "stale"
    assert player.catch_up()["revision"] == revision + 1


def test_a_tablet_cannot_choose_its_dice_or_tap_what_is_not_on_offer(table, rng):
    player, _other = tablets = whose_turn(table("gain-du-roi", 2))
    tap = {"type": "tap", **player.random_tap(rng)}
    for changes in ({"picks": ["face:0:3"]}, {"tap": "roll:2"}, {"tap": "stop"}, {"attempt": 1}, {"task": 1}):
        assert_refused(player, tablets, "stale", json.dumps(tap | changes))


def test_a_malformed_message_changes_nothing_and_the_table_plays_on(table, rng):
    player, _other = tablets = whose_turn(table("puce", 2))
    tap = {"type": "tap", **player.random_tap(rng)}
    odd = [
        tap | {"seat": "0"},
        tap | {"seat": -1},
        tap | {"task": 10**30},
        tap | {"more": 1},
        {"type": "win"},
        [],
        None,
    ]
    for text in ("", "{", b"\xff\x00", "[" * 900, *map(json.dumps, odd)):
        assert_refused(player, tablets, "malformed", text)
    assert play_until(tablets, rng, is_over)


def test_a_seat_whose_tablet_is_connected_needs_the_adult(server):
    path = json.loads(server.run("demo").stdout)["join"]
    first, second = SocketTablet(server, path), SocketTablet(server, path)
    pupil = first.snapshot["children"][0]["pupil"]
    first.send("join", pupils=[pupil])
    second.until(lambda snapshot: snapshot["children"][0].get("here"))
    second.send("join", pupils=[pupil])
    assert second.refusal() == "stale"
    second.send("join", pupils=[pupil], adult=True)
    second.until(lambda snapshot: snapshot["screen"] == "wait")
    first.until(lambda snapshot: snapshot["screen"] == "pick" and snapshot["children"][0].get("here"))
    first.close()
    second.close()


def test_a_tablet_cannot_seat_a_pupil_of_another_class(server):
    ours, theirs = (SocketTablet(server, json.loads(server.run("demo").stdout)["join"]) for _ in range(2))
    ours.send("join", pupils=[theirs.snapshot["children"][0]["pupil"]])
    assert ours.refusal() == "stale"
    ours.close()
    theirs.close()
