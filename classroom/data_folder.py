"""The folder that holds an installation's database and secret key."""

import os
import secrets
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import platformdirs

KEY_FILE = "secret-key"


def location() -> Path:
    chosen = os.environ.get("DEDO_DATA")
    return Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path("dedo", False)


def secret_key(folder: Path) -> str:
    """The folder's key, or a new one, which lasts only if `prepare` stores it."""
    try:
        stored = (folder / KEY_FILE).read_text()
    except OSError:
        stored = ""
    return stored or secrets.token_urlsafe(48)


def prepare(folder: Path) -> None:
    """Create the folder and its key. Raises OSError or sqlite3.Error if it cannot be written."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()
    with locked(folder):
        key = folder / KEY_FILE
        if not key.exists():
            key.touch(mode=0o600)
        if not key.read_text():
            key.write_text(secret_key(folder))


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Make other Dédo processes wait. SQLite's lock works on every system and dies with its process."""
    with closing(sqlite3.connect(folder / "start.lock", timeout=300)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
