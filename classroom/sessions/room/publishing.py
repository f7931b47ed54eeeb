"""The one way to tell websockets of a change that is committed: in this process, or through Redis."""

from collections.abc import Iterable
from functools import partial
from typing import Protocol

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction

LOOK_AGAIN = ""
"""Published in place of a snapshot, it has each listener build its own from the database."""


class Listener(Protocol):
    channel_name: str

    async def deliver(self, message: dict[str, str]) -> None: ...


_listeners: dict[str, set[Listener]] = {}


def tablet_topic(tablet_id: int) -> str:
    """Carries that tablet's snapshots."""
    return f"tablet.{tablet_id}"


def class_topic(class_id: int) -> str:
    """Says that a class's session, seats or tablets have changed."""
    return f"class.{class_id}"


def play_topic(class_id: int) -> str:
    """Says that one of a class's tables has played, for the teacher's pages."""
    return f"play.{class_id}"


async def listen(topic: str, listener: Listener) -> None:
    if settings.REDIS_URL:
        await get_channel_layer().group_add(topic, listener.channel_name)
    else:
        _listeners.setdefault(topic, set()).add(listener)


async def stop_listening(topic: str, listener: Listener) -> None:
    if settings.REDIS_URL:
        await get_channel_layer().group_discard(topic, listener.channel_name)
    elif topic in _listeners:
        _listeners[topic].discard(listener)
        if not _listeners[topic]:
            del _listeners[topic]


async def publish(messages: Iterable[tuple[str, str]]) -> None:
    """Each message is a topic and a text. The in-memory layer is bypassed: it drops what overflows."""
    for topic, text in messages:
        message = {"type": "deliver", "text": text}
        if settings.REDIS_URL:
            await get_channel_layer().group_send(topic, message)
        else:
            for listener in tuple(_listeners.get(topic, ())):
                await listener.deliver(message)


def announce(class_id: int) -> None:
    """From synchronous code: once the transaction commits, have all of a class's screens look again."""
    transaction.on_commit(partial(async_to_sync(publish), [(class_topic(class_id), LOOK_AGAIN)]), robust=True)
