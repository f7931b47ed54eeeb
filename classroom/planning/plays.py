"""What pupils really played, read from their sessions and from the answers that adults noted."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.utils import timezone

from classroom.classes.models import Pupil
from classroom.evidence.models import Answer
from classroom.planning.models import Activity
from classroom.planning.needs import morning_of
from classroom.sessions.models import Seat, Table
from games.counting.levels import OBSERVED
from games.counting.skills import CORE_SKILLS
from games.version import Version


@dataclass(frozen=True)
class Play:
    """Some pupils at one game, or one skill, on one day."""

    day: date
    place: str
    pupils: frozenset[int]
    game: str
    skill: str = ""
    version: Version | None = None
    """None for noted answers, which name only their game."""
    name: str = ""
    held_by: int | None = None
    """The class whose session it was, if its game still exists."""
    missed: bool = False
    """Planned earlier this week, and not done. The rest of the week stands, but nothing was learned."""

    @classmethod
    def of(cls, activity: Activity, *, missed: bool = False) -> "Play":
        """Return an activity that has a day, as played by those present."""
        assert activity.day
        present = frozenset(pupil.pk for pupil in activity.present)
        return cls(
            activity.day,
            activity.place,
            present,
            activity.game,
            activity.skill,
            activity.version,
            activity.name,
            missed=missed,
        )

    def shows(self, activity: Activity) -> bool:
        """Tell whether it shows that an activity took place. An adult's questions may stand for a bilan."""
        if activity.kind == "bilan" and not self.game:
            ids = [pupil.pk for pupil in activity.present]
            return self.day == activity.day and self.skill in CORE_SKILLS and bool(ids) and self.involves(ids)
        is_alike = self.game == activity.game and (self.game or self.skill == activity.skill != "")
        return (
            bool(is_alike)
            and self.day == activity.day
            and any(it.pk in self.pupils for it in activity.pupils)
        )

    def involves(self, pupil_ids: Collection[int]) -> bool:
        """Tell whether at least half of these pupils took part."""
        return 2 * len(self.pupils.intersection(pupil_ids)) >= len(pupil_ids)


def plays_since(first: date, pupils: Collection[Pupil]) -> list[Play]:
    """Return what these pupils played on tablets, or had answers noted in, from a day on."""
    players: dict[tuple[Any, ...], set[int]] = defaultdict(set)
    seats = Seat.objects.filter(
        pupil__in=pupils, played=True, table__session__opened_at__gte=morning_of(first)
    )
    columns = ("session__opened_at", "session__school_class", "game", "preset", "options", "need_skill")
    tables = Table.objects.filter(pk__in=seats.values("table")).values_list(
        "pk", "name", *columns, named=True
    )
    versions: dict[str, Version | None] = {}
    kinds = {}
    for it in tables:
        if (named := f"{it.game} {it.preset} {it.options}") not in versions:
            versions[named] = Version.stored_in(it)
        day = timezone.localdate(it.session__opened_at)
        held_by = it.session__school_class if versions[named] else None
        kinds[it.pk] = (day, "tablets", it.game, it.need_skill, versions[named], it.name, held_by)
    for table, pupil in seats.filter(table__in=kinds).order_by("pk").values_list("table", "pupil"):
        players[kinds[table]].add(pupil)
    noted = Answer.objects.filter(pupil__in=pupils, kind=OBSERVED, time__gte=morning_of(first))
    for time, game, skill, pupil in noted.order_by("time").values_list("time", "game", "skill", "pupil"):
        players[timezone.localdate(time), "teacher", game, skill].add(pupil)
    return [Play(day, place, frozenset(ids), *rest) for (day, place, *rest), ids in players.items()]
