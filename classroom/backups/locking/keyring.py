"""The keys that open this installation's locked copies. The first one locks new copies.

They are in a file, since they are needed when the database is gone, and must be in no backup.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from django.conf import settings
from filelock import FileLock
from msgspec import Struct
from msgspec.structs import replace
from pyrage import IdentityError
from pyrage.x25519 import Identity, Recipient

from classroom.backups.locking import key_files, typed_password, words
from classroom.machine.data_folder import whole_file

FILE = "copy-keys.json"


class Key(Struct, frozen=True):
    identity: str
    words: str
    # A `summary.account_mark` of the installation whose copies it locks.
    account: str = ""
    # Whether the teacher has said that the words are printed.
    is_printed: bool = False
    # Its key files, made once since each takes seconds, then the second's stored password and its passphrase.
    by_words: bytes = b""
    by_password: bytes = b""
    password_hash: str = ""
    passphrase: str = ""

    @property
    def opener(self) -> Identity:
        return Identity.from_str(self.identity)

    @property
    def recipient(self) -> Recipient:
        return self.opener.to_public()

    @property
    def files(self) -> dict[str, bytes]:
        """Return its key files by name. Another key's have other names, so none is ever overwritten."""
        stem = f"cle-{str(self.recipient)[-6:]}"
        return {f"{stem}.age": self.by_words, f"{stem}.json": self.by_password}


def keys() -> list[Key]:
    """Return the keys, or none if their file is missing or garbled. Raises OSError if it is out of reach."""
    try:
        found = msgspec.json.decode(_path().read_bytes(), type=list[Key])
        return [key for key in found if key.opener]
    except (FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError, IdentityError):
        return []


def current(account: str) -> Key:
    """Return the key that locks new copies, which is made if there is none."""
    with _editing() as ring:
        if not ring or not ring[0].account:
            ring.insert(0, Key(str(Identity.generate()), words.draw(), account))
        return ring[0]


def ready_to_lock(account: str, password_hash: str) -> Key:
    """Return the current key, with key files that the words and the owner's present password open."""
    current(account)
    with _editing() as ring:
        key = ring[0]
        if not key.by_words:
            key = replace(key, by_words=key_files.by_words(key.identity, key.words))
        if key.passphrase != (secret := typed_password.passphrase_for(password_hash)):
            locked = key_files.by_password(key.identity, key.words, password_hash, secret)
            key = replace(key, by_password=locked, password_hash=password_hash, passphrase=secret)
        ring[0] = key
        return key


def note_printed() -> None:
    with _editing() as ring:
        ring[:1] = [replace(key, is_printed=True) for key in ring[:1]]


def add(opened: key_files.Secrets) -> None:
    """Keep a key that the teacher has opened, so that its copies need no more typing here."""
    with _editing() as ring:
        if all(key.identity != opened.identity for key in ring):
            # Whoever has typed the words has them on paper.
            printed = not opened.password_hash
            ring.append(Key(opened.identity, opened.words, "", printed, password_hash=opened.password_hash))


def take_over(identity: str, account: str) -> Key | None:
    """Lock with this key from now on, and return it, unless the installation's own is already in use."""
    with _editing() as ring:
        if ring[0].account == account and (ring[0].by_words or ring[0].identity == identity):
            return None
        key = next(replace(each, account=account) for each in ring if each.identity == identity)
        ring[:] = [key, *(each for each in ring if each.identity != identity)]
        return key


@contextmanager
def _editing() -> Iterator[list[Key]]:
    with FileLock(_path().with_suffix(".lock"), 300):
        before = keys()
        yield (ring := list(before))
        if ring != before:
            with whole_file(_path()) as file:
                file.write(msgspec.json.encode(ring))


def _path() -> Path:
    return Path(settings.DEDO_DATA, FILE)
