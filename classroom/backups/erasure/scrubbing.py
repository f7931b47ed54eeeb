"""Removing from the database's files what deleted rows leave behind: free pages, the log, statistics."""

import logging
import time

from django.db import DatabaseError, connection
from django.db.backends.utils import CursorWrapper

from classroom.backups.models import PendingScrub
from classroom.sessions.models import Session

# Rewriting a PostgreSQL table stops all play that uses it, so a larger one only has its space freed.
LARGEST_REWRITTEN_BYTES = 64 * 2**20
PATIENCE_SECONDS = 2
# Up to this size, scrubbing keeps a move waiting for a fraction of a second.
LARGEST_DURING_PLAY_BYTES = 24 * 2**20

logger = logging.getLogger(__name__)


def scrub() -> bool:
    """Whether nothing is left to scrub. Play, a reader or a full disk puts it off to the next call."""
    try:
        pending = list(PendingScrub.objects.values_list("pk", flat=True))
        if pending:
            with connection.cursor() as cursor:
                if _size(cursor) > LARGEST_DURING_PLAY_BYTES and Session.objects.open().exists():
                    return False
                if not (_scrub_postgresql if connection.vendor == "postgresql" else _scrub_sqlite)(cursor):
                    return False
            PendingScrub.objects.filter(pk__in=pending).delete()
    except DatabaseError as error:
        logger.error("Erased data could not be scrubbed from the database's files yet: %s", error)
        return False
    return True


def _size(cursor: CursorWrapper) -> int:
    if connection.vendor == "postgresql":
        cursor.execute("SELECT pg_database_size(current_database())")
    else:
        cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
    return int(cursor.fetchone()[0])


def _scrub_sqlite(cursor: CursorWrapper) -> bool:
    """Rewrite the file. `secure_delete` would miss a page's stale copies of rows that have moved."""
    # A reader who would keep the log from being emptied afterwards is found before the long part.
    if not _empty_the_log(cursor):
        return False
    cursor.execute("VACUUM")
    return _empty_the_log(cursor)


def _empty_the_log(cursor: CursorWrapper) -> bool:
    cursor.execute("PRAGMA busy_timeout")
    (usual,) = cursor.fetchone()
    # Writers wait for as long as the checkpoint waits for a reader.
    cursor.execute(f"PRAGMA busy_timeout = {PATIENCE_SECONDS * 1000}")
    try:
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        busy, _log, _moved = cursor.fetchone()
    finally:
        cursor.execute(f"PRAGMA busy_timeout = {usual}")
    return not busy


def _scrub_postgresql(cursor: CursorWrapper) -> bool:
    """Rewrite the tables and their statistics, which quote names. A plain VACUUM leaves the bytes."""
    if not _outlast_transactions(cursor):
        return False
    cursor.execute(f"SET lock_timeout = '{PATIENCE_SECONDS}s'")
    try:
        for table in map(connection.ops.quote_name, connection.introspection.django_table_names(True)):
            cursor.execute("SELECT pg_total_relation_size(%s) <= %s", [table, LARGEST_REWRITTEN_BYTES])
            cursor.execute(f"VACUUM (FULL {cursor.fetchone()[0]}, ANALYZE) {table}")
            _forget_statistics_if_empty(cursor, table)
        if not _outlast_transactions(cursor):
            return False
        cursor.execute("VACUUM FULL pg_statistic")
    finally:
        cursor.execute("RESET lock_timeout")
    return True


def _forget_statistics_if_empty(cursor: CursorWrapper, table: str) -> None:
    """Drop an empty table's statistics, which ANALYZE keeps, by giving each column its own type again."""
    cursor.execute(
        "SELECT quote_ident(attname), format_type(atttypid, atttypmod) FROM pg_attribute "
        "WHERE attrelid = %s::regclass AND attcollation <> 0 AND NOT attisdropped "
        f"AND NOT EXISTS (SELECT FROM {table})",
        [table],
    )
    for column, kind in cursor.fetchall():
        cursor.execute(f"ALTER TABLE {table} ALTER COLUMN {column} TYPE {kind}")


def _outlast_transactions(cursor: CursorWrapper) -> bool:
    """Wait for those now open to end: VACUUM keeps every row that one of them could still see."""
    cursor.execute("SELECT clock_timestamp()")
    (start,) = cursor.fetchone()
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() "
            "AND backend_type = 'client backend' AND pid <> pg_backend_pid() AND xact_start < %s",
            [start],
        )
        if cursor.fetchone() is None:
            return True
        time.sleep(0.02)
    return False
