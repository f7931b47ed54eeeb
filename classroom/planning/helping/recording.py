"""Accepting, refusing and stopping help, and copying what was done to each pupil's own history."""

from django.db import transaction

from classroom.classes.enrolment import lock
from classroom.planning.helping.given import GivenHelp
from classroom.planning.models import HELP_PLACES, Activity, Help, Participant
from classroom.planning.plan import Plan


def record(plan: Plan, activity: Activity) -> None:
    """Bring its pupils' helps in line with a sitting or a check that is about to be stored.

    Doing the first sitting of a help that was only offered accepts it.
    """
    for old in Activity.objects.filter(pk=activity.pk, place__in=HELP_PLACES, state="done"):
        if (old.day, old.state) == (activity.day, activity.state):
            return
        for row in Help.objects.filter(pupil__in=old.participants.values("pupil"), skill=old.skill):
            _set_day(row, old, is_done=False)
    if activity.place in HELP_PLACES and activity.day and activity.state == "done":
        # The plan may have been read before an earlier sitting was recorded.
        for given in plan.with_helps_reread().schedule.helps_in(activity):
            given.row.start = min(given.row.start, activity.day)
            _set_day(given.row, activity, is_done=True)


@transaction.atomic
def accept(plan: Plan, offer: GivenHelp) -> None:
    """Store an offer, so that the plan gives it sittings from today on."""
    lock(plan.school_class)
    if offer.row.pupil_id not in plan.with_helps_reread().offers.under_way:
        offer.row.save()


@transaction.atomic
def stop(plan: Plan, given: GivenHelp) -> None:
    """Refuse an offer or end a help, and take the pupil out of the sittings and checks that were fixed."""
    given.row.stopped = plan.today
    given.row.save()
    ahead = plan.school_class.activities.filter(place__in=HELP_PLACES, day__gte=plan.today, state="planned")
    Participant.objects.filter(activity__in=ahead, pupil=given.row.pupil_id).delete()
    ahead.filter(participants=None).delete()


def _set_day(row: Help, activity: Activity, *, is_done: bool) -> None:
    day, days = str(activity.day), row.days_at(activity.place)
    days[:] = sorted({*days, day} if is_done else {*days} - {day})
    row.save()
