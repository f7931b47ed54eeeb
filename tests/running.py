"""How the suite is run: which tests `--quick` leaves out, and how the rest is dealt to the workers."""

import gc

import pytest
from xdist.scheduler import LoadFileScheduling

# A test gets a mark if one of these is among its fixtures, or is named in their code or in its own.
MARKED_BY = {
    "browser": {"launch_chromium", "webdriver"},
    "server": {"Server", "SharedServer", "Postgres", "Redis", "server", "servers", "unused_tables"},
    "long": {"real_scrypt"},
}
# The slowest go first, so that no worker is left alone with them at the end.
# Browser tests stay together, since a worker closes its browser when it leaves their folder.
FIRST = (
    "tests/scripts",
    "tests/browser/test_every_game",
    "tests/browser",
    "tests/reliability",
    "tests/room",
    "tests/releases",
)
# Each test of these files goes to any worker. Another file stays on one, which makes its fixtures once.
SPREAD = ("tests/browser/test_every_game.py", "tests/games/test_every_game.py")
# The files of each of these folders stay on one worker, since they share servers or upgraded data.
TOGETHER = ("tests/releases", "tests/room")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Mark before `-m` selects, and sort after pytest-django has."""
    for item in items:
        names = _names_used_by(item)
        for mark, signs in MARKED_BY.items():
            if names & signs:
                item.add_marker(mark)
    result = yield
    items.sort(key=_rank)
    return result


def pytest_collection_finish():
    """The tests and all that they import stay to the end, so the collector need not look at them."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_xdist_make_scheduler(config, log):
    return SpreadingScheduler(config, log) if config.getvalue("dist") == "loadfile" else None


class SpreadingScheduler(LoadFileScheduling):
    def _split_scope(self, nodeid):
        if nodeid.startswith(SPREAD):
            return nodeid
        return next(filter(nodeid.startswith, TOGETHER), None) or super()._split_scope(nodeid)


def _names_used_by(item):
    fixtures = (chain[-1].func for chain in item._fixtureinfo.name2fixturedefs.values())
    named = (name for function in (item.function, *fixtures) for name in _names_in(function.__code__))
    return {*item.fixturenames, *named}


def _names_in(code):
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, type(code)):
            yield from _names_in(inner)


def _rank(item):
    return next((place for place, start in enumerate(FIRST) if item.nodeid.startswith(start)), len(FIRST))
