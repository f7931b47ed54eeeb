"""How much paper a week may still take, and how many tokens a day, estimated for each proposal."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from functools import lru_cache, reduce
from math import ceil
from operator import or_

from classroom.catalogue.printing.booklet import Booklet
from classroom.catalogue.printing.pieces import HEIGHT, WIDE_HEIGHT
from classroom.planning.models import Activity
from games.paper.materials import materials_for
from games.version import Version

MOST_NEW_GAMES, MOST_NEW_VERSIONS = 2, 3
"""That the teacher has to learn in one week."""
# A week takes ten sheets, or five with no new game, and long names run its journal onto a second.
_WITH_A_NEW_GAME, _WITH_NONE = 8, 3
_WITH_ADULTS = 0.75
_PLACES = ("teacher", "atsem", "alone")
_USUAL_TABLE = 6
_A_LARGE_BOX = 200


class Budget:
    """Is given the ateliers in order. It supposes that those of earlier weeks were printed."""

    def __init__(self, earlier: Iterable[Activity]) -> None:
        self._week: list[Activity] = []
        self._fiches: set[object] = set()
        self._boards: Counter[Version] = Counter()
        self.add(earlier)
        self.turn_the_week()

    def add(self, activities: Iterable[Activity]) -> None:
        self._week += _on_paper(activities)

    def turn_the_week(self) -> None:
        self._fiches |= {_fiche(each) for each in self._week if each.version}
        self._boards |= _players_at_once(self._week)
        self._week = []

    def versions(self, today: Sequence[Activity]) -> list[Version]:
        """Return those that the class has on paper, with the activities of `today` that are not yet added."""
        return [*self._boards | _players_at_once([*self._week, *_on_paper(today)])]

    def has_enough_to_learn(self, today: Sequence[Activity]) -> bool:
        new = [each for each in self.versions(today) if each not in self._boards]
        return len(new) >= MOST_NEW_VERSIONS or len(self._new_games(new)) >= MOST_NEW_GAMES

    def excess(self, today: Sequence[Activity], activity: Activity) -> float:
        """Return by how many sheets an activity would overrun the week, or 0 if it fits or takes none.

        Adults get only a share, since a group that is on its own may have no choice of game.
        """
        week = [*self._week, *_on_paper(today)]
        before, after = self._sheets(week), self._sheets([*week, activity])
        most = _WITH_A_NEW_GAME if self._new_games(self.versions([*today, activity])) else _WITH_NONE
        return min(after - before, max(0, after - most * (1 if activity.place == "alone" else _WITH_ADULTS)))

    def _new_games(self, versions: Iterable[Version]) -> set[str]:
        return {each.slug for each in versions} - {each.slug for each in self._boards}

    def _sheets(self, week: Sequence[Activity]) -> float:
        fiches = {_fiche(it): 1 if it.place == "teacher" and it.version else 0.5 for it in week}
        lacking = _players_at_once(week) - self._boards
        boards = (ceil(players * _sheets_each(version)) for version, players in lacking.items())
        return sum(size for fiche, size in fiches.items() if fiche not in self._fiches) + sum(boards)


def lacks_tokens(today: Sequence[Activity], activity: Activity) -> bool:
    """Tell whether the tables beside it leave too few of a large box for an activity."""
    taken, needed = sum(map(_tokens, _on_paper(today))), _tokens(activity)
    return bool(taken and needed) and taken + needed > _A_LARGE_BOX


def _tokens(activity: Activity) -> int:
    version, tables = activity.version, activity.tables(activity.pupils)
    return sum(materials_for(version, version.players_for(len(it))).tokens for it in tables) if version else 0


def _on_paper(activities: Iterable[Activity]) -> list[Activity]:
    held = (each for each in activities if each.place in _PLACES and each.state != "moved")
    return [each for each in held if each.kind in {"game", "exercise"}]


def _fiche(activity: Activity) -> object:
    """Return what tells its fiche from another. That of an exercise has one group's numbers."""
    return activity.version or activity.name, activity.place, activity.place == "alone" or activity.skill


def _players_at_once(activities: Iterable[Activity]) -> Counter[Version]:
    days: dict[date | None, Counter[Version]] = defaultdict(Counter)
    for each in activities:
        if each.version:
            days[each.day][each.version] += len(each.pupils)
    return reduce(or_, days.values(), Counter())


@lru_cache(maxsize=256)
def _sheets_each(version: Version) -> float:
    """Return one player's share of the sheets that a table's boards take."""
    players = version.players_for(_USUAL_TABLE)
    boards = (it for it in Booklet(version, players).pieces if it.part == "board" and not it.dispensable)
    to_a_sheet = ((WIDE_HEIGHT if it.wide else HEIGHT) // row.height for it in boards for row in it.rows)
    return sum(1 / max(1, rows) for rows in to_a_sheet) / players
