"""A class's groups, periods and plan, into a class file and out of it."""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice

import msgspec
from django.apps import apps
from django.db.models import F, Q
from msgspec.structs import asdict

from classroom.backups.class_files.contents import SentClass
from classroom.backups.class_files.planned import (
    MOST_ACTIVITIES,
    SentActivity,
    SentDates,
    SentGroup,
    SentPlan,
    SentSessionSettings,
    SentSettings,
    SentWeek,
)
from classroom.classes.models import Pupil, SchoolClass
from classroom.planning import released
from classroom.planning.models import BILAN, PLAN_YEARS, PlanSettings
from classroom.planning.plan import Plan
from games.engine.options import SetupError
from games.version import Version

_COLUMNS = (
    *("name", "day", "place", "state", "game", "preset", "options"),
    *("skill", "band", "words", "exercise_key"),
)
# What was stored under a wrong clock stays behind.
_YEARS = PLAN_YEARS[0], PLAN_YEARS[-1]


def groups_of(school_class: SchoolClass, going: Collection[Pupil]) -> list[SentGroup]:
    """Return the groups that have some of these pupils, with those alone."""
    return [
        SentGroup(group.name, passports)
        for group in school_class.groups.all()
        if (passports := [pupil.passport for pupil in group.members() if pupil in going])
    ]


def adopt_groups(sent: SentClass, destination: SchoolClass, pupils: Mapping[str, Pupil]) -> None:
    """Put the pupils who arrive, given by their passport in the file, in their groups."""
    for each in sent.groups:
        if members := [pupils[passport] for passport in each.passports if passport in pupils]:
            known = destination.groups.filter(name=each.name).first()
            group = known or destination.groups.create(name=each.name)
            group.pupils.add(*members)
            if each.game and not known:
                released.add_groups_game(apps, group, each)


def plan_of(school_class: SchoolClass, going: Collection[Pupil]) -> SentPlan:
    """Return the class's dates and settings, and the latest activities of these pupils."""
    dates = school_class.period_dates.filter(year__range=_YEARS)
    settings = PlanSettings.objects.filter(school_class=school_class).first()
    return SentPlan(
        [msgspec.convert(each, SentDates, from_attributes=True) for each in dates],
        SentSettings(settings.left_out, settings.stakes) if settings else None,
        activities=list(islice(_activities(school_class, going), MOST_ACTIVITIES))[::-1],
    )


def adopt_plan(sent: SentClass, destination: SchoolClass, pupils: Mapping[str, Pupil]) -> None:
    """Give the plan to a class that the file founds, after its groups. What its teacher has set stays."""
    plan, dated = sent.plan, set(destination.period_dates.values_list("year", flat=True))
    for dates in (each for each in plan.dates if each.year not in dated):
        destination.period_dates.create(**asdict(dates))
    if plan.settings:
        games = {"left_out": plan.settings.left_out, "stakes": plan.settings.stakes}
        PlanSettings.objects.get_or_create(school_class=destination, defaults=games)
    groups = {group.name: group for group in destination.groups.all()}
    for each in filter(_is_playable, plan.activities):
        seats = {pupils[passport].pk: table for passport, table in each.seats.items() if passport in pupils}
        if seats or not each.seats:
            fields = {name: getattr(each, name) for name in _COLUMNS}
            fields["group"] = groups.get(each.name) if each.of_group else None
            fields["session_settings"] = msgspec.to_builtins(each.session_settings)
            released.add_activity(apps, destination.pk, seats, **fields)
    weeks = ((week, None if week.lane else groups.get(week.group_name)) for week in plan.weeks)
    own = [(week, group) for week, group in weeks if _is_playable(week) and (week.lane or group)]
    released.add_weeks(apps, destination.pk, own)


def mark_played_weeks(sent: SentClass, class_ids: Collection[int]) -> None:
    """Once its pupils' answers are in, mark as done those weeks of a file of format 1 that were played."""
    for class_id in class_ids:
        released.mark_played(apps, class_id, (week.monday for week in sent.plan.weeks))


def _activities(school_class: SchoolClass, going: Collection[Pupil]) -> Iterator[SentActivity]:
    """Yield the latest first. Sessions stay behind, so an activity that one shows done is sent as done."""
    passports = {pupil.pk: pupil.passport for pupil in going}
    plan = Plan(school_class)
    played = {each.pk for each in plan.stored if each.was_played}
    # What is nobody's, such as an outing, may name a child who stays.
    is_whole = all(pupil.pk in passports for pupil in plan.pupils)
    rows = school_class.activities.filter(Q(day=None) | Q(day__year__range=_YEARS))
    latest_first = rows.order_by(F("day").desc(nulls_first=True), "-pk")
    for each in latest_first.select_related("group").prefetch_related("participants"):
        everyone = each.participants.all()
        seats = {passports[it.pupil_id]: it.table for it in everyone if it.pupil_id in passports}
        if seats or (is_whole and not (everyone or each.game or each.skill)):
            fields = {name: getattr(each, name) for name in _COLUMNS}
            fields["name"] = each.group.name if each.group else each.name
            fields["state"] = "done" if each.pk in played else each.state
            settings = msgspec.convert(each.session_settings, SentSessionSettings)
            yield SentActivity(of_group=bool(each.group), seats=seats, session_settings=settings, **fields)


def _is_playable(sent: SentActivity | SentWeek) -> bool:
    if sent.game in {"", BILAN.slug}:
        return True
    try:
        return Version.read(sent.game, sent.preset, sent.options).preset == sent.preset
    except SetupError:
        return False
