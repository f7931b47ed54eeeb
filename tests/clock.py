"""A clock that a test moves on, for everything that runs in its own process."""

import time
from datetime import UTC, datetime

from django.utils import timezone

from classroom.classes.models import Tablet


class Clock:
    """It stands still in between, so that a slow machine meets no deadline."""

    def __init__(self, monkeypatch):
        self.now = float(int(time.time()) + 1)
        monkeypatch.setattr(time, "time", lambda: self.now)
        monkeypatch.setattr(timezone, "now", lambda: datetime.fromtimestamp(self.now, UTC))

    def advance(self, seconds):
        """Tablets that are connected stay so."""
        self.now += seconds
        Tablet.objects.exclude(socket="").update(seen_at=timezone.now())
