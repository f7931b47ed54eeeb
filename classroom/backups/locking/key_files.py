"""The files that travel with locked copies: their key, locked by the recovery words and by the password."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Annotated

import msgspec
from django.contrib.auth.hashers import get_hasher, identify_hasher
from msgspec import Meta, Struct

from classroom.backups.locking import passphrase, words

NAME = re.compile(r"cle-\w{6}\.(age|json)")
LARGEST_BYTES = 4096
_USUAL_ALGORITHM = "pbkdf2_sha256"
_SECRETS = re.compile(rb"# ([a-z ]+)\n(AGE-SECRET-KEY-1\w+)\n(?:# (\S+)\n)?")


class Secrets(Struct, frozen=True):
    """What a key file holds."""

    identity: str
    words: str
    # The owner's stored password, if the password is what opened the file.
    password_hash: str = ""


class _ByPassword(Struct, frozen=True, omit_defaults=True):
    """An age file whose passphrase is a hash of the password, and how Django works that out again."""

    locked: bytes
    salt: Annotated[bytes, Meta(min_length=1)]
    iterations: Annotated[int, Meta(ge=0, le=50_000_000)] = 0
    # Empty for the usual one, whose name would look like a hash left in clear.
    algorithm: str = ""


def by_words(identity: str, recovery_words: str) -> bytes:
    """Return an identity file locked by the words, which `age --identity` takes as it is."""
    return passphrase.lock(_identity_file(identity, recovery_words), recovery_words)


def by_password(identity: str, recovery_words: str, password_hash: str, secret: str) -> bytes:
    """Return the same identity locked by `secret`, or nothing for an account that has no password.

    The stored password goes with it, since a copy may be older than the password that opens it.
    """
    try:
        parts = identify_hasher(secret).decode(secret)
    except ValueError:
        return b""
    locked = passphrase.lock(
        _identity_file(identity, recovery_words) + f"# {password_hash}\n".encode(), secret
    )
    algorithm = "" if parts["algorithm"] == _USUAL_ALGORITHM else parts["algorithm"]
    recipe = _ByPassword(locked, parts["salt"].encode(), parts.get("iterations", 0), algorithm)
    return msgspec.json.encode(recipe)


def opened_by(typed: str, files: Mapping[str, bytes]) -> Iterator[Secrets]:
    """Yield what each file holds that these words, or this password, open. Each try takes seconds."""
    with suppress(words.NotTheWords):
        recovery_words = words.read(typed)
        for content in (files[name] for name in files if name.endswith(".age")):
            yield from _open(content, recovery_words)
    for content in (files[name] for name in files if name.endswith(".json")):
        try:
            recipe = msgspec.json.decode(content, type=_ByPassword)
            cost = {"iterations": recipe.iterations} if recipe.iterations else {}
            hasher = get_hasher(recipe.algorithm or _USUAL_ALGORITHM)
            secret = hasher.encode(typed, recipe.salt.decode(), **cost)
        except (msgspec.DecodeError, ValueError, TypeError):
            continue
        yield from _open(recipe.locked, secret)


def _identity_file(identity: str, recovery_words: str) -> bytes:
    """Return an identity file that has the words too, so that a printed sheet holds on a new computer."""
    return f"# {recovery_words}\n{identity}\n".encode()


def _open(locked: bytes, secret: str) -> Iterator[Secrets]:
    with suppress(passphrase.WrongPassphrase, passphrase.DamagedFile):
        if found := _SECRETS.fullmatch(passphrase.unlock(locked, secret)):
            yield Secrets(found[2].decode(), found[1].decode(), (found[3] or b"").decode())
