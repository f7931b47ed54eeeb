"""What is stored of sessions, of groups and of pupils' work."""

from classroom.sessions.models.groups import Group
from classroom.sessions.models.observations import MAX_NOTE_LENGTH, Observation, StoredDigest, Target
from classroom.sessions.models.sessions import (
    ABANDONED_AFTER,
    ABANDONED_AFTER_HOURS,
    DEFAULT_MINUTES,
    Answer,
    Event,
    GameMet,
    Seat,
    Session,
    Table,
    new_mark,
)
from classroom.sessions.models.versions import MAX_VERSION_NAME_LENGTH, SavedVersion

__all__ = [
    "ABANDONED_AFTER",
    "ABANDONED_AFTER_HOURS",
    "DEFAULT_MINUTES",
    "MAX_NOTE_LENGTH",
    "MAX_VERSION_NAME_LENGTH",
    "Answer",
    "Event",
    "GameMet",
    "Group",
    "Observation",
    "SavedVersion",
    "Seat",
    "Session",
    "StoredDigest",
    "Table",
    "Target",
    "new_mark",
]
