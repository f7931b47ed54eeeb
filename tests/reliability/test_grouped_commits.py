"""Work that shares a commit is answered only after it, and one failure stays its own."""

import asyncio
import threading
from contextlib import suppress

import pytest
from django.db import IntegrityError, transaction

from classroom.sessions.transport.database import in_database, in_next_commit
from classroom.teachers.models import Teacher

pytestmark = pytest.mark.django_db(transaction=True)


async def in_one_group(*works):
    """The database thread is kept busy until they are all waiting."""
    busy, waiting = threading.Event(), threading.Event()
    held = in_database(lambda: (busy.set(), waiting.wait()))
    busy.wait()
    futures = [in_next_commit(order, work) for order, work in works]
    waiting.set()
    await held
    return await asyncio.gather(*futures, return_exceptions=True)


async def test_a_group_works_in_rising_order_and_commits_once():
    happened = []

    def work(name):
        happened.append(name)
        transaction.on_commit(lambda: happened.append("committed"))
        return name

    assert await in_one_group((2, lambda: work("b")), (1, lambda: work("a"))) == ["b", "a"]
    assert happened == ["a", "b", "committed", "committed"]


async def test_a_failure_undoes_its_own_writes_and_no_others():
    def enrol(name):
        return Teacher.objects.create(username=name).username

    def fail():
        enrol("half")
        raise ZeroDivisionError

    first, failure, last = await in_one_group((1, lambda: enrol("a")), (2, fail), (3, lambda: enrol("c")))
    assert (first, type(failure), last) == ("a", ZeroDivisionError, "c")
    assert await in_database(lambda: sorted(Teacher.objects.values_list("username", flat=True))) == ["a", "c"]


async def test_work_that_hides_a_broken_transaction_is_not_answered_as_done():
    told = []

    def enrol_twice():
        transaction.on_commit(lambda: told.append("committed"))
        Teacher.objects.create(username="twice")
        with suppress(IntegrityError):
            Teacher.objects.create(username="twice")

    broken, count = await in_one_group((1, enrol_twice), (2, Teacher.objects.count))
    assert (type(broken), count, told) == (transaction.TransactionManagementError, 0, [])
