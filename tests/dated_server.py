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


class DatedServer(Server):
    def __init__(self, folder, day, **variables):
        super().__init__(folder, dedo_after(_SHIFTED), **variables)
        self.go_to(day)

    def go_to(self, day):
        """Make it the morning of this ISO day."""
        morning = datetime.fromisoformat(day).replace(hour=9, tzinfo=UTC)
        (self.folder / "next").write_text(str(morning.timestamp() - time.time()))
        (self.folder / "next").replace(self.folder / "ahead")
