"""Each game, from a child's picture to the result, by taps alone and at random, against the robot."""

import json

import pytest

from games.catalogue import all_games
from tests.playing import screen, seat_children, tap_at_random
from tests.serving import Server

SIZES = [(1024, 768), (768, 1024), (960, 600)]
DEMOS = """
from django.core.management import call_command
from games.catalogue import all_games
for slug in all_games():
    call_command("demo", "--game", slug, "--players", "1")
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("games")) as server:
        yield server
    assert not any("Traceback" in line for line in server.lines), "\n".join(server.lines)


@pytest.fixture(scope="module")
def joins(server):
    """The tablets' path for each game, made by one command for speed."""
    return [json.loads(line)["join"] for line in server.run("shell", "-v0", "-c", DEMOS).stdout.splitlines()]


@pytest.mark.parametrize("index", range(len(all_games())), ids=all_games())
def test_a_child_who_taps_at_random_reaches_the_end(devices, server, joins, index):
    (tablet,) = seat_children(devices, server.url + joins[index], [SIZES[index % 3]])
    tap_at_random([tablet])
    assert screen(tablet) == "over"
    assert tablet.get_by_role("button", name="Rejouer").is_visible()
