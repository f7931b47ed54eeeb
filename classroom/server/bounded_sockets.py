"""Daphne's websockets, with a bound on what one browser can cost, and a shorter way to the network.

Twisted queues what is written without limit, and sends it a turn of the event loop later, which takes two
system calls more than sending it. Here a frame goes straight to the socket. If the socket is full, further
messages are dropped until it has drained; the application then hears `websocket.drained`, and sends a whole
snapshot. Daphne queues what it reads without limit too, so a browser that floods is read more slowly.
"""

import socket
from typing import Any

from daphne.server import twisted_loop
from daphne.ws_protocol import ConnectionDeny, WebSocketFactory, WebSocketProtocol

MAX_MESSAGE_BYTES = 64 * 1024
MAX_SOCKETS = 5000
UNSENT_BYTES = 64 * 1024
# Past that many unanswered messages, reading stops for as long as they take at this pace.
UNANSWERED = 32
READ_A_SECOND = 2000

_TEXT, _BINARY = 1, 2


class _Socket(WebSocketProtocol):  # type: ignore[misc]
    stalled = False
    failByDrop = False  # noqa: N815 (a message that is too large is told so, by the code 1009)

    def onConnect(self, request: object) -> Any:  # noqa: N802
        if self.factory.getConnectionCount() > MAX_SOCKETS:
            self.server = self.factory.server_class
            self.server.protocol_connected(self)
            raise ConnectionDeny(ConnectionDeny.SERVICE_UNAVAILABLE, "Too many websockets")
        return super().onConnect(request)

    def onOpen(self) -> None:  # noqa: N802
        """Shrink the system's buffer, which would otherwise hold megabytes of outdated snapshots."""
        self.transport.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, UNSENT_BYTES)
        super().onOpen()

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        super().dataReceived(data)
        if self.state == self.STATE_OPEN:
            self._pace_reading()

    def serverSend(self, content: str | bytes, binary: bool = False) -> None:  # noqa: N802
        """Send a message of any size. Daphne's own method holds it to the limit on what is received."""
        if self.state == self.STATE_OPEN and not self.stalled:
            payload = content.encode() if isinstance(content, str) else content
            self.sendFrame(_BINARY if binary else _TEXT, payload)

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:  # noqa: N802
        """Write straight to the socket. If it is full, stall until Twisted has sent the rest."""
        if not self.stalled:
            sent = self.transport.writeSomeData(data)
            # Otherwise the connection is lost, which reading will find out.
            if not isinstance(sent, int) or sent == len(data):
                return
            data = data[sent:]
            # At first, the producer is the HTTP channel that the connection began as.
            self.transport.unregisterProducer()
            self.transport.registerProducer(self, streaming=False)
            self.transport.pauseProducing()
            self.stalled = True
        self.transport.write(data)

    def resumeProducing(self) -> None:  # noqa: N802
        """Twisted has sent all that it was holding."""
        if self.stalled:
            self.stalled = False
            self.transport.unregisterProducer()
            if self.state == self.STATE_OPEN:
                self.application_queue.put_nowait({"type": "websocket.drained"})
            self._read_on()

    def stopProducing(self) -> None:  # noqa: N802
        """The connection is lost, which `onClose` deals with."""

    def _pace_reading(self) -> None:
        unanswered = self.application_queue.qsize()
        if unanswered > UNANSWERED:
            self.transport.pauseProducing()
            twisted_loop.call_later(unanswered / READ_A_SECOND, self._read_on)

    def _read_on(self) -> None:
        if self.state != self.STATE_CLOSED and not self.stalled:
            self.transport.resumeProducing()
            self._pace_reading()


class BoundedFactory(WebSocketFactory):  # type: ignore[misc]
    protocol = _Socket
