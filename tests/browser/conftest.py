"""A real server and a real browser. Tests here never use the ORM: they ask `server.run(...)`."""

import pytest

from tests.browsing import Devices, launch_chromium
from tests.serving import Server


@pytest.fixture(scope="module")
def chromium():
    """For one module only, since Playwright's event loop would break the ORM and async tests of others."""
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


@pytest.fixture
def server(tmp_path):
    """With no account yet. Fails the test if the server printed a traceback."""
    with Server(tmp_path) as server:
        yield server
    assert not any("Traceback" in line for line in server.lines), "\n".join(server.lines)
