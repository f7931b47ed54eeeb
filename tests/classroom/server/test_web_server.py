"""Our changes to Daphne's websockets, under an application that does nothing else."""

import socket
import subprocess
import sys

import pytest
from websockets.sync.client import connect

from tests.serving import PATIENCE, ROOT, environment

SERVER = """
import asyncio
from classroom.server import web_server

async def application(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    size, count = map(int, scope["path"][1:].split("x"))
    for _message in range(count):
        await send({"type": "websocket.send", "text": "x" * size})
    if count > 1:
        print("sent", flush=True)
        await send({"type": "websocket.send", "text": "last"})
        await send({"type": "websocket.send", "text": (await receive())["type"]})
    await asyncio.Event().wait()

web_server.run(application, "127.0.0.1", 0, lambda port: print(port, flush=True))
"""
HANDSHAKE = (
    b"GET /1x1 HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    variables = environment(tmp_path_factory.mktemp("data"), DJANGO_SETTINGS_MODULE="classroom.settings")
    command = [sys.executable, "-c", SERVER]
    with subprocess.Popen(command, cwd=ROOT, env=variables, stdout=subprocess.PIPE) as server:
        yield server
        server.kill()


@pytest.fixture(scope="module")
def port(server):
    return int(server.stdout.readline())


def test_a_snapshot_may_be_larger_than_what_a_browser_may_send(port):
    with connect(f"ws://127.0.0.1:{port}/200000x1", proxy=None, open_timeout=PATIENCE) as browser:
        assert len(browser.recv(PATIENCE)) == 200_000


def test_a_browser_that_stops_reading_is_kept_little_and_its_application_told_when_it_is_back(server, port):
    with socket.socket() as browser:
        browser.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        browser.settimeout(PATIENCE)
        browser.connect(("127.0.0.1", port))
        browser.sendall(HANDSHAKE.replace(b"/1x1", b"/2000x1000"))
        assert server.stdout.readline() == b"sent\n"
        kept = b""
        while not kept.endswith((b"websocket.drained", b"last")):
            kept += browser.recv(65536)
    assert kept.endswith(b"websocket.drained")
    assert len(kept) < 200_000


def test_a_browser_that_sends_faster_than_it_is_answered_cannot_fill_the_memory(port):
    # A text frame of 60,000 bytes, with a mask of zeros.
    frame = b"\x81\xfe" + (60_000).to_bytes(2) + bytes(4) + b"x" * 60_000
    with socket.create_connection(("127.0.0.1", port), PATIENCE) as browser:
        browser.sendall(HANDSHAKE)
        assert b" 101 " in browser.recv(4096)
        browser.settimeout(2)
        with pytest.raises(TimeoutError):  # noqa: PT012
            for _frame in range(1000):
                browser.sendall(frame)
