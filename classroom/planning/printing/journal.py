"""The week's cahier journal, cut into sheets here so that the page can say how many there are.

Heights are estimates, a little too large, of what `static/css/journal.css` lays out. They are in millimetres.
"""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import wrap

from classroom.catalogue.printing.pieces import SHEET_HEIGHT, WIDTH
from classroom.planning.pages.days import ShownDay
from classroom.planning.pages.shown import ShownActivity
from classroom.planning.printing.job import Job

_LINE, _LETTER, _PADDING = 3.3, 1.36, 2
_TITLE, _HEADING = 7, 5.5


def sheets_of(days: Sequence[ShownDay], job: Job) -> list[list[ShownDay]]:
    """Return the days of each sheet. The list of things to gather heads the first."""
    lists = (job.things, job.tips, job.left_out)
    used = _TITLE + _HEADING + _height(", ".join(each) for each in lists) + _LINE
    sheets: list[list[ShownDay]] = [[]]
    for day in days:
        height = _HEADING + _height_of_day(day)
        if used + height > SHEET_HEIGHT:
            sheets.append([])
            used = _TITLE
        sheets[-1].append(day)
        used += height
    return sheets


def _height_of_day(day: ShownDay) -> float:
    across = WIDTH / max(1, len(day.slots))
    columns = (
        sum(_height([*_texts(each), *_rounds(each)], across) for each in its) for _place, its in day.slots
    )
    rows = (each for each in day.activities if not each.is_atelier)
    wide = (_height([" · ".join(_texts(each)), *_rounds(each)]) for each in rows)
    return max(columns, default=_LINE) + sum(wide)


def _texts(it: ShownActivity) -> list[str]:
    activity = it.activity
    names = "" if it.is_together else ", ".join(pupil.display_name for pupil in activity.pupils)
    who = f"{activity.place_name} · {activity.name} {it.status}"
    what = f"{it.title} {it.journal_note}"
    return [who, names, what, it.aim or it.goal, it.materials]


def _rounds(it: ShownActivity) -> Iterator[str]:
    """Yield a line for each round, without its question if that is the same as the one before."""
    for variant in it.variants if it.is_in_journal else ():
        said = ""
        for each in variant.rounds:
            say, said = "" if each.say == said else f"« {each.say} »", each.say
            yield f"{variant.section} : {each.do} {say} ({each.short or each.expected})"


def _height(paragraphs: Iterable[str], width: float = WIDTH) -> float:
    return _PADDING + _LINE * sum(len(wrap(each, int((width - _PADDING) / _LETTER))) for each in paragraphs)
