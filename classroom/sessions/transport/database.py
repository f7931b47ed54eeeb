"""The thread in which websockets use the database. It keeps its connection, and groups commits.

Waiting for the disk costs more than a move does. So the moves that arrive during one commit share the
next, and none of them is answered, nor shown to anyone, before it.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from functools import cache, partial
from operator import attrgetter
from queue import SimpleQueue
from threading import Thread, local
from typing import Any, NamedTuple, ParamSpec, TypeVar

from channels.db import database_sync_to_async
from django.db import Error, OperationalError, connections
from django.db.backends.base.base import BaseDatabaseWrapper

P = ParamSpec("P")
T = TypeVar("T")

# A lock is waited for twice, and a tablet gives its socket up after five seconds of silence.
LOCK_PATIENCE_MS = 1500
LARGEST_GROUP = 64
SIDE_THREADS = 4

_SET_PATIENCE = {
    "sqlite": f"PRAGMA busy_timeout = {LOCK_PATIENCE_MS}",
    "postgresql": f"SET lock_timeout = {LOCK_PATIENCE_MS}",
}
_BEGIN = {"sqlite": "BEGIN IMMEDIATE", "postgresql": "BEGIN"}

_thread = local()


class _Job(NamedTuple):
    work: Callable[[], Any]
    future: asyncio.Future[Any]
    order: float | None


_Outcome = tuple[asyncio.Future[Any], Any, Exception | None]


def in_database(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> asyncio.Future[T]:
    """Run work in the database thread, outside any transaction, and again if the connection was lost."""
    return _submit(partial(work, *args, **kwargs), None)


def in_next_commit(order: float, work: Callable[[], T]) -> asyncio.Future[T]:
    """Run work in the next shared commit, and resolve after it. The work may be undone and done again.

    A group works by rising `order`, the id of the class whose room it locks, so two processes never deadlock.
    """
    return _submit(work, order)


def ignoring_errors(work: asyncio.Future[T]) -> asyncio.Future[T]:
    """Return the future, marked so that nobody has to look at its failure."""
    work.add_done_callback(asyncio.Future.exception)
    return work


async def in_side_thread(work: Callable[[], T]) -> T:
    """Run long work in another thread, with its own connection, so that no move waits for it."""
    done: T = await database_sync_to_async(work, thread_sensitive=False, executor=_side_threads())()
    return done


def own_connection() -> BaseDatabaseWrapper:
    """Return this thread's connection. The database thread keeps its own at hand: Django's search is slow."""
    return getattr(_thread, "connection", None) or connections["default"]


@cache
def _side_threads() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(SIDE_THREADS, "side")


def _submit(work: Callable[[], T], order: float | None) -> asyncio.Future[T]:
    future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
    _queue().put(_Job(work, future, order))
    return future


@cache
def _queue() -> SimpleQueue[_Job]:
    queue: SimpleQueue[_Job] = SimpleQueue()
    Thread(target=_serve, args=[queue], name="database", daemon=True).start()
    return queue


def _serve(queue: SimpleQueue[_Job]) -> None:
    _thread.connection = own_connection()
    while True:
        jobs = [queue.get()]
        while len(jobs) < LARGEST_GROUP and not queue.empty():
            jobs.append(queue.get())
        if group := sorted((job for job in jobs if job.order is not None), key=attrgetter("order")):
            _answer(_together(group))
        for job in jobs:
            if job.order is None:
                _answer([_alone(job)])


def _together(group: list[_Job]) -> list[_Outcome]:
    """Commit a group of jobs. If that fails each is tried alone, so that one table's fault stays its own."""
    try:
        return _commit(group)
    except Exception:
        _recover()
    outcomes: list[_Outcome] = []
    for job in group:
        try:
            outcomes += _commit([job])
        except OperationalError as error:
            # Locked, full or out of reach: the others would each wait to learn the same.
            _recover()
            return outcomes + [(left.future, None, error) for left in group[len(outcomes) :]]
        except Exception as error:
            _recover()
            outcomes.append((job.future, None, error))
    return outcomes


def _commit(group: list[_Job]) -> list[_Outcome]:
    """Run jobs in one transaction, given straight to the driver: `atomic` costs a twentieth of a move."""
    database = _connected()
    try:
        with database.wrap_database_errors:
            database.connection.execute(_BEGIN[database.vendor])
            outcomes = _as_if_atomic(database, group)
            database.connection.commit()
    except Exception:
        try:
            database.rollback()
        except Error:
            database.close()
        raise
    database.run_and_clear_commit_hooks()
    return outcomes


def _as_if_atomic(database: BaseDatabaseWrapper, group: list[_Job]) -> list[_Outcome]:
    """Run jobs with Django told of the transaction, so that their own `atomic` and `on_commit` work."""
    database.in_atomic_block, database.autocommit = True, False
    try:
        outcomes: list[_Outcome] = [(job.future, job.work(), None) for job in group]
        database.validate_no_broken_transaction()
    finally:
        database.in_atomic_block, database.autocommit = False, True
    return outcomes


def _alone(job: _Job, *, again: bool = True) -> _Outcome:
    try:
        _connected()
        # In a context of its own, or one teacher's language would stay on for the next.
        return job.future, Context().run(job.work), None
    except Error as error:
        return _alone(job, again=False) if _recover() and again else (job.future, None, error)
    except Exception as error:
        return job.future, None, error


def _connected() -> BaseDatabaseWrapper:
    database = own_connection()
    if database.connection is None:
        with database.cursor() as cursor:
            cursor.execute(_SET_PATIENCE[database.vendor])
    return database


def _recover() -> bool:
    """Close a lost connection, and return whether it was lost. On a full disk SQLite cannot open another."""
    database = own_connection()
    lost = database.connection is not None and not database.is_usable()
    if lost:
        database.close()
    return lost


def _answer(outcomes: list[_Outcome]) -> None:
    by_loop = defaultdict(list)
    for outcome in outcomes:
        by_loop[outcome[0].get_loop()].append(outcome)
    for loop, its_outcomes in by_loop.items():
        if not loop.is_closed():
            loop.call_soon_threadsafe(_settle, its_outcomes)


def _settle(outcomes: list[_Outcome]) -> None:
    for future, result, error in outcomes:
        if future.cancelled():
            continue
        if error:
            future.set_exception(error)
        else:
            future.set_result(result)
