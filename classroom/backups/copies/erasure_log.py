"""The log of erasures. It names nobody, and is a file beside the database, so no restore undoes it."""

import os
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

FILE = "erasures.jsonl"

_Id = Annotated[int, Meta(ge=0, le=2**53)]


class Erasure(Struct, frozen=True, omit_defaults=True):
    at: Annotated[datetime, Meta(tz=True)]
    # The serial of the last copy begun before it.
    serial: _Id
    # A `summary.account_mark`, since another installation gives the same ids to other children.
    account: str
    pupils: tuple[_Id, ...] = ()
    classes: tuple[_Id, ...] = ()
    # The `Mention.key` of each text from which the name was struck out.
    mentions: tuple[str, ...] = ()
    # Those of the texts that the teacher chose to leave.
    spared: tuple[str, ...] = ()
    # The pupils' passports, by which a class file would bring them back.
    passports: tuple[str, ...] = ()
    # A line that repeats an erasure with this set says that the owner has since chosen to undo it.
    undone: bool = False


def read(*folders: Path) -> list[Erasure]:
    """Return the folders' erasures. A garbled line costs only itself."""
    entries = []
    for folder in folders:
        with suppress(OSError):
            for line in (folder / FILE).read_bytes().splitlines():
                with suppress(msgspec.DecodeError, UnicodeDecodeError):
                    entries.append(msgspec.json.decode(line, type=Erasure))
    return list(dict.fromkeys(entries))


def add(folder: Path, entries: Iterable[Erasure]) -> None:
    """Append to a folder's log the entries that it does not have yet."""
    known = set(read(folder))
    if lines := [msgspec.json.encode(entry) for entry in entries if entry not in known]:
        with (folder / FILE).open("ab") as file:
            # On a new line, even if a power cut left the last one unfinished.
            file.write(b"\n" + b"\n".join(lines))
            file.flush()
            os.fsync(file.fileno())


def standing(entries: list[Erasure]) -> list[Erasure]:
    """Return the erasures that the owner has not undone."""
    undone = {entry.at for entry in entries if entry.undone}
    return [entry for entry in entries if entry.at not in undone]
