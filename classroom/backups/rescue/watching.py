"""What a server does by itself: it makes the copies, and stops using a database that it cannot trust."""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from django.conf import settings
from django.db import DatabaseError, IntegrityError, connections

from classroom.backups.copies import copies, restoring, routine
from classroom.backups.copies.candidate import Candidate
from classroom.backups.copies.resuming import resume_copies
from classroom.backups.data_setup import migrate, unusable_message
from classroom.backups.erasure.scrubbing import scrub
from classroom.backups.rescue import diagnosis, rebuilding
from classroom.backups.rescue.diagnosis import DatabaseTrouble, Depth
from classroom.backups.rescue.open_connections import OpenConnections
from classroom.backups.rescue.rebuilding import Rebuilt
from classroom.classes.first_run import first_run_path
from classroom.machine import data_folder, disk
from classroom.web.guards import Application, AsgiMessage, Receive, Send, refuse_websocket

POLL_SECONDS = 1
TENDING_SECONDS = 60

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Recovery:
    """How the last trouble ended, for the page that follows."""

    way_back: str
    made_at: datetime | None = None
    rebuilt: Rebuilt | None = None


class Watch(logging.Handler):
    """The server's watch over its database. It also reads the log, where threads report its errors."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.trouble: DatabaseTrouble | None = None
        self.recovery: Recovery | None = None
        self._connections = OpenConnections()
        self._deciding = threading.RLock()
        self._copying = threading.RLock()
        self._suspicious = False
        self._copy_now = threading.Event()
        self._file: int | None = None
        self._drop_websockets: Callable[[], None] | None = None

    def open(self) -> None:
        """Examine and migrate the database, before listening. What no page can mend ends the process."""
        try:
            self._open()
        except (OSError, sqlite3.Error, DatabaseError) as error:
            raise SystemExit(unusable_message(error)) from error

    def start(self, drop_websockets: Callable[[], None]) -> None:
        self._drop_websockets = drop_websockets
        logging.getLogger().addHandler(self)
        for work, pause in ((self._poll, self._sleep), (self._look_after_copies, self._rest)):
            threading.Thread(target=_for_ever, args=[work, pause], daemon=True).start()

    def guarding(self, application: Application) -> Application:
        async def guarded(scope: AsgiMessage, receive: Receive, send: Send) -> None:
            refused = self.trouble and scope["type"] == "websocket"
            await (refuse_websocket if refused else application)(scope, receive, send)

        return guarded

    def copy(self) -> bool:
        """Make a routine copy now, here and on the drive. Return whether one holds everything."""
        with self._copying:
            # Asking a database that has gone would create an empty one.
            if self.trouble or (diagnosis.is_absent() and self._check("pages")):
                return False
            done = routine.confirm_unchanged()
            if not done:
                # Garbled data must not push good copies out.
                if self._check("indexes"):
                    return False
                done = routine.copy_if_changed()
                if not done and self._check("indexes"):
                    return False
            if done and diagnosis.database_file() and copies.kept():
                disk.set_reserve_aside()
            routine.thin_and_update_drive(TENDING_SECONDS)
            return done

    def make_last_copy(self) -> None:
        """Make the last copy, once the server has stopped listening."""
        try:
            self.copy()
        finally:
            # It is never released, so no other copy is begun and cut short.
            self._copying.acquire()
            connections.close_all()

    def after_failure(self, error: BaseException | None) -> bool:
        """Whether a page has failed because of a trouble."""
        if not self.trouble and _may_be_damage(error):
            self._check("indexes")
        return self.trouble is not None

    def emit(self, record: logging.LogRecord) -> None:
        told = [*(record.args or ()), record.exc_info and record.exc_info[1]]
        if any(isinstance(each, Exception) and disk.sqlite_code(each) in diagnosis.CORRUPT for each in told):
            self._suspicious = True

    def rescue(self, candidate: Candidate | None, *, erase_again: bool = True) -> None:
        """Put a backup, or else nothing, in place of the database. A second call does nothing."""
        with self._deciding:
            if not (self.trouble and self.trouble.needs_a_copy):
                return
            rebuilt = None
            if file := diagnosis.database_file():
                self._connections.let_go()
                rebuilt = (
                    rebuilding.rebuild(file, candidate, erase_again=erase_again, salvaging=True)
                    if candidate
                    else rebuilding.set_aside(file)
                )
            elif candidate:
                migrate(settings.DEDO_DATA)
                with candidate.open() as backup:
                    header = candidate.summary.header
                    restoring.restore(backup, header, candidate.erased_since, erase_again=erase_again)
            if candidate:
                resume_copies(candidate)
            self._open(candidate.summary.header.made_at if candidate else None, rebuilt)

    def _open(self, made_at: datetime | None = None, rebuilt: Rebuilt | None = None) -> None:
        disk.use_reserve_if_full()
        try:
            data_folder.prepare(settings.DEDO_DATA)
            disk.expect_room(disk.FULL_BYTES // 2)
            rebuilding.finish_swap(diagnosis.database_file())
            self._connections.allow()
            self._file = _identity()
            found = diagnosis.examine("pages")
            if not found:
                migrate(settings.DEDO_DATA)
                self._file = _identity()
                if self.trouble:
                    self.recovery = Recovery(first_run_path() or "/", made_at, rebuilt)
        except (OSError, sqlite3.Error, DatabaseError) as error:
            if not disk.is_for_want_of_room(error):
                raise
            found = DatabaseTrouble("full")
        self.trouble = found
        if found:
            self._connections.let_go()
        else:
            routine.attempts.tried_at = None
            self._copy_now.set()

    def _check(self, depth: Depth) -> bool:
        """Whether there is a trouble. Only a server has any."""
        if self._drop_websockets and not self.trouble:
            before = self.recovery
            try:
                found = diagnosis.examine(depth)
            except (OSError, sqlite3.Error, DatabaseError):
                return False
            if found and self.recovery is before:
                self._stop(found)
        return self.trouble is not None

    def _stop(self, trouble: DatabaseTrouble) -> None:
        """Stop using the database. Its file is let go of at the next poll, once the failed page has ended."""
        self.trouble = trouble
        print(trouble.for_a_terminal(), flush=True)
        if self._drop_websockets:
            self._drop_websockets()

    def _poll(self) -> None:
        disk.use_reserve_if_full()
        with self._deciding:
            replacing = rebuilding.is_being_replaced()
            changed = _identity() != self._file
            if not self.trouble and (replacing or changed):
                self._stop(DatabaseTrouble("replacing"))
            if self.trouble:
                self._connections.let_go()
                waiting = not self.trouble.needs_a_copy or not diagnosis.database_file()
                if not replacing and (changed or waiting):
                    self._open()
        if routine.is_asked():
            self._copy_now.set()
        if self._suspicious:
            self._suspicious = False
            self._check("indexes")

    def _look_after_copies(self) -> None:
        if not self.trouble and routine.is_due():
            self.copy()
            # The copy's reading may have put off an erasure's scrubbing.
            if not self.trouble:
                scrub()
        elif not self.trouble:
            with self._copying:
                routine.thin_and_update_drive()

    def _sleep(self) -> None:
        time.sleep(POLL_SECONDS)

    def _rest(self) -> None:
        self._copy_now.wait(TENDING_SECONDS)
        self._copy_now.clear()


def _for_ever(work: Callable[[], None], pause: Callable[[], None]) -> None:
    failing = False
    while True:
        pause()
        try:
            work()
        except (Exception, SystemExit):
            if not failing:
                logger.exception("The watch over the database failed. It goes on trying.")
            failing = True
        else:
            failing = False
        finally:
            connections.close_all()


def _identity() -> int | None:
    """Return a number that changes when the file is deleted, emptied or replaced."""
    file = diagnosis.database_file()
    return None if file is None or diagnosis.is_absent() else file.stat().st_ino


def _may_be_damage(error: BaseException | None) -> bool:
    """Return whether an error is worth examining the database for. An emptied one has "no such table"."""
    passing = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR}
    if isinstance(error, IntegrityError) or disk.sqlite_code(error) in passing:
        return False
    return isinstance(error, DatabaseError | sqlite3.Error | ValueError)


watch = Watch()
