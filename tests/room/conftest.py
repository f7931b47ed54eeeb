"""The real `dedo serve`, as on a laptop and as for a district, and tables seated at it."""

from contextlib import ExitStack
from random import Random

import pytest

from tests.serving import Server
from tests.sockets import seat_table


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def servers(request, tmp_path_factory):
    """One process on SQLite, or two that share PostgreSQL and Redis."""
    folder, variables = tmp_path_factory.mktemp("room"), {}
    if request.param == "postgresql":
        variables["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
        variables["REDIS_URL"] = request.getfixturevalue("redis").url
    with ExitStack() as running:
        servers = [running.enter_context(Server(folder, **variables)) for _ in range(2 if variables else 1)]
        yield servers
    printed = "\n".join(line for server in servers for line in server.lines)
    assert "Traceback" not in printed, printed


@pytest.fixture(scope="module")
def server(servers):
    return servers[0]


@pytest.fixture
def table(servers):
    """`table(game, players)` gives the tablets of a new table, spread over the processes."""
    opened = []

    def seated(*arguments):
        opened.extend(tablets := seat_table(servers[0], *arguments, others=servers[1:]))
        return tablets

    yield seated
    for tablet in opened:
        tablet.close()


@pytest.fixture
def rng():
    return Random(0)
