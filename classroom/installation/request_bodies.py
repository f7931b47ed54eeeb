"""Keeping the body of a request in memory. Twisted would write a class list over 100 kB to a file."""

from io import BytesIO
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from django.conf import settings


class _Request(WebRequest):  # type: ignore[misc]
    received = 0

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        self.content = BytesIO()

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self.received += len(data)
        if self.received <= settings.MAX_REQUEST_BYTES:
            self.content.write(data)
        else:
            # The rest is dropped. This header, which a chunked request lacks, gets it refused.
            self.requestHeaders.setRawHeaders("Content-Length", [str(self.received)])


class InMemoryFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, address: object) -> Any:  # noqa: N802
        protocol = super().buildProtocol(address)
        protocol.requestFactory = _Request
        return protocol
