"""The passphrase that stands for the owner's password: a second hash of it, with a salt of its own.

The database's hash is in every plain backup, and whoever had one could open the locked copies with it.
This one is made when the owner types the password, and never leaves the data folder.
"""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from django.conf import settings
from django.contrib.auth.hashers import make_password

from classroom.machine.data_folder import whole_file
from classroom.teachers.models import Teacher

FILE = "copy-passphrases.json"


def passphrase_for(password_hash: str) -> str:
    """Return the passphrase for a stored password.

    Until it is typed here, as just after an upgrade, that is the stored hash: it must open the copies anyway.
    """
    return _read().get(password_hash, password_hash)


def note(password_hash: str, password: str) -> None:
    """Make the passphrase for a stored password, unless it has one."""
    # Signing in must work on a full disk, and the next sign-in tries again.
    with suppress(OSError):
        if password_hash not in (known := _read()):
            known[password_hash] = make_password(password)
            with whole_file(Path(settings.DEDO_DATA, FILE)) as file:
                file.write(msgspec.json.encode(known))


def note_the_owners(teacher: Teacher, password: str, **_signal: Any) -> None:
    """Receive `password_typed`. A colleague's password opens no copy."""
    if teacher.is_owner:
        note(teacher.password, password)


def _read() -> dict[str, str]:
    try:
        return msgspec.json.decode(Path(settings.DEDO_DATA, FILE).read_bytes(), type=dict[str, str])
    except (FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError):
        return {}
