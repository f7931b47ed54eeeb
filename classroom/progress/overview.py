"""The table of the class page: pupils by skills, as they stood at the end of a period."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from classroom.classes.grades import GRADES, Grade
from classroom.classes.models import Pupil
from classroom.progress.periods import Period
from classroom.progress.programme import expected_band, targets_first
from classroom.sessions.evidence.standings import Mark, Standing
from games.counting.skills import BANDS, SKILLS, Level, Skill, SkillInfo

SKILLS_AT_A_GLANCE = 6
_RANK: dict[Level, int] = {"not-yet": 0, "unknown": 1, "on-the-way": 2, "acquired": 3}


@dataclass(frozen=True)
class Column:
    skill: Skill
    bands: list[int]
    is_target: bool
    acquired: list[int]
    """How many pupils, in each band."""
    known: int

    @property
    def info(self) -> SkillInfo:
        return SKILLS[self.skill]


@dataclass(frozen=True)
class PupilRow:
    pupil: Pupil
    cells: list[tuple[Column, list[Mark]]]


@dataclass(frozen=True)
class ClassGrid:
    columns: list[Column]
    rows: list[PupilRow]


def overview(
    standings: Sequence[Standing], targets: Sequence[Skill], period: Period, sort: str, *, every_skill: bool
) -> ClassGrid:
    """`sort` is a skill, for the pupils who need it most first, or "section"; either may follow a minus."""
    end = period.end
    marks = {
        skill: [{band: standing.mark(skill, band, end) for band in BANDS} for standing in standings]
        for skill in SKILLS
    }
    columns = [_column(skill, standings, marks[skill], skill in targets) for skill in targets_first(targets)]
    if not every_skill:
        shown = sorted(columns, key=lambda each: (not each.is_target, -each.known))[:SKILLS_AT_A_GLANCE]
        columns = [column for column in columns if column in shown]
    rows = [
        PupilRow(
            standing.pupil, [(each, [marks[each.skill][n][band] for band in each.bands]) for each in columns]
        )
        for n, standing in enumerate(standings)
    ]
    key, backwards = sort.removeprefix("-"), sort.startswith("-")
    if key in SKILLS or key == "section":
        rows.sort(key=lambda row: _order(row, key), reverse=backwards)
    elif backwards:
        rows.reverse()
    return ClassGrid(columns, rows)


def _column(
    skill: Skill, standings: Sequence[Standing], marks: list[dict[int, Mark]], target: bool
) -> Column:
    known = [mark.band for own in marks for mark in own.values() if mark.level != "unknown"]
    expected = (expected_band(skill, standing.section) or BANDS[0] for standing in standings)
    highest = max([BANDS[1], *known, *expected])
    bands = [band for band in BANDS if band <= highest]
    acquired = [sum(own[band].level == "acquired" for own in marks) for band in bands]
    return Column(skill, bands, target, acquired, len(known))


def _order(row: PupilRow, key: str) -> tuple[int, ...]:
    if key == "section":
        return (GRADES.index(cast("Grade", row.pupil.grade)),)
    marks = [mark for column, marks in row.cells if column.skill == key for mark in marks]
    best = max((mark.band for mark in marks if mark.level == "acquired"), default=0)
    return best, *(_RANK[mark.level] for mark in marks if mark.band > best)
