"""What falls due with time. There is no timer: it is done before each command, and on a page load."""

import time
from typing import Any

from classroom.backups.class_files import waiting
from classroom.backups.copies import copies, withdrawn
from classroom.backups.copies.erased import log_waiting_erasures
from classroom.backups.erasure.scrubbing import scrub

EVERY_SECONDS = 3600

_done_at = time.time()


def run_upkeep() -> None:
    """Finish erasures, and delete the copies and waiting files whose time has come."""
    log_waiting_erasures()
    withdrawn.note_screens()
    copies.expire()
    waiting.expire()
    scrub()


def run_upkeep_if_due(**_signal: Any) -> None:
    """Run the upkeep on `request_started`, hourly by the wall clock, which goes on while a laptop sleeps."""
    global _done_at  # noqa: PLW0603
    if abs(time.time() - _done_at) >= EVERY_SECONDS:
        _done_at = time.time()
        run_upkeep()
