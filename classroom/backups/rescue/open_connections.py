"""A server's connections to its SQLite file, which must all be closed before the file is replaced."""

import asyncio
import threading
import time
from contextlib import ExitStack
from typing import Any
from weakref import WeakSet

from django.conf import settings
from django.db import OperationalError, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from filelock import ReadWriteLock

from classroom.backups.rescue.diagnosis import database_file
from classroom.backups.rescue.rebuilding import SERVING
from classroom.sessions.transport.database import in_database

PATIENCE_SECONDS = 20


class OpenConnections:
    def __init__(self) -> None:
        self._made = WeakSet[BaseDatabaseWrapper]()
        self._counting = threading.Lock()
        self._claim = ExitStack()
        self._allowed = False

    def allow(self) -> None:
        """Allow connections, and let other processes know that the file is in use."""
        if database_file() and not self._allowed:
            serving = ReadWriteLock(settings.DEDO_DATA / SERVING, 300, is_singleton=False)
            # Unlike releasing it, closing it is open to any thread.
            self._claim.callback(serving.close)
            serving.acquire_read()
            connection_created.connect(self._count)
            self._allowed = True

    def let_go(self) -> None:
        """Close the connections, and refuse new ones until `allow`. Pages under way close their own."""
        if not self._allowed:
            return
        self._allowed = False
        connections.close_all()
        asyncio.run(_close_the_tablets_connection())
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._any_is_open() and time.monotonic() < deadline:
            time.sleep(0.02)
        self._claim.close()

    def _any_is_open(self) -> bool:
        with self._counting:
            return any(each.connection is not None for each in self._made)

    def _count(self, connection: BaseDatabaseWrapper, **_signal: Any) -> None:
        if str(connection.settings_dict["NAME"]) == str(database_file()):
            with self._counting:
                self._made.add(connection)
            if not self._allowed:
                connection.close()
                raise OperationalError("the database is closed until it is restored")


async def _close_the_tablets_connection() -> None:
    # If it had none, it is refused one, which is as good.
    await asyncio.gather(in_database(connections.close_all), return_exceptions=True)
