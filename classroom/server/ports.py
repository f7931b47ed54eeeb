"""The port of `--port auto`. Paired tablets keep it in their icon, so it must not wander."""

import socket
from contextlib import suppress
from pathlib import Path

FILE = "port"
USUAL = 8000
_TRIED = 200


def choose(folder: Path, usual: int = USUAL) -> int:
    """Return the port first used or, on a day when that is busy, the next that is free."""
    file = folder / FILE
    known = None
    with suppress(OSError, ValueError):
        known = int(file.read_text(encoding="ascii"))
    first = known if known and 0 < known < 65536 - _TRIED else usual
    port = next((each for each in range(first, first + _TRIED) if _is_free(each)), first)
    if first != known:
        with suppress(OSError):
            file.write_text(str(port), encoding="ascii")
    return port


def _is_free(port: int) -> bool:
    """Whether the port is free both on loopback and on every address, which Windows tells apart."""
    try:
        for host in ("", "127.0.0.1"):
            with socket.socket() as probe:
                # As the server does, or a port that it used a minute ago would seem busy.
                if not hasattr(socket, "SO_EXCLUSIVEADDRUSE"):
                    probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind((host, port))
    except OSError:
        return False
    return True
