"""Putting a backup's rows in place of those of a database that has the same migrations."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import IO

import msgspec
from django.db import DataError, IntegrityError, OperationalError, connection, transaction
from django.db.models import Model

from classroom.backups.copies import archive, schema
from classroom.backups.copies.archive import BackupError, Contents, Damaged, Header, Newer

ROWS_AT_ONCE = 200
LOCK_TRIES = 40


def examine(file: IO[bytes]) -> Header:
    """Return a backup's header. Raises BackupError unless it is whole, and of a known release."""
    archive.verify(file)
    header, _lines = archive.unpack(file)
    migrations = frozenset(header.migrations)
    if unknown := migrations - schema.known_migrations():
        raise Newer(repr(".".join(min(unknown))[:80]))
    if not migrations or set(schema.in_order(migrations)) != migrations:
        raise Damaged("il lui manque des migrations")
    expected = [
        (name, sorted(schema.columns_of(model))) for name, model in schema.tables_after(migrations).items()
    ]
    if sorted((each.table, sorted(each.columns)) for each in header.tables) != expected:
        raise Damaged("ses tables ne sont pas celles de sa version")
    return header


@contextmanager
def locked_against_writes() -> Iterator[None]:
    """Open a transaction during which others can read, but not write. On SQLite, any of ours is one."""
    with transaction.atomic():
        if connection.vendor == "postgresql":
            _lock_every_table()
        yield


def load(file: IO[bytes]) -> None:
    """Replace every row by the backup's, within `locked_against_writes`.

    No id is given out again afterwards: a page or a socket may still name it.
    """
    header, lines = archive.unpack(file)
    tables = schema.tables_after(frozenset(header.migrations))
    try:
        for contents in header.tables:
            _fill(tables[contents.table], contents, lines)
        if next(lines, None):
            raise Damaged("elle a plus de lignes qu’annoncé")
        connection.check_constraints(list(tables))
    except (IntegrityError, DataError, OverflowError) as error:
        cause = str(error).partition("\n")[0]
        raise BackupError(f"la base de données refuse le contenu de cette sauvegarde ({cause})") from error
    if connection.vendor == "postgresql":
        for model in tables.values():
            _advance_sequence(model)


def retire_ids(model: type[Model], last: int) -> None:
    """Keep new rows from getting an id up to `last`, though this database never gave it out."""
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            _advance_sequence(model, last)
        else:
            cursor.execute("UPDATE sqlite_sequence SET seq = max(seq, %s) WHERE name = %s", [last, table])
            if not cursor.rowcount:
                cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, last])


def _fill(model: type[Model], contents: Contents, lines: Iterator[bytes]) -> None:
    """Replace a table's rows in plain SQL, since saving a model would date its `auto_now` fields anew."""
    database = transaction.get_connection()
    quote = database.ops.quote_name
    columns = [schema.columns_of(model)[name] for name in contents.columns]
    decoder = msgspec.json.Decoder(schema.row_type(columns))
    names, blanks = ", ".join(map(quote, contents.columns)), ", ".join(["%s"] * len(columns))

    def values(line: bytes) -> list[object]:
        row = archive.decode(decoder, line, contents.table)
        return [column.get_db_prep_save(value, database) for column, value in zip(columns, row, strict=True)]

    with database.cursor() as cursor:
        cursor.execute(f"DELETE FROM {quote(contents.table)}")
        missing = contents.rows
        while batch := [values(line) for line in islice(lines, min(missing, ROWS_AT_ONCE))]:
            cursor.executemany(f"INSERT INTO {quote(contents.table)} ({names}) VALUES ({blanks})", batch)
            missing -= len(batch)
    if missing:
        raise Damaged("elle a moins de lignes qu’annoncé")


def _lock_every_table() -> None:
    """Give way, and try again, sooner than PostgreSQL would end a deadlock by failing a child's move."""
    tables = ", ".join(map(connection.ops.quote_name, schema.tables_after(schema.applied_migrations())))
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL lock_timeout = '400ms'")
        for _try in range(LOCK_TRIES):
            with suppress(OperationalError), transaction.atomic():
                cursor.execute(f"LOCK TABLE {tables} IN EXCLUSIVE MODE")
                return
    raise BackupError("la base de données est occupée par un autre programme")


def _advance_sequence(model: type[Model], at_least: int = 0) -> None:
    """Move PostgreSQL's next id past the table's last. Django's own reset would also move it back."""
    if key := model._meta.auto_field:
        table, column = connection.ops.quote_name(model._meta.db_table), str(key.column)
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT setval(name, greatest(nextval(name), %s, "
                f"(SELECT max({connection.ops.quote_name(column)}) FROM {table}))) "
                "FROM pg_get_serial_sequence(%s, %s) AS name",
                [at_least, table, column],
            )
