"""Making a session: forming its tables, and opening it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from math import ceil
from typing import Any, TypeVar, cast

from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from classroom.classes.models import Pupil, SchoolClass, Tablet
from classroom.sessions.admission import new_code, open_sessions
from classroom.sessions.controls import close_session
from classroom.sessions.models import DEFAULT_MINUTES, Seat, Session, Table
from classroom.sessions.room.publishing import announce
from games.catalogue import preset_for
from games.counting.skills import SECTIONS, Section
from games.engine.game import AnyGame, Preset

# More children than this at a table mostly wait.
BEST_TABLE = 4

T = TypeVar("T")


@dataclass(frozen=True)
class TablePlan:
    game: type[AnyGame]
    pupils: Sequence[Pupil]
    preset: Preset | None = None
    """By default, the preset of the table's youngest."""
    options: dict[str, Any] = field(default_factory=dict)
    wave: int = 0
    name: str = ""
    minutes: int = DEFAULT_MINUTES


def split(children: Sequence[T], game: type[AnyGame], most: int = BEST_TABLE) -> list[Sequence[T]]:
    """Tables of even sizes, the larger first. The robot fills any that is too small for the game."""
    tables = ceil(len(children) / min(most, game.seats[-1]))
    size, larger = divmod(len(children), tables or 1)
    starts = (number * size + min(number, larger) for number in range(tables + 1))
    return [children[start:end] for start, end in pairwise(starts)]


def form_tables(game: type[AnyGame], pupils: Sequence[Pupil]) -> list[TablePlan]:
    """Children of one section together, unless that would leave more of them alone."""
    by_age = sorted(pupils, key=_age)
    apart = [table for _section, same in groupby(by_age, _age) for table in split(list(same), game)]
    tables = min(apart, split(by_age, game), key=lambda tables: sum(len(table) == 1 for table in tables))
    return [TablePlan(game, table) for table in tables]


def preset_of(game: type[AnyGame], asked: str, pupils: Sequence[Pupil] = ()) -> Preset:
    """The nearest that the game has to the preset asked for or, if none was, to that of the youngest."""
    if asked == "classic":
        return "classic"
    return preset_for(
        game, SECTIONS[SECTIONS.index(cast("Section", asked)) if asked else min(map(_age, pupils), default=0)]
    )


@transaction.atomic
def prepare_session(school_class: SchoolClass, plans: Sequence[TablePlan], **settings: Any) -> Session:
    """A session that is not yet open. `settings` are fields of Session."""
    session = Session.objects.create(school_class=school_class, **settings)
    for plan in plans:
        add_table(session, plan)
    return session


def add_table(session: Session, plan: TablePlan) -> Table:
    table = Table.objects.create(
        session=session,
        number=session.tables.aggregate(last=Max("number", default=0))["last"] + 1,
        wave=plan.wave,
        name=plan.name,
        minutes=plan.minutes,
        game=plan.game.slug,
        preset=plan.preset or preset_of(plan.game, "", plan.pupils),
        options=plan.options,
    )
    Seat.objects.bulk_create(
        Seat(table=table, position=n, pupil=pupil) for n, pupil in enumerate(plan.pupils)
    )
    return table


@transaction.atomic
def open_session(session: Session) -> Session:
    """A class has one session at a time: the one before is closed, and its unpaired tablets forgotten."""
    school_class = SchoolClass.objects.select_for_update().get(pk=session.school_class_id)
    for earlier in open_sessions().filter(school_class=school_class).exclude(pk=session.pk):
        close_session(earlier)
    if Session.objects.filter(pk=session.pk, opened_at=None).update(
        opened_at=timezone.now(), code=new_code()
    ):
        Seat.objects.filter(tablet__school_class=school_class).update(tablet=None)
        Tablet.objects.filter(school_class=school_class, paired=False).delete()
        announce(school_class.pk)
    session.refresh_from_db()
    return session


def _age(pupil: Pupil) -> int:
    return SECTIONS.index(cast("Section", pupil.section))
