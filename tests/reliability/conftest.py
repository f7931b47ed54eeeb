"""The real `dedo serve`: one process on SQLite, or two that share PostgreSQL and Redis."""

from collections import defaultdict
from contextlib import ExitStack

import pytest

from benchmarks.tables.dedo import seat_tables
from tests.serving import Server
from tests.sockets import SocketTablet


@pytest.fixture(scope="session")
def laptop(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("laptop")) as server:
        yield [server]


@pytest.fixture(scope="session")
def district(tmp_path_factory, postgres, redis):
    folder = tmp_path_factory.mktemp("district")
    variables = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    with Server(folder, **variables) as first, Server(folder, **variables) as second:
        yield [first, second]


@pytest.fixture(params=["laptop", "district"])
def servers(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def unused_tables():
    """By server. Several are seated at a time, since each `dedo` command takes a second to start."""
    return defaultdict(list)


@pytest.fixture
def tables(unused_tables):
    """`tables(server, count)` gives the four tablets of each of that many tables, early in a long game."""
    with ExitStack() as opened:

        def seated(server, count=1):
            unused = unused_tables[server]
            if len(unused) < count:
                unused += seat_tables(12, {"gain-du-roi": {"rounds": 1000}}, server.environment)
            return [[tablet(server, token) for token in unused.pop()] for _table in range(count)]

        def tablet(server, token):
            opened.callback((tablet := SocketTablet(server, token=token)).close)
            return tablet

        yield seated
