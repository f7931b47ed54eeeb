"""A real `dedo serve` for a whole module, and tables seated at it."""

from random import Random

import pytest

from tests.serving import Server
from tests.sockets import seat_table


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("room")) as server:
        yield server
    assert not any("Traceback" in line for line in server.lines), "\n".join(server.lines)


@pytest.fixture
def table(server):
    """`table(game, players)` gives the tablets of a new table."""
    opened = []

    def seated(*arguments):
        opened.extend(tablets := seat_table(server, *arguments))
        return tablets

    yield seated
    for tablet in opened:
        tablet.close()


@pytest.fixture
def rng():
    return Random(0)
