"""The latest sessions, each in a few words."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef

from classroom.classes.models import SchoolClass
from classroom.sessions.models import Session, Table
from games.catalogue import playable

RECENT = 3


@dataclass(frozen=True)
class Summary:
    session: Session
    games: list[str]
    groups: list[str]


def recent_sessions(school_class: SchoolClass) -> list[Summary]:
    """Return the latest sessions in which somebody played."""
    played = Exists(Table.objects.filter(session=OuterRef("pk")).exclude(play=""))
    closed = school_class.sessions.filter(played, trial=False).exclude(pk__in=school_class.sessions.open())
    summaries = []
    for session in closed.order_by("-opened_at")[:RECENT]:
        seats = session.tables.filter(seats__pupil__school_class=session.school_class_id, game__in=playable())
        rows = list(seats.order_by("group_rank", "number").values_list("game", "name"))
        games = dict.fromkeys(playable()[game].about.name for game, _name in rows)
        groups = dict.fromkeys(name for _game, name in rows if name)
        summaries.append(Summary(session, list(games), list(groups)))
    return summaries
