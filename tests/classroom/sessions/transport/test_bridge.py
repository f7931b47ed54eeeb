"""What comes from other processes goes on coming after a failure."""

import asyncio

from channels.layers import InMemoryChannelLayer

from classroom.sessions.transport import bridge
from tests.serving import PATIENCE


class FailingOnce(InMemoryChannelLayer):
    failed = False

    async def receive(self, channel):
        if not self.failed:
            self.failed = True
            raise ConnectionError
        return await super().receive(channel)


async def test_it_outlives_a_failure_of_the_layer_of_a_listener_and_a_strange_message(monkeypatch):
    layer, heard = FailingOnce(), asyncio.Queue()
    monkeypatch.setattr(bridge, "get_channel_layer", lambda: layer)
    monkeypatch.setattr(bridge, "RETRY_SECONDS", 0)

    async def deliver(notices):
        for _topic, text in notices:
            heard.put_nowait(1 / int(text))

    before = asyncio.all_tasks()
    await bridge.Bridge(deliver, lambda _group: []).follow("class.1")
    await layer.group_send("class.1", {"type": "strange"})
    for text in "01":
        await bridge.send_to_others("class.1", [("class.1", text)])
    assert await asyncio.wait_for(heard.get(), PATIENCE) == 1
    for task in asyncio.all_tasks() - before:
        task.cancel()
