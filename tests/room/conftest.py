"""The real `dedo serve`, as on a laptop and as for a district, and tables seated at it."""

from contextlib import ExitStack, contextmanager
from random import Random

import pytest

from tests.serving import SharedServer
from tests.sockets import seat_table


@contextmanager
def running(folder, count, **variables):
    with ExitStack() as started:
        servers = [started.enter_context(SharedServer(folder, **variables)) for _ in range(count)]
        yield servers
    printed = "\n".join(line for server in servers for line in server.lines)
    assert "Traceback" not in printed, printed


@pytest.fixture(scope="session")
def on_sqlite(tmp_path_factory):
    with running(tmp_path_factory.mktemp("room"), 1) as servers:
        yield servers


@pytest.fixture(scope="session")
def on_postgresql(tmp_path_factory, postgres, redis):
    variables = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    with running(tmp_path_factory.mktemp("room"), 2, **variables) as servers:
        yield servers


@pytest.fixture(params=["sqlite", "postgresql"])
def servers(request):
    """One process on SQLite, or two that share PostgreSQL and Redis."""
    return request.getfixturevalue(f"on_{request.param}")


@pytest.fixture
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
