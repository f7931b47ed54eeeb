"""Host and Origin, checked in this process: no request leaves it."""

import pytest
from channels.testing import WebsocketCommunicator

from classroom.web.guards import guard_websockets


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1", "[::1]:8000", "testserver"])
def test_the_machines_own_names_are_answered(client, host):
    assert client.get("/healthz", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["elsewhere.test", "localhost.elsewhere.test", "localhost; script-src *"])
@pytest.mark.parametrize("path", ["/healthz", "/static/css/page.css"])
def test_another_name_is_refused_with_the_way_out(client, host, path):
    response = client.get(path, headers={"Host": host})
    assert (response.status_code, "DEDO_HOSTS" in response.text) == (400, True)


def test_pages_carry_a_strict_policy_and_are_never_cached(owner_client):
    headers = owner_client.get("/classes/").headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["Cache-Control"] == "no-store"


async def accept(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})


@pytest.mark.parametrize(
    ("host", "origin", "opens"),
    [
        ("localhost:8000", "http://localhost:8000", True),
        ("testserver", "https://testserver", True),
        ("localhost:8000", "http://localhost:9000", False),
        ("localhost:8000", "http://elsewhere.test", False),
        ("localhost:8000", "null", False),
        ("localhost:8000", None, False),
        ("elsewhere.test", "http://elsewhere.test", False),
    ],
)
async def test_only_our_own_pages_open_a_websocket(host, origin, opens):
    headers = [(name, value.encode()) for name, value in ((b"host", host), (b"origin", origin)) if value]
    connected, _ = await WebsocketCommunicator(guard_websockets(accept), "/", headers).connect(timeout=30)
    assert connected == opens
