"""The one way to tell websockets of a change that is committed: in this process, and through Redis."""

import asyncio
from collections.abc import Iterable
from typing import Protocol

from asgiref.sync import async_to_sync
from django.conf import settings
from django.db import transaction

from classroom.sessions.room.bridge import Bridge, send_to_others

LOOK_AGAIN = ""
"""Published in place of a snapshot, it has each listener build its own from the database."""
SEATS_CHANGED = "seats"
"""The same, but a tablet that has a seat may ignore it: it is told on its own topic if it is concerned."""


class Listener(Protocol):
    async def deliver(self, text: str) -> None: ...


def tablet_topic(tablet_id: int) -> str:
    """Carries that tablet's snapshots."""
    return f"tablet.{tablet_id}"


def class_topic(class_id: int) -> str:
    """Says that a class's session, seats or tablets have changed."""
    return f"class.{class_id}"


def play_topic(class_id: int) -> str:
    """Says that one of a class's tables has played, for the teacher's pages."""
    return f"play.{class_id}"


class _Audience:
    """This process's listeners. Channels' in-memory layer is no use here: it drops what overflows."""

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.listeners: dict[str, set[Listener]] = {}
        self.bridge = Bridge(self.deliver, LOOK_AGAIN) if settings.REDIS_URL else None

    async def deliver(self, topic: str, text: str) -> None:
        for listener in tuple(self.listeners.get(topic, ())):
            await listener.deliver(text)


_latest: _Audience | None = None


def _audience() -> _Audience:
    global _latest  # noqa: PLW0603
    if _latest is None or _latest.loop is not asyncio.get_running_loop():
        _latest = _Audience()
    return _latest


async def listen(topic: str, listener: Listener) -> None:
    audience = _audience()
    audience.listeners.setdefault(topic, set()).add(listener)
    if audience.bridge:
        await audience.bridge.follow(topic)


def stop_listening(topic: str, listener: Listener) -> None:
    audience = _audience()
    listeners = audience.listeners.get(topic, set())
    listeners.discard(listener)
    if not listeners:
        audience.listeners.pop(topic, None)
        if audience.bridge:
            audience.bridge.drop(topic)


async def publish(messages: Iterable[tuple[str, str]]) -> None:
    """Each message is a topic and a text. It never waits for Redis."""
    audience = _audience()
    for topic, text in messages:
        await audience.deliver(topic, text)
        if audience.bridge:
            audience.bridge.forward(topic, text)


def announce(class_id: int) -> None:
    """From synchronous code: once the transaction commits, have all of a class's screens look again."""
    _on_commit([(class_topic(class_id), LOOK_AGAIN)])


def announce_seats(class_ids: Iterable[int], tablet_ids: Iterable[int]) -> None:
    """As `announce`, sparing the tablets that are seated at other tables than these tablets'."""
    _on_commit(
        [(tablet_topic(each), LOOK_AGAIN) for each in tablet_ids]
        + [(class_topic(each), SEATS_CHANGED) for each in class_ids]
    )


def _on_commit(messages: list[tuple[str, str]]) -> None:
    def tell() -> None:
        if _latest and _latest.loop.is_running():
            asyncio.run_coroutine_threadsafe(publish(messages), _latest.loop)
        elif settings.REDIS_URL:
            async_to_sync(send_to_others)(messages)

    transaction.on_commit(tell, robust=True)
