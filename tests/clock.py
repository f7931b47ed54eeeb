"""A clock that a test moves on, for everything that runs in its own process."""

import time
from datetime import UTC, datetime

from django.utils import timezone

from classroom.classes.models import Tablet
from tests.dated_server import morning_of


def run_from(day, monkeypatch):
    """Let time run as usual, from the morning of this ISO day."""
    real, ahead = time.time, morning_of(day) - time.time()
    _tell_time(lambda: real() + ahead, monkeypatch)


def _tell_time(now, monkeypatch):
    monkeypatch.setattr(time, "time", now)
    monkeypatch.setattr(timezone, "now", lambda: datetime.fromtimestamp(now(), UTC))


class Clock:
    """It stands still in between, so that a slow machine meets no deadline."""

    def __init__(self, monkeypatch):
        self.now = float(int(time.time()) + 1)
        _tell_time(lambda: self.now, monkeypatch)

    def go_to(self, day):
        self.now = morning_of(day)

    def advance(self, seconds):
        """Tablets that are connected stay so."""
        self.now += seconds
        Tablet.objects.exclude(socket="").update(seen_at=timezone.now())
