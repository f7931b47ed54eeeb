"""A real server and a real browser. Tests here never use the ORM: they ask `server.run(...)`."""

import pytest

from tests.browsing import Devices, launch_chromium
from tests.serving import Server, SharedServer


@pytest.fixture(scope="package")
def chromium():
    """For this folder only, since Playwright's event loop would break the ORM and async tests of others."""
    with launch_chromium() as browser:
        yield browser


@pytest.fixture
def devices(chromium):
    """Fails the test on any console error. A test that expects some clears `devices.errors`."""
    devices = Devices(chromium)
    yield devices
    errors = list(devices.errors)
    devices.close()
    assert errors == []


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    """For the tests that need only a demo of their own, or static files. It never has an owner."""
    with SharedServer(tmp_path_factory.mktemp("shared")) as server:
        yield server
    assert not any("Traceback" in line for line in server.lines), "\n".join(server.lines)


@pytest.fixture
def server(tmp_path):
    """With no account yet. Fails the test if the server printed a traceback."""
    with Server(tmp_path) as server:
        yield server
    assert not any("Traceback" in line for line in server.lines), "\n".join(server.lines)
