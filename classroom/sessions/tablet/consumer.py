"""A tablet's websocket."""

import logging
import time
from contextlib import suppress

import msgspec
from django.db import Error as DatabaseError

from classroom.classes.tablets import find_tablet
from classroom.sessions import presence
from classroom.sessions.room import snapshots
from classroom.sessions.room.database import in_database
from classroom.sessions.room.publishing import LOOK_AGAIN, class_topic, play_topic, publish, tablet_topic
from classroom.sessions.room.snapshots import frame
from classroom.sessions.sockets import SnapshotSocket
from classroom.sessions.tablet.handling import handle
from classroom.sessions.tablet.messages import Refusal, decoder

logger = logging.getLogger(__name__)


class TabletSocket(SnapshotSocket):
    tablet_id = 0
    class_id = 0
    noted_at = 0.0

    async def connect(self) -> None:
        tablet = await in_database(find_tablet, self.scope["url_route"]["kwargs"]["token"])
        if tablet is None:
            # Accepted, since a browser cannot tell a refusal from a network that drops websockets.
            await self.accept()
            await self.send(await in_database(self.snapshot))
            await self.close()
            return
        self.tablet_id, self.class_id = tablet.pk, tablet.school_class_id
        await self.accept()
        await self._note_seen()
        await self.follow(tablet_topic(self.tablet_id), class_topic(self.class_id))
        await publish([(play_topic(self.class_id), LOOK_AGAIN)])

    async def disconnect(self, code: int) -> None:
        await super().disconnect(code)
        if self.tablet_id:
            with suppress(DatabaseError):
                await in_database(presence.note_gone, self.tablet_id, self.channel_name)
            await publish([(play_topic(self.class_id), LOOK_AGAIN)])

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            message = decoder.decode(text_data or "")
        except (msgspec.DecodeError, RecursionError):
            await self.send(frame(Refusal("malformed")))
            return
        if time.monotonic() - self.noted_at > presence.NOTED_EVERY_SECONDS:
            await self._note_seen()
        try:
            reaction = await in_database(handle, self.tablet_id, message)
        except DatabaseError as error:
            logger.error("A move could not be stored: %s", error)
            await self.send(frame(Refusal("storage")))
            return
        for reply in reaction.replies:
            await self.send(reply)
        await publish(reaction.published)

    def snapshot(self) -> str:
        return frame(snapshots.for_tablet(self.tablet_id))

    async def _note_seen(self) -> None:
        self.noted_at = time.monotonic()
        with suppress(DatabaseError):
            await in_database(presence.note_seen, self.tablet_id, self.channel_name)
