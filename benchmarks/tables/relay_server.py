"""Channels as its tutorial leaves it, under Daphne: each message goes to its table, and nothing is stored."""

from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from daphne.server import Server
from django.conf import settings


class Relay(AsyncWebsocketConsumer):  # type: ignore[misc]
    async def connect(self) -> None:
        self.table = self.scope["path"].strip("/")
        await self.channel_layer.group_add(self.table, self.channel_name)
        await self.accept()

    async def receive(self, text_data: str) -> None:
        await self.channel_layer.group_send(self.table, {"type": "relayed", "text": text_data})

    async def relayed(self, message: dict[str, Any]) -> None:
        await self.send(message["text"])


if __name__ == "__main__":
    settings.configure(CHANNEL_LAYERS={"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}})
    server: Server = Server(
        Relay.as_asgi(),
        endpoints=["tcp:port=0:interface=127.0.0.1:backlog=1024"],
        ready_callable=lambda: print("{}:{}".format(*server.listening_addresses[0]), flush=True),
    )
    server.run()
