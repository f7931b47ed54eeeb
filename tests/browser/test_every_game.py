"""Each game, from a child's picture to the result, by taps alone and at random, against the robot."""

import pytest

from games.catalogue import all_games
from tests.playing import demo, screen, seat_children, tap_at_random
from tests.serving import Server

SIZES = [(1024, 768), (768, 1024), (960, 600)]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("games")) as server:
        yield server
    assert not any("Traceback" in line for line in server.lines), "\n".join(server.lines)


@pytest.mark.parametrize(("index", "slug"), [*enumerate(all_games())], ids=all_games())
def test_a_child_who_taps_at_random_reaches_the_end(devices, server, index, slug):
    (tablet,) = seat_children(devices, server.url + demo(server, slug, 1)["join"], [SIZES[index % 3]])
    tap_at_random([tablet])
    assert screen(tablet) == "over"
    assert tablet.get_by_role("button", name="Rejouer").is_visible()
