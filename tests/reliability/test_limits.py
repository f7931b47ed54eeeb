"""Past a limit comes a quick refusal, which harms no other tablet."""

import json
import socket
from collections import Counter
from random import Random

import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus
from websockets.sync.client import connect

from classroom.sessions.tablet import rate_limit
from classroom.sessions.tablet.consumer import REPLACED, SOCKETS_FOR_EACH_TABLET
from tests.serving import PATIENCE, Server, dedo_after
from tests.sockets import SocketTablet, step

LARGEST_MESSAGE = 64 * 1024
CRAMPED = """
from classroom.server import bounded_sockets
from classroom.sessions.tablet import rate_limit

bounded_sockets.MAX_SOCKETS = 8
rate_limit.MESSAGES_A_SECOND = 0
"""


@pytest.fixture
def cramped(tmp_path):
    """With limits that even a slow machine reaches."""
    with Server(tmp_path, dedo_after(CRAMPED)) as server:
        yield server


def closing_code(tablet):
    with pytest.raises(ConnectionClosedError) as closed:
        tablet.until(lambda snapshot: False)
    return closed.value.rcvd.code


def test_a_message_that_is_too_large_closes_only_its_own_socket(laptop, tables):
    (tablets,) = tables(laptop[0])
    sender = tablets[0]
    sender.socket.send("x" * LARGEST_MESSAGE)
    assert sender.refusal() == "malformed"
    sender.socket.send("x" * (LARGEST_MESSAGE + 1))
    assert closing_code(sender) == 1009
    sender.connect()
    step(tablets, Random(0))


def test_a_tablet_may_send_a_burst_and_then_only_so_much_a_second(monkeypatch):
    now = [0]
    monkeypatch.setattr(rate_limit, "monotonic", lambda: now[0])
    allowed = rate_limit.RateLimit()
    for seconds, expected in [(0, 2000), (1, 500), (3600, 2000)]:
        now[0] += seconds
        assert sum(allowed.spend() for _message in range(5000)) == expected


def test_a_flood_is_refused_while_the_table_plays_on(cramped, tables):
    (tablets,) = tables(cramped)
    flooder = SocketTablet(cramped, token=tablets[0].token)
    for _message in range(2500):
        flooder.send("ping", table=flooder.snapshot["table"], revision=flooder.snapshot["revision"])
    step(tablets, Random(0))
    replies = Counter()
    while replies["rate"] < 2500 - rate_limit.BURST:
        replies[flooder.receive().get("cause", "answered")] += 1
    assert replies["answered"] >= rate_limit.BURST
    flooder.close()


def test_a_tablets_oldest_socket_gives_way_to_one_too_many(laptop, tables):
    ((oldest, *_others),) = tables(laptop[0])
    newer = [SocketTablet(laptop[0], token=oldest.token) for _socket in range(SOCKETS_FOR_EACH_TABLET)]
    assert closing_code(oldest) == REPLACED
    for tablet in newer:
        assert tablet.catch_up()["screen"] == "play"
        tablet.close()


def test_a_process_refuses_a_socket_too_many_and_keeps_the_others(cramped, tables):
    tablets, _others = tables(cramped, 2)
    with pytest.raises(InvalidStatus, match="503"):
        SocketTablet(cramped, token=tablets[0].token)
    step(tablets, Random(0))
    assert not any("Traceback" in line for line in cramped.lines)


def test_a_tablet_that_stops_reading_delays_nobody_costs_little_and_catches_up(laptop, tables):
    (server,), rng = laptop, Random(0)
    (tablets,) = tables(server)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    url = f"ws://127.0.0.1:{server.port}/ws/tablet/{tablets[0].token}/"
    with connect(url, sock=narrow, origin=server.local_url, max_queue=1, ping_interval=None) as sleeper:
        while sum(map(len, tablets[0].frames)) < 500_000:
            step(tablets, rng)
        latest, kept = tablets[0].catch_up(), [sleeper.recv(PATIENCE)]
        while json.loads(kept[-1]) != latest:
            kept.append(sleeper.recv(PATIENCE))
    assert sum(map(len, kept)) < 200_000
