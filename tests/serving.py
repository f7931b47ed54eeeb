"""The real `dedo serve` in a subprocess, on a free loopback port, with a data folder of its own."""

import json
import os
import queue
import re
import shutil
import signal
import subprocess
import sys
import threading
import time
import urllib.error
import urllib.request
from pathlib import Path

from tests.empty_database import empty_database

ROOT = Path(__file__).resolve().parent.parent
# A made-up name, since browsers grant localhost powers that a school's plain HTTP lacks.
HOST = "dedo.test"
# How long before a hung process fails its test; nothing waits this long otherwise.
PATIENCE = 120
_LAUNCHER = """
import signal, sys
sys.path.insert(0, {root!r})
from tests.dice import load_the_dice
load_the_dice()
signal.signal(signal.SIGUSR1, lambda *_: load_the_dice())
{prelude}
from classroom.command import main
main()
"""
_CONSOLE = """
import contextlib, io, json, sys
from django.core.management import call_command
from django.db import connections
for line in sys.stdin:
    with contextlib.redirect_stdout(printed := io.StringIO()):
        call_command(*json.loads(line))
    connections.close_all()
    print(json.dumps(printed.getvalue()), flush=True)
"""


def dedo_after(prelude=""):
    """The command line of a `dedo` that runs this code first. Its dice are loaded, and again at SIGUSR1."""
    return (sys.executable, "-c", _LAUNCHER.format(root=str(ROOT), prelude=prelude))


def environment(data, **more):
    """The environment of a user who has set only DEDO_DATA."""
    ours = ("DEDO_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "PYTHONPATH")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return {**kept, "DEDO_DATA": str(data), **more}


def wait_until(holds, patience=PATIENCE):
    """For what gives no sign when it happens."""
    deadline = time.monotonic() + patience
    while not holds():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)


class Server:
    """`with Server(folder) as server:` starts it and stops it. `dedo` is the command line to run.

    Unless it is a `first_start`, a new data folder comes with its tables made.
    """

    def __init__(self, folder, dedo=None, *, first_start=False, **variables):
        self.first_start = first_start
        self.folder = Path(folder)
        self.data = self.folder / "data"
        self.dedo = [str(word) for word in dedo or dedo_after()]
        self.environment = environment(self.data, **{"DEDO_HOSTS": HOST, **variables})
        self.port = 0
        self.process = None
        self.lines = []  # All that it has printed since it last started, errors included.

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()

    @property
    def url(self):
        """For the browsers of tests/browser, which know the made-up name."""
        return f"http://{HOST}:{self.port}"

    @property
    def local_url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def first_run_path(self):
        found = re.search(r"/first-run/\S+", "\n".join(self.lines))
        return found and found[0]

    def make_tables(self):
        """Give a new data folder a migrated database, which spares its first command some five seconds."""
        if not (self.first_start or self.data.exists() or "DATABASE_URL" in self.environment):
            self.data.mkdir(mode=0o700, parents=True)
            shutil.copy(empty_database(), self.data / "dedo.sqlite3")
        return self

    def start(self, arguments=("serve", "--no-browser")):
        """Start it, on the same port and data as before if it has already run."""
        self.make_tables()
        self.lines = []
        self.process = subprocess.Popen(
            [*self.dedo, *arguments, "--host", "127.0.0.1", "--port", str(self.port)],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        ready = queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read, args=[ready], daemon=True)
        self._reader.start()
        try:
            assert ready.get(timeout=PATIENCE), "dedo serve stopped:\n" + "\n".join(self.lines)
        except BaseException:
            self.kill()
            raise
        self.port = int(re.search(r"http://(?:127\.0\.0\.1|localhost):(\d+)", "\n".join(self.lines))[1])
        return self

    def stop(self, with_signal=signal.SIGTERM):
        """Stop it and give its exit status."""
        self.process.send_signal(with_signal)
        status = self.process.wait(PATIENCE)
        self._reader.join(PATIENCE)
        return status

    def kill(self):
        self.stop(signal.SIGKILL)

    def restart(self):
        """As after a crash."""
        self.kill()
        return self.start()

    def run(self, *arguments, check=True):
        """Run another `dedo` command on the same data, and give its CompletedProcess."""
        done = subprocess.run(
            [*self.dedo, *map(str, arguments)],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
            check=False,
        )
        assert not check or done.returncode == 0, done.stderr
        return done

    def copies(self):
        """The routine ones, oldest first."""
        return sorted(self.data.glob("copies/*-automatic.dedo"))

    def get(self, path, headers=None):
        """The response, whatever its status, with `status`, `headers` and `body`."""
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        request = urllib.request.Request(self.local_url + path, headers=headers or {})
        try:
            response = direct.open(request, timeout=PATIENCE)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            response.body = response.read()
        return response

    def _read(self, ready):
        with self.process.stdout as output:
            for line in output:
                self.lines.append(line.rstrip("\n"))
                if str(self.data) in line and "Données" in line:
                    ready.put(True)
        ready.put(False)


class SharedServer(Server):
    """One that many tests use. Their commands run in one process, since starting is most of a command.

    The dice start over with each demo, whichever tests came before.
    """

    _console = None

    def __exit__(self, *error):
        if self._console:
            self._console.communicate(timeout=PATIENCE)
        super().__exit__(*error)

    def run(self, *arguments):
        if arguments[0] == "demo":
            self.process.send_signal(signal.SIGUSR1)
        if not self._console:
            self._console = subprocess.Popen(
                [*self.dedo, "shell", "-v0", "-c", _CONSOLE],
                cwd=self.folder,
                env=self.environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                encoding="utf-8",
            )
        print(json.dumps([*map(str, arguments)]), file=self._console.stdin, flush=True)
        if not (printed := self._console.stdout.readline()):
            self._console = None
            raise AssertionError(f"dedo {arguments[0]} failed: see the captured errors.")
        return subprocess.CompletedProcess(arguments, 0, json.loads(printed))
