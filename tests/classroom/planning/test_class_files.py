"""A plan in a class file."""

from datetime import date

import msgspec
import pytest

from classroom.backups.class_files.class_file import unpack
from classroom.backups.class_files.planned import SentPlan
from classroom.backups.class_files.sending import file_of
from classroom.backups.class_files.taking_in import Incomer, add_histories, admit
from classroom.classes.models import SchoolClass
from classroom.planning import changes
from classroom.planning.launching import launch
from classroom.planning.models import PlanSettings
from classroom.planning.plan import Plan
from classroom.sessions.models import Seat


def taken_in(term, pupils, destination):
    file = unpack(file_of(term.school_class, pupils))
    incomers = [Incomer(each, each.grade, None) for each in file.contents.pupils]
    add_histories(file, admit(file.contents, incomers, destination))


def journal(term):
    stored = (each for each in term.plan.stored if each.day)
    return [(str(it), it.group_id and it.group.name, it.is_done, list(map(str, it.pupils))) for it in stored]


def test_it_goes_to_a_new_class_only(term, owner):
    PlanSettings.objects.create(school_class=term.school_class, stakes=True, left_out=["puce"])
    launch(*term.today("tablets"), "tablets")
    Seat.objects.update(played=True)
    changes.mark(*term.today("teacher"), "put_off")
    changes.set_day_aside(term.plan, term.day(2), "Sortie")
    changes.change(term.plan, term.plan.together(term.day(1)), exercise_key="fetch")
    new, running = (SchoolClass.objects.create(name=name, owner=owner) for name in "AB")
    running.pupils.create(first_name="Rose", section="MS", picture="fox")
    for destination in (new, running):
        taken_in(term, term.pupils, destination)
    before, term.school_class = journal(term), new
    assert (len(before), journal(term)) == (3, before)
    assert (term.plan.settings.stakes, term.plan.settings.left_out) == (True, ["puce"])
    together = term.plan.together(term.day(1))
    assert (together.title, together.options) == ("Un seul voyage", {"fetch MS": 5})
    assert (running.activities.count(), running.groups.count(), Plan(running).is_wanted) == (0, 0, False)


def test_a_few_pupils_take_only_their_own_activities_and_none_of_a_wrong_clock(term):
    plan, activity = term.today("teacher")
    changes.fix(plan, activity)
    changes.fix(*term.today("atsem"))
    changes.set_day_aside(plan, date(1980, 1, 1), "Sortie")
    changes.set_day_aside(plan, term.day(2), "Anniversaire de Noé")
    assert len(unpack(file_of(term.school_class, term.pupils)).contents.plan.activities) == 3
    (sent,) = unpack(file_of(term.school_class, activity.pupils[:1])).contents.plan.activities
    assert (sent.name, list(sent.seats)) == (activity.name, [activity.pupils[0].passport])


@pytest.mark.parametrize(
    "fault", [{"place": "cour"}, {"band": 7}, {"day": "0001-01-01"}, {"session_settings": {"minutes": 0}}]
)
def test_an_unsound_activity_is_refused(term, fault):
    changes.fix(*term.today("teacher"))
    written = msgspec.json.decode(
        msgspec.json.encode(unpack(file_of(term.school_class, term.pupils)).contents.plan)
    )
    written["activities"][0] |= fault
    with pytest.raises(msgspec.ValidationError, match=next(iter(fault))):
        msgspec.convert(written, SentPlan)


def test_a_year_with_a_missing_period_is_refused():
    dates = [{"year": 2026, "number": 1, "first_day": "2026-09-01", "last_day": "2026-10-16"}]
    with pytest.raises(msgspec.ValidationError, match="periods"):
        msgspec.convert({"dates": dates}, SentPlan)
