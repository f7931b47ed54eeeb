"""The log of withdrawn access. It is a file beside the database and on the drive, so no restore undoes it.

Each entry is known by a mark, which tells nothing of the account, tablet, pupil or password behind it.
"""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import msgspec
from django.conf import settings
from filelock import FileLock
from msgspec import Struct
from msgspec.structs import replace

from classroom.classes.models.records import next_revision
from classroom.machine.data_folder import whole_file

FILE = "withdrawals.json"


class Entry(Struct, frozen=True, omit_defaults=True):
    """A withdrawal of access. As for a pupil's records, the later revision wins."""

    # False once the teacher has given back what was withdrawn.
    stands: bool = True
    # The mark of the account that inherited a class.
    heir: str = ""
    # The stored form of an account's present password. It never leaves the data folder.
    password: str = ""
    # 0 for an entry that is about to be added as the latest.
    revision: int = 0


def mark(*parts: object) -> str:
    """Return a hash of the parts, by which the log knows an entry."""
    texts = (it.astimezone(UTC).isoformat() if isinstance(it, datetime) else str(it) for it in parts)
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:24]


def read(*folders: Path) -> dict[str, Entry]:
    """Return the latest entry for each mark. A missing or garbled log adds nothing."""
    entries: dict[str, Entry] = {}
    for folder in folders:
        with suppress(OSError, msgspec.DecodeError, UnicodeDecodeError):
            found = msgspec.json.decode((folder / FILE).read_bytes(), type=dict[str, Entry])
            entries |= _later(found, entries)
    return entries


def add(entries: Mapping[str, Entry]) -> None:
    """Put in the data folder's log those of the entries that are later than its own."""
    folder = Path(settings.DEDO_DATA)
    if not entries:
        return
    with FileLock(folder / "withdrawals.lock", 60):
        known = read(folder)
        last = {key: known[key].revision if key in known else 0 for key in entries}
        dated = {
            key: replace(it, revision=it.revision or next_revision(last[key])) for key, it in entries.items()
        }
        if later := _later(dated, known):
            _write(folder, known | later)


def share_with(place: Path, *others: Path) -> None:
    """Learn what a drive's folders know, and give one of them the whole log. Raises OSError."""
    add(read(place, *others))
    public = {key: entry for key, entry in read(settings.DEDO_DATA).items() if not entry.password}
    if public != read(place):
        _write(place, public, private=False)


def _later(entries: Mapping[str, Entry], than: Mapping[str, Entry]) -> dict[str, Entry]:
    return {key: it for key, it in entries.items() if key not in than or it.revision > than[key].revision}


def _write(folder: Path, entries: Mapping[str, Entry], *, private: bool = True) -> None:
    with whole_file(folder / FILE, private=private) as file:
        file.write(msgspec.json.encode(entries))
