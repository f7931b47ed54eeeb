"""Every change to a plan and to groups. Each takes the `Plan` that the activity was read from.

The first change makes the proposed groups the teacher's own, so that they never change by themselves.
"""

from collections.abc import Sequence
from datetime import date

from django.db import transaction

from classroom.classes.enrolment import lock
from classroom.classes.models import Group, Pupil, SchoolClass
from classroom.classes.periods import DAY
from classroom.planning.exercises import numbers_to_keep
from classroom.planning.groups import PlanGroup, proposed_groups
from classroom.planning.helping.recording import record
from classroom.planning.models import BOARD, HELP_PLACES, WHOLE_DAY, Activity, Participant, RefusedMove, State
from classroom.planning.needs import needs_on
from classroom.planning.plan import Plan
from classroom.planning.plays import Play
from games.counting.learner import Need
from games.version import Version


@transaction.atomic
def fix(plan: Plan, activity: Activity) -> Activity:
    """Store an activity as it stands, so that Dédo no longer changes it, and return it."""
    lock(plan.school_class)
    if activity.group:
        adopt_groups(plan)
    if activity.exercise and not activity.game:
        activity.exercise_key, activity.options = activity.exercise.key, numbers_to_keep(plan, activity)
    if activity.place in HELP_PLACES:
        record(plan, activity)
    activity.save()
    _store_pupils(activity)
    return activity


def mark(plan: Plan, activity: Activity, state: State) -> None:
    """Say that an activity is `done`, or `put_off` to its group's next turn. `planned` undoes either.

    If a group was to learn a game there, it is also put off where they would then meet it with no adult.
    """
    activity.state = state
    fix(plan, activity)
    if state == "put_off" and activity.game and activity.group and activity.day and not activity.last_play:
        same = (it for it in plan.stored if (it.group, it.game) == (activity.group, activity.game))
        later = [it for it in same if it.day and it.day > activity.day and it.state == "planned"]
        first = min(later, key=lambda it: str(it.day), default=None)
        if first and first.place == "alone" and not first.is_done:
            first.last_play = None
            mark(plan, first, "put_off")


def change(
    plan: Plan,
    activity: Activity,
    version: Version | None = None,
    need: Need | None = None,
    *,
    words: str = "",
    exercise_key: str = "",
    group: PlanGroup | None = None,
) -> None:
    """Give a slot to a version (`BILAN` is one), to an exercise, or to the teacher's own words.

    `group` replaces its group. A game with no `need` is played for what its pupils most need of it.
    """
    if group:
        activity.group, activity.name, activity.pupils = group.row, group.name, group.pupils
    if group or version != activity.version:
        activity.table_numbers = {}
    activity.set_content(version, need, words, exercise_key)
    pupils = [pupil for pupil in activity.pupils if pupil in plan.pupils]
    if version and activity.kind == "game" and pupils and not need:
        recommender = plan.recommender(pupils, activity.day or plan.today, activity.place)
        activity.set_content(version, recommender.need_in(version))
    activity.state = "done" if activity.state == "done" else "planned"
    fix(plan, activity)


def blank(plan: Plan, day: date, place: str) -> Activity:
    """Return an unsaved activity for an empty slot, to be given to `change`."""
    return Activity(school_class=plan.school_class, day=day, place=place)


@transaction.atomic
def move(plan: Plan, activity: Activity, day: date, place: str) -> None:
    """Move an activity. It swaps with one to come at the same place, or else leaves its slot empty."""
    if (activity.day, activity.place) == (day, place):
        return
    there = next((it for it in plan.on(day) if it.place == place and not (it.is_done or it.is_put_off)), None)
    # Help that is only proposed finds another day by itself.
    there = there if there and (there.pk or place not in HELP_PLACES) else None
    if there and activity.day and activity.day >= plan.today and activity.place == place:
        there.day = activity.day
        fix(plan, there)
    else:
        _keep_slot_empty(plan, activity)
    activity.day, activity.place, activity.state = day, place, "planned"
    fix(plan, activity)


@transaction.atomic
def bring_to_today(plan: Plan, activity: Activity) -> None:
    """Store an activity that begins now. One of another day joins today's, which all stay as they are."""
    if activity.day != plan.today:
        for each in plan.on(plan.today) if plan.is_wanted else ():
            if each.place not in HELP_PLACES:
                fix(plan, each)
        if activity.is_done:
            activity.pk, activity._state.adding = None, True
        else:
            _keep_slot_empty(plan, activity)
        activity.day, activity.state = plan.today, "planned"
    mark(plan, activity, "done" if activity.state == "done" else "planned")


@transaction.atomic
def set_day_aside(plan: Plan, day: date, words: str) -> None:
    """Give a whole day to something else, such as an outing. What was fixed for it is put off."""
    for each in plan.on(day):
        if each.place == WHOLE_DAY:
            release(each)
        elif each.is_done or (each.pk and each.kind != "other"):
            mark(plan, each, "done" if each.is_done else "put_off")
    change(plan, blank(plan, day, WHOLE_DAY), words=words)


def release(activity: Activity) -> None:
    """Forget a stored activity, so that Dédo proposes for its slot, or its whole day, again."""
    Activity.objects.filter(pk=activity.pk).delete()


@transaction.atomic
def keep_played(school_class: SchoolClass, day: date) -> None:
    """Store the proposals of a day that were played, which would otherwise be forgotten with their week."""
    lock(school_class)
    plan = Plan(school_class, day)
    for each in plan.on(day) if plan.is_wanted or plan.offers.under_way else ():
        if each.was_played and each.place in HELP_PLACES:
            mark(plan, each, "done")
        elif each.was_played and plan.is_wanted and not each.pk:
            fix(plan, each)


@transaction.atomic
def played_at_board(
    school_class: SchoolClass, version: Version, pupils: Sequence[Pupil], key: str = ""
) -> None:
    """Record a game at the board: as the activity that has this key, or else as one outside the plan."""
    plan = Plan(school_class)
    activity = plan.find(key) if key else None
    if activity and activity.game == version.slug:
        bring_to_today(plan, activity)
        mark(plan, activity, "done")
        return
    same = (it for it in plan.stored if (it.day, it.place, it.version) == (plan.today, BOARD, version))
    activity = next(same, None) or blank(plan, plan.today, BOARD)
    activity.set_content(version, None)
    activity.pupils = list({*activity.pupils, *pupils})
    for each in plan.on(plan.today) if plan.is_wanted else ():
        if not each.pk and Play.of(activity).shows(each):
            fix(plan, each)
    mark(plan, activity, "done")


@transaction.atomic
def adopt_groups(plan: Plan) -> None:
    """Save the groups that are only proposed."""
    for group in plan.groups:
        if group.row.pk is None:
            group.row.save()
            group.row.pupils.set(group.pupils)


@transaction.atomic
def regroup(plan: Plan) -> None:
    """Put the pupils in groups by all that Dédo knows now. The teacher's keep their names, in order."""
    needs = needs_on(plan.today + DAY, plan.school_class.pk, plan.standings)
    proposed = proposed_groups(plan.school_class, list(needs.values()))
    rows = list(plan.school_class.groups.all())
    names = {row.name for row in rows[: len(proposed)]}
    spare = (group.row for group in proposed if group.name not in names)
    for index, group in enumerate(proposed):
        row = rows[index] if index < len(rows) else next(spare)
        row.save()
        row.pupils.set(group.pupils)
    for row in rows[len(proposed) :]:
        delete_group(plan, row)
    RefusedMove.objects.filter(group__school_class=plan.school_class).delete()
    follow_groups(plan.school_class)


@transaction.atomic
def follow_groups(school_class: SchoolClass) -> None:
    """After a change of groups, store who is now in the activities to come, for when their day has passed."""
    for each in Plan(school_class).stored:
        if each.group and {pupil.pk for pupil in each.pupils} != each.table_numbers.keys():
            _store_pupils(each)


@transaction.atomic
def move_pupil(pupil: Pupil, group: Group) -> None:
    """Put a pupil in one group alone. Dédo will not suggest moving the pupil back."""
    for origin in pupil.groups.filter(school_class=group.school_class_id).exclude(pk=group.pk):
        origin.pupils.remove(pupil)
        refuse_move(pupil, origin)
    group.pupils.add(pupil)


def refuse_move(pupil: Pupil, group: Group) -> None:
    """Never suggest this group for this pupil again."""
    RefusedMove.objects.get_or_create(pupil=pupil, group=group)


@transaction.atomic
def delete_group(plan: Plan, group: Group) -> None:
    """Delete a group and what it had yet to do. What it did keeps its name and pupils."""
    ahead = (it for it in plan.stored if it.group == group and (it.day or plan.today) >= plan.today)
    for each in ahead:
        if not each.is_done:
            release(each)
    Group.objects.filter(pk=group.pk).delete()


def _store_pupils(activity: Activity) -> None:
    activity.participants.all().delete()
    Participant.objects.bulk_create(
        Participant(activity=activity, pupil=pupil, table=activity.table_numbers.get(pupil.pk, 0))
        for pupil in activity.pupils
    )


def _keep_slot_empty(plan: Plan, activity: Activity) -> None:
    if activity.day and activity.day >= plan.monday:
        left = blank(plan, activity.day, activity.place)
        left.group = activity.group
        mark(plan, left, "moved")
