"""The package that `scripts/test_windows` built, and a new Wine prefix for each test."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.browsing import Devices, launch_chromium
from tests.windows.wine import Wine

collect_ignore_glob = [] if "WINDOWS_PACKAGE" in os.environ else ["test_*"]


@pytest.fixture(scope="session")
def built():
    return Path(os.environ["WINDOWS_PACKAGE"])


@pytest.fixture(scope="session")
def display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def wine(tmp_path, display):
    prefix = Wine(tmp_path, display)
    yield prefix
    prefix.stop()


@pytest.fixture
def devices():
    with launch_chromium() as chromium:
        opened = Devices(chromium)
        yield opened
        opened.close()
