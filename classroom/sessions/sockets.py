"""What every websocket shares: it follows topics, and sends a whole snapshot whenever one has news."""

import asyncio
import logging

from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import Error as DatabaseError

from classroom.sessions.room.database import in_database
from classroom.sessions.room.publishing import LOOK_AGAIN, listen, stop_listening

logger = logging.getLogger(__name__)


class SnapshotSocket(AsyncWebsocketConsumer):  # type: ignore[misc]
    channel_name: str
    rest_seconds = 0.05
    """The least time between two snapshots built from the database, so that a burst of news costs one."""

    _topics: tuple[str, ...] = ()
    _outdated = False
    _refreshing: asyncio.Task[None] | None = None

    def snapshot(self) -> str:
        """The frame that shows the present. Called in the database thread."""
        raise NotImplementedError

    async def follow(self, *topics: str) -> None:
        """Listen first, then send the first snapshot, so that no change falls between the two."""
        self._topics = topics
        for topic in topics:
            await listen(topic, self)
        await self.deliver({"text": LOOK_AGAIN})

    async def deliver(self, message: dict[str, str]) -> None:
        if message["text"] != LOOK_AGAIN:
            await self.send(message["text"])
            return
        self._outdated = True
        if self._refreshing is None or self._refreshing.done():
            self._refreshing = asyncio.create_task(self._refresh())

    async def disconnect(self, code: int) -> None:
        if self._refreshing:
            self._refreshing.cancel()
        for topic in self._topics:
            await stop_listening(topic, self)

    async def _refresh(self) -> None:
        while self._outdated:
            self._outdated = False
            try:
                await self.send(await in_database(self.snapshot))
            except DatabaseError as error:
                # The next heartbeat asks again.
                logger.error("A snapshot could not be read: %s", error)
            await asyncio.sleep(self.rest_seconds)
