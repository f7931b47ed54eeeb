"""A laptop that sleeps in the middle of a game: its process stops, and its clocks have moved on at waking."""

import signal

import pytest
from playwright.sync_api import expect

from tests.browser.tablet.test_connection import ROLLS, seat_of
from tests.playing import demo, screen, tap_at_random
from tests.serving import Server, dedo_after

SLEEP_SECONDS = 60
# Every clock of the process is ahead by as many seconds as the byte in the file `ahead` says.
WITH_CLOCKS_AHEAD = """
import mmap, time
from datetime import UTC, datetime
with open("ahead", "rb") as file:
    ahead = mmap.mmap(file.fileno(), 1, access=mmap.ACCESS_READ)
for name in ("time", "monotonic"):
    setattr(time, name, lambda real=getattr(time, name): real() + ahead[0])
from django.utils import timezone
timezone.now = lambda: datetime.fromtimestamp(time.time(), UTC)
"""


@pytest.fixture
def server(tmp_path):
    (tmp_path / "ahead").write_bytes(bytes([0]))
    with Server(tmp_path, dedo_after(WITH_CLOCKS_AHEAD)) as server:
        yield server
    assert not any("Traceback" in line for line in server.lines), "\n".join(server.lines)


@pytest.fixture
def new_demo(server):
    return lambda players: {"join": server.url + demo(server, "puce", players)["join"]}


def test_a_game_goes_on_to_its_end_after_the_laptop_has_slept_for_a_minute(table, server, devices):
    pages = player, _watcher = table(2, hurried=True)
    seat, task = seat_of(player), player.evaluate("wire.snapshot.view.offered.id")
    server.process.send_signal(signal.SIGSTOP)
    try:
        for page in pages:
            expect(page.get_by_role("alert")).to_contain_text("ne joint plus l’ordinateur")
        with (server.folder / "ahead").open("r+b") as ahead:
            ahead.write(bytes([SLEEP_SECONDS]))
    finally:
        server.process.send_signal(signal.SIGCONT)
    for page in pages:
        expect(page.get_by_role("alert")).to_have_count(0)
    player.wait_for_function("() => wire.snapshot.children.every((child) => !child.robot)")
    assert player.evaluate("wire.snapshot.view.offered.id") == task, "the robot took the child's turn"
    assert seat not in player.evaluate(ROLLS)
    tap_at_random(pages)
    assert [screen(page) for page in pages] == ["over", "over"]
    devices.errors[:] = [error for error in devices.errors if not error.startswith(("WebSocket", "Failed"))]
