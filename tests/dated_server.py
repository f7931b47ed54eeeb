"""The real server, on a day that the test chooses and moves on."""

import time
from datetime import UTC, datetime

from tests.serving import Server, dedo_after

# Its clock runs as usual, ahead of the real one by the seconds written in a file.
_SHIFTED = """
import datetime, pathlib, time
from django.utils import timezone

real, ahead = time.time, pathlib.Path("ahead").resolve().read_text
time.time = lambda: real() + float(ahead())
timezone.now = lambda: datetime.datetime.fromtimestamp(time.time(), datetime.UTC)
"""


def morning_of(day):
    return datetime.fromisoformat(day).replace(hour=9, tzinfo=UTC).timestamp()


class DatedServer(Server):
    def __init__(self, folder, day, **variables):
        super().__init__(folder, dedo_after(_SHIFTED), **variables)
        self.go_to(day)

    def go_to(self, day):
        """Make it the morning of this ISO day."""
        (self.folder / "next").write_text(str(morning_of(day) - time.time()))
        (self.folder / "next").replace(self.folder / "ahead")
