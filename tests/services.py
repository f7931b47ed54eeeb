"""PostgreSQL and Redis, each started on a free loopback port with a folder of its own."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import pytest

from tests.serving import PATIENCE, wait_until


def program(name):
    """Debian keeps PostgreSQL's programs off the PATH. Without one a test is skipped, except in CI."""
    folders = [os.environ["PATH"], *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin")))]
    found = shutil.which(name, path=os.pathsep.join(folders))
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return found


class Service:
    user = None

    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="dedo-service-"))
        try:
            self.prepare()
            self.start()
        except BaseException:
            shutil.rmtree(self.folder)
            raise
        return self

    def __exit__(self, *error):
        self.crash()
        shutil.rmtree(self.folder)

    def prepare(self):
        pass

    def start(self):
        log = self.folder / "log"
        with log.open("w") as output:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, user=self.user, stdout=output, stderr=output
            )
        wait_until(lambda: self.ready in log.read_text() or self.process.poll() is not None)
        assert self.process.poll() is None, log.read_text()

    def crash(self):
        """Stop it with no time to save anything."""
        self.process.send_signal(self.fatal_signal)
        self.process.wait(PATIENCE)


class Redis(Service):
    ready = "Ready to accept connections"
    fatal_signal = signal.SIGKILL

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def command(self):
        return [program("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class Postgres(Service):
    ready = "ready to accept connections"
    fatal_signal = signal.SIGQUIT
    # It refuses to run as root.
    user = "nobody" if os.getuid() == 0 else None
    _databases = count()

    def prepare(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        options = ["--username=dedo", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"]
        command = [program("initdb"), *options, "data"]
        subprocess.run(command, cwd=self.folder, user=self.user, stdout=subprocess.DEVNULL, check=True)

    def command(self):
        return [program("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]

    def new_database(self):
        """The address of an empty database."""
        name = f"dedo{next(self._databases)}"
        command = [program("createdb"), "-h", "127.0.0.1", "-p", str(self.port), "-U", "dedo", name]
        subprocess.run(command, check=True)
        return f"postgres://dedo@127.0.0.1:{self.port}/{name}"
