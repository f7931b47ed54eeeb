"""Locking bytes with a passphrase, as `age --passphrase` does."""

import subprocess
import sys
from pathlib import Path

from classroom.backups.locking import scrypt_process

MAGIC = b"age-encryption.org/v1\n"


class WrongPassphrase(Exception):
    """The passphrase is not the one that locked the file."""


class DamagedFile(Exception):
    """The file was cut short or changed, or was not locked with a passphrase."""


def is_locked(start: bytes) -> bool:
    """Return whether these are the first bytes of an age file."""
    return start.startswith(MAGIC)


def lock(content: bytes, passphrase: str) -> bytes:
    """Return an age file. It takes a second or two, so call it outside any transaction."""
    return _run("lock", passphrase, content)


def unlock(locked: bytes, passphrase: str) -> bytes:
    """Return what `lock` was given. Raises WrongPassphrase, DamagedFile, or OSError if memory is short."""
    return _run("unlock", passphrase, locked)


def _run(action: str, passphrase: str, content: bytes) -> bytes:
    status, output = _in_another_process(action, passphrase.encode().hex().encode() + b"\n" + content)
    if status == scrypt_process.WRONG:
        raise WrongPassphrase
    if status == scrypt_process.DAMAGED:
        raise DamagedFile
    if status:
        raise OSError("l’ordinateur manque de mémoire, fermez d’autres programmes")
    return output


def _in_another_process(action: str, request: bytes) -> tuple[int, bytes]:
    """Run `scrypt_process`. pyrage holds Python's lock during scrypt, which here would stop every table."""
    done = subprocess.run(
        [sys.executable, "-P", Path(scrypt_process.__file__), action],
        input=request,
        capture_output=True,
        check=False,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    return done.returncode, done.stdout
