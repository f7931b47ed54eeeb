"""Whether the database can be trusted. Nothing here creates it or changes what it holds."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection

from classroom.backups.copies import archive, copies, copy_files, external_drive, locked
from classroom.machine import disk
from classroom.teachers.models import Teacher

# Every page, or every index against its table too.
Depth = Literal["pages", "indexes"]
CORRUPT = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}

_ACCOUNTS = Teacher._meta.db_table


@dataclass(frozen=True)
class DatabaseTrouble:
    kind: Literal["damaged", "emptied", "full", "replacing"]
    detail: str = ""

    @property
    def needs_a_copy(self) -> bool:
        """Return whether only a copy mends it. The other troubles pass by themselves."""
        return self.kind in {"damaged", "emptied"}

    def for_a_terminal(self) -> str:
        name = settings.DATABASES[DEFAULT_DB_ALIAS]["NAME"]
        if self.kind == "full":
            return f"Le disque de {settings.DEDO_DATA} est plein : libérez de la place."
        if self.kind == "replacing":
            return f"Une autre commande restaure la base de données {name}."
        state = f"est abîmée ({self.detail})"
        if self.kind == "emptied":
            state = f"est vide ou a disparu, alors que {copies.folder()} en garde des copies"
        return f"La base de données {name} {state}. La page de Dédo, ou « dedo restore », la remet en état."


def database_file() -> Path | None:
    """Return SQLite's file, or None on PostgreSQL."""
    database = settings.DATABASES[DEFAULT_DB_ALIAS]
    return Path(str(database["NAME"])) if str(database["ENGINE"]).endswith("sqlite3") else None


def is_absent() -> bool:
    """Whether Dédo has never run on it."""
    if file := database_file():
        return not file.is_file() or not file.stat().st_size
    return not connection.introspection.table_names()


def examine(depth: Depth) -> DatabaseTrouble | None:
    """Return the database's trouble, if it has one.

    Raises sqlite3.Error or DatabaseError if it is locked or out of reach, which says nothing of its state.
    """
    file = database_file()
    if is_absent():
        in_use = False
    elif file is None:
        in_use = _ACCOUNTS in connection.introspection.table_names() and Teacher.objects.exists()
    else:
        try:
            with closing(sqlite3.connect(file, timeout=20)) as database:
                if fault := _fault_in(database, depth):
                    return DatabaseTrouble("damaged", fault)
                in_use = _has_accounts(database)
        except UnicodeDecodeError:
            return DatabaseTrouble("damaged", "schema")
        except sqlite3.Error as error:
            if disk.sqlite_code(error) in CORRUPT or str(error) == "unsupported file format":
                return DatabaseTrouble("damaged", " ".join(str(error).split()))
            raise
    return DatabaseTrouble("emptied") if not in_use and _copies_have_accounts() else None


def _has_accounts(database: sqlite3.Connection) -> bool:
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [_ACCOUNTS]).fetchall():
        return False
    return bool(database.execute(f"SELECT 1 FROM {_ACCOUNTS} LIMIT 1").fetchall())


def _fault_in(database: sqlite3.Connection, depth: Depth) -> str:
    check = "integrity_check" if depth == "indexes" else "quick_check"
    ((verdict,),) = database.execute(f"PRAGMA {check}(1)").fetchall()
    if verdict != "ok":
        return str(verdict).splitlines()[-1]
    # SQLite's checks pass a zeroed page that ends a long text.
    texts = database.execute(
        "SELECT own.name, field.name FROM sqlite_master own, pragma_table_info(own.name) field "
        "WHERE own.type = 'table' AND lower(field.type) = 'text'"
    )
    for table, column in texts.fetchall():
        zeroed = f"""SELECT 1 FROM "{table}" WHERE substr(CAST("{column}" AS BLOB), -1) = x'00' LIMIT 1"""
        if database.execute(zeroed).fetchall():
            return f"zeros in {table}.{column}"
    return ""


def _copies_have_accounts() -> bool:
    for copy in copy_files.backups_in(copies.folder(), *external_drive.within_reach()):
        if copy.is_good():
            with locked.opened(copy.path) as file:
                header, _lines = archive.unpack(file)
            if any(each.table == _ACCOUNTS and each.rows for each in header.tables):
                return True
    return False
