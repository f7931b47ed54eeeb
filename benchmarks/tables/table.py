"""Four tablets, whichever server they speak to."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from random import Random
from time import perf_counter

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed
from websockets.typing import Origin

SEATS = range(4)
PATIENCE_SECONDS = 60


async def open_socket(port: int, path: str, **headers: str) -> ClientConnection:
    return await connect(
        f"ws://127.0.0.1:{port}{path}",
        origin=Origin(f"http://127.0.0.1:{port}"),
        additional_headers=headers,
        proxy=None,
        compression=None,
        ping_interval=None,
        open_timeout=PATIENCE_SECONDS,
    )


class Table(ABC):
    moves_in_a_game = 1
    """Roughly. A table first plays some of them, so that tables are not all at the same point."""

    def __init__(self, number: int, paths: list[str]) -> None:
        self.number = number
        self.rng = Random(number)
        self.sockets: list[ClientConnection] = []
        self.frames = self.frame_bytes = 0
        self._paths = paths
        self._readers: list[asyncio.Task[None]] = []
        self._news = asyncio.Event()

    @abstractmethod
    async def heard(self, seat: int, text: bytes) -> None: ...

    @abstractmethod
    async def move(self) -> float:
        """Change the table, and give the seconds until every tablet that is to see the change has."""

    async def open(self, port: int) -> None:
        for seat, path in enumerate(self._paths):
            self.sockets.append(await open_socket(port, path))
            self._readers.append(asyncio.create_task(self._read(seat)))

    def close(self) -> None:
        for socket in self.sockets:
            socket.transport.abort()

    async def until(self, holds: Callable[[], bool]) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not holds():
                self._news.clear()
                await self._news.wait()

    async def timed(self, seat: int, message: bytes, seen: Callable[[], bool]) -> float:
        began = perf_counter()
        await self.sockets[seat].send(message, text=True)
        await self.until(seen)
        return perf_counter() - began

    async def _read(self, seat: int) -> None:
        with suppress(ConnectionClosed):
            while True:
                text = await self.sockets[seat].recv(decode=False)
                self.frames += 1
                self.frame_bytes += len(text)
                await self.heard(seat, text)
                self._news.set()
