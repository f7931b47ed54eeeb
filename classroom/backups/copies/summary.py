"""What a backup holds, read from the file alone."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice
from typing import IO, Any

import msgspec

from classroom.backups.copies import archive, loading, schema
from classroom.backups.copies.archive import Header
from classroom.backups.locking import keyring
from classroom.backups.locking.keyring import Key
from classroom.teachers.models import Teacher

_NAMED = ("teachers_teacher", "classes_schoolclass", "classes_pupil")
_NOTES = ("evidence_note", "play_sessions_observation", "progress_sighting")
_ANSWERS = "play_sessions_answer"
# They change with no work by a teacher or a pupil.
_PASSING = {
    *("classes_wrongcode", "installation_pendingscrub", "installation_savedbackup"),
    *("evidence_storedsummary", "play_sessions_storeddigest", "teachers_onetimelink"),
}


@dataclass(frozen=True)
class ClassInBackup:
    pk: int
    name: str
    # Their first names, by id.
    pupils: dict[int, str]
    is_demo: bool = False


@dataclass(frozen=True)
class BackupSummary:
    header: Header
    usernames: list[str]
    accounts: set[str]
    # The mark of its `first_account`, which stands for the installation.
    installation: str
    classes: list[ClassInBackup]
    # Those of real classes.
    answers: int
    notes: int

    @property
    def real_classes(self) -> list[ClassInBackup]:
        return [each for each in self.classes if not each.is_demo]


def account_mark(date_joined: datetime) -> str:
    """Return what tells an account from other installations', in every backup and on any computer."""
    return hashlib.sha256(date_joined.astimezone(UTC).isoformat().encode()).hexdigest()[:12]


def first_account() -> Teacher | None:
    """Return the owner or, until there is one, the oldest account."""
    return Teacher.objects.order_by("-is_owner", "pk").first()


def locking_key() -> Key:
    """Return the key for a copy that leaves the computer. It takes seconds after a new password."""
    if (owner := first_account()) is None:
        raise archive.BackupError("Dédo n’a pas encore de compte")
    return keyring.ready_to_lock(account_mark(owner.date_joined), owner.password)


def summarise(file: IO[bytes]) -> BackupSummary:
    """Return what a backup holds. Raises BackupError for a file that `loading.examine` refuses."""
    header = loading.examine(file)
    rows = defaultdict(list)
    for table, row in _rows_of(file, header, _NAMED):
        rows[table].append(row)
    teachers, classes, pupils = (rows[table] for table in _NAMED)
    names = defaultdict[int, dict[int, str]](dict)
    for pupil in pupils:
        names[pupil["school_class_id"]][pupil["id"]] = pupil["first_name"]
    first = min(teachers, key=lambda each: (not each.get("is_owner"), each["id"]), default=None)
    counts = Counter({each.table: each.rows for each in header.tables})
    if invented := {pk for each in classes if each.get("is_demo") for pk in names[each["id"]]}:
        about_pupils = _rows_of(file, header, (_ANSWERS, *_NOTES))
        counts -= Counter(table for table, row in about_pupils if row["pupil_id"] in invented)
    return BackupSummary(
        header,
        [teacher["username"] for teacher in teachers if not teacher.get("is_demo")],
        {account_mark(teacher["date_joined"]) for teacher in teachers},
        account_mark(first["date_joined"]) if first else "",
        [
            ClassInBackup(each["id"], each["name"], names[each["id"]], each.get("is_demo", False))
            for each in classes
        ],
        counts[_ANSWERS],
        sum(counts[table] for table in _NOTES),
    )


def contents_mark(file: IO[bytes]) -> str:
    """Verify a backup, and return a mark that it shares with any other that holds the same work."""
    header, lines = archive.unpack(file)
    digest = hashlib.sha256(repr(header.migrations).encode())
    for contents in header.tables:
        digest.update(contents.table.encode())
        for line in islice(lines, contents.rows):
            if contents.table not in _PASSING:
                digest.update(line)
    _expect_end(lines)
    return digest.hexdigest()


def _expect_end(lines: Iterator[bytes]) -> None:
    if next(lines, None):
        raise archive.Damaged("elle a plus de lignes qu’annoncé")


def _rows_of(
    file: IO[bytes], header: Header, tables: tuple[str, ...]
) -> Iterator[tuple[str, dict[str, Any]]]:
    _header, lines = archive.unpack(file)
    models = schema.tables_after(frozenset(header.migrations))
    for contents in header.tables:
        columns = schema.columns_of(models[contents.table])
        decoder = msgspec.json.Decoder(schema.row_type([columns[name] for name in contents.columns]))
        for line in islice(lines, contents.rows):
            if contents.table in tables:
                row = archive.decode(decoder, line, contents.table)
                yield contents.table, dict(zip(contents.columns, row, strict=True))
