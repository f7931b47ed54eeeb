"""Daphne, run inside this process."""

import signal
from collections.abc import Callable
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server, twisted_loop

from classroom.installation.request_bodies import InMemoryFactory

# Twisted's default of 50 is less than one class of tablets opens at once.
BACKLOG = 1024


class _Daphne(Server):  # type: ignore[misc]
    refusal: OSError | None = None

    @property
    def http_factory(self) -> InMemoryFactory:
        return self._factory

    @http_factory.setter
    def http_factory(self, _daphnes_own: object) -> None:
        """Daphne builds its factory as it starts, and has no option for another."""
        self._factory = InMemoryFactory(self)

    def listen_error(self, failure: Any) -> None:
        """Keep the cause, which Daphne would only log."""
        self.refusal = getattr(failure.value, "socketError", None) or OSError(failure.getErrorMessage())
        self.stop()


def run(application: object, host: str, port: int, on_listening: Callable[[int], None]) -> None:
    """Serve until Ctrl-C or SIGTERM. Raises OSError if the port cannot be had."""

    def ready() -> None:
        # Twisted would install these only after we had said that the server is up.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: twisted_loop.call_soon_threadsafe(server.stop))
        on_listening(server.listening_addresses[0][1])

    (endpoint,) = build_endpoint_description_strings(host=host, port=port)
    server = _Daphne(
        application, endpoints=[f"{endpoint}:backlog={BACKLOG}"], signal_handlers=False, ready_callable=ready
    )
    server.run()
    if server.refusal:
        raise server.refusal
