"""What goes wrong with a laptop's disk, done to a test's own files."""

import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest

from tests.serving import dedo_after

PAGE = 4096


def zero_a_page(database, table):
    """The table's first leaf, once the log is in the file."""
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
    with database.open("r+b") as file:
        while True:
            file.seek((page - 1) * PAGE)
            content = file.read(PAGE)
            if content[0] != 5:  # Not an interior page, whose first cell starts with its first child.
                break
            cell = int.from_bytes(content[12:14])
            page = int.from_bytes(content[cell : cell + 4])
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))


def truncate(database):
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with database.open("r+b") as file:
        file.truncate(database.stat().st_size // 2)


class SmallDisk:
    """A tmpfs that only commands started with `inside` can see. The test itself reaches it at `seen`."""

    def __init__(self, holder, folder):
        self.inside = ("nsenter", "--target", str(holder.pid), "--user", "--mount", "--preserve-credentials")
        self.dedo = (*self.inside, *dedo_after())
        self.folder = folder
        self.seen = Path(f"/proc/{holder.pid}/root{folder}")

    def fill(self):
        with suppress(OSError), (self.seen / "film").open("ab", buffering=0) as film:
            while film.write(bytes(2**20)):
                pass

    def free(self):
        (self.seen / "film").unlink()

    def protect(self):
        subprocess.run([*self.inside, "mount", "-o", "remount,bind,ro", self.folder], check=True)


@contextmanager
def small_disk(folder, megabytes=90):
    if not (shutil.which("unshare") and shutil.which("nsenter")):
        pytest.skip("needs Linux's mount namespaces")
    folder.mkdir()
    script = f'mount -t tmpfs -o size={megabytes}m tmpfs "$0" && echo mounted && exec cat'
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if not holder.stdout.readline():
            pytest.skip("needs Linux's mount namespaces")
        yield SmallDisk(holder, folder)
