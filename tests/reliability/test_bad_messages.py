"""Generated bad messages are refused, and change nothing."""

import json
from collections import Counter
from random import Random

import pytest

from tests.reliability.stored import everything_played
from tests.sockets import play_until, step

ODD_VALUES = [
    *(None, True, -1, 0.5, 1e308, 2**31, 2**53, 2**53 + 1, 2**63, 10**40, float("nan"), float("inf")),
    *("", "0", "x" * 25, "x" * 5000, "\0", "\ud800", "🎲", "'; DROP TABLE play_sessions_table; --", "%s"),
    *(
        "take:-1",
        "take:",
        "cell:1e9",
        "face:0:7",
        [],
        [[]],
        [None],
        [2**53],
        ["face:0:6"] * 17,
        {},
        {"type": "tap"},
    ),
]
AT_ONCE = 25


def bad_message(rng, models):
    """No model is a legal move, and none becomes one by being spoilt."""
    message = dict(rng.choice(models))
    for _change in range(rng.randint(0, 2)):
        field = rng.choice([*message, "more"])
        if rng.random() < 0.2:
            message.pop(field, None)
        else:
            message[field] = rng.choice(ODD_VALUES)
    text = json.dumps(message)
    cut = rng.randrange(len(text))
    garbled = [
        text[:cut],
        text + text,
        text[:cut] + chr(rng.randrange(0x20)) + text[cut:],
        text.encode(),
        rng.randbytes(cut),
        "[" * rng.randrange(3000),
        json.dumps(rng.choice(ODD_VALUES)),
    ]
    return text if rng.random() < 0.7 else rng.choice(garbled)


@pytest.mark.parametrize(
    ("servers", "count"), [("laptop", 10_000), ("district", 2_000)], indirect=["servers"]
)
def test_thousands_of_bad_messages_change_nothing(servers, tables, count):
    server, rng = servers[0], Random(0)
    tablets, strangers = tables(server, 2)
    # Once it has played, a tablet cannot leave without the adult.
    while (first := step(tablets, rng)) is None:
        pass
    sender, _offered, old_tap = first
    player = play_until(
        tablets,
        rng,
        lambda each: (
            each.offered
            and each.view["awaited"] == each.snapshot["seats"]
            and each is not sender
            and not sender.offered
        ),
    )
    stranger = play_until(strangers, rng, lambda each: each.offered)
    table, other = sender.snapshot["table"], stranger.snapshot["table"]
    models = [
        *({"type": "tap", **tap} for tap in (old_tap, player.random_tap(rng), stranger.random_tap(rng))),
        {"type": "advance", "table": table, "beat": sender.view["beat"]},
        {"type": "advance", "table": other, "beat": stranger.view["beat"]},
        *({"type": kind, "table": each} for kind in ("busy", "again") for each in (table, other)),
        {"type": "ping", "table": other, "revision": 1},
        {"type": "join", "pupils": [1, 2]},
        {"type": "join", "pupils": [1], "adult": True},
        {"type": "leave"},
        {"type": "resume"},
    ]
    before, printed, causes = everything_played(server), len(server.lines), Counter()
    for _batch in range(count // AT_ONCE):
        for _message in range(AT_ONCE):
            sender.socket.send(bad_message(rng, models))
        sender.send("ping", table=table, revision=sender.snapshot["revision"])
        while (reply := sender.receive())["type"] != "pong":
            causes[reply.get("cause")] += 1
            assert reply.get("table", table) == table
            if reply.get("cause") == "rate":
                sender.send("ping", table=table, revision=sender.snapshot["revision"])
    assert everything_played(server) == before
    assert server.lines[printed:] == []
    assert causes["malformed"] > count / 2
    assert causes["stale"] > count / 10
    step(tablets, rng)
