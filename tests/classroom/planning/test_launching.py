"""Starting an activity, and what becomes of its group at the tablets."""

import pytest

from classroom.classes.absences import mark_absent
from classroom.classes.models import Pupil
from classroom.noting import cards
from classroom.planning import changes
from classroom.planning.launching import launch, ways_of
from classroom.planning.models import BILAN, Activity
from classroom.progress.carnets import sheets_of
from classroom.sessions.models import Seat, Session, Table
from classroom.sessions.room import store
from classroom.sessions.seating import queue
from classroom.sessions.seating.lifecycle import NobodyLeft
from games.version import Version
from tests.noting import NotingPage
from tests.seated import give, sit, tables_of


def launched(term, place):
    plan, activity = term.today(place)
    launch(plan, activity, "tablets")
    return activity


def turns():
    room = store.current(Session.objects.get().pk)
    return [(it.name, set(it.pupils), it.rank == room.session.group_rank) for it in queue.groups(room)]


def ids(activity):
    return {pupil.pk for pupil in activity.pupils}


@pytest.mark.parametrize(
    ("tablets", "atelier", "minutes"), [(6, 25, 15), (3, 25, 12), (2, 25, 8), (3, 40, 15), (1, 25, 15)]
)
def test_a_groups_sittings_fit_in_its_atelier(term, tablets, atelier, minutes):
    term.has(tablets=tablets, minutes=atelier)
    launched(term, "teacher")
    assert set(Table.objects.values_list("minutes", flat=True)) == {minutes}
    assert Session.objects.get().minutes == 15


@pytest.mark.parametrize("first_place", ["teacher", "tablets"])
def test_a_second_group_waits_for_its_turn_under_its_own_name(term, first_place):
    first = launched(term, first_place)
    session = Session.objects.get()
    for pupil in tables_of(session)[0]:
        sit(pupil)
    playing = list(Table.objects.exclude(play="").values_list("pk", "play"))
    second = launched(term, "atsem")
    launched(term, "atsem")
    assert turns() == [(first.name, ids(first), True), (second.name, ids(second), False)]
    assert playing
    assert list(Table.objects.exclude(play="").values_list("pk", "play")) == playing
    give(session, "call", group=1)
    assert tables_of(session) == second.tables(on_tablets=True)


def test_a_group_is_called_at_once_when_the_last_has_finished(term):
    launched(term, "teacher")
    Seat.objects.update(played=True)
    store.reread(term.school_class.pk)
    second = launched(term, "atsem")
    assert turns()[1] == (second.name, ids(second), True)


def test_it_is_done_once_a_pupil_has_played(term):
    activity = launched(term, "tablets")
    assert not term.plan.find(activity.key).is_done
    Seat.objects.filter(pupil=activity.pupils[0]).update(played=True)
    assert term.plan.find(activity.key).is_done


def test_the_absent_and_those_with_no_screen_are_left_out(term):
    absent, on_paper, *others = term.today("teacher")[1].pupils
    mark_absent(absent)
    Pupil.objects.filter(pk=on_paper.pk).update(no_screen=True)
    launched(term, "teacher")
    assert turns()[0][1] == {pupil.pk for pupil in others}


def test_with_nobody_to_play_nothing_is_stored(term):
    for pupil in term.today("teacher")[1].pupils:
        mark_absent(pupil)
    with pytest.raises(NobodyLeft):
        launched(term, "teacher")
    assert (Activity.objects.count(), Session.objects.count()) == (0, 0)


def test_tables_keep_to_the_limits_of_the_version(term):
    plan, activity = term.today("teacher")
    changes.change(plan, activity, Version.read("dominos-classiques", "GS", {"hand": 10}))
    assert [len(table) for table in activity.tables()] == [2, 2, 2]
    launched(term, "teacher")
    assert [len(table) for table in tables_of(Session.objects.get())] == [2, 2, 2]


def test_another_days_activity_joins_todays_without_changing_them(term):
    plan, today = term.plan, [line for line in term.story(1) if line[0] == term.day(1)]
    activity = plan.on(term.day(1, 1))[0]
    launch(plan, activity, "noting")
    after = [line for line in term.story(1) if line[0] == term.day(1)]
    assert (len(after), [line for line in after if line in today]) == (len(today) + 1, today)
    assert "teacher" not in {each.place for each in term.plan.on(term.day(1, 1))}


@pytest.mark.parametrize("way", ["board", "paper", "noting"])
def test_each_way_opens_its_page_on_the_activitys_game(term, client_of, way):
    plan, activity = term.today("teacher")
    assert way in ways_of(plan, activity)
    page = client_of(term.school_class.owner).get(launch(plan, activity, way), follow=True)
    assert page.status_code == 200
    assert f"game={activity.game}" in page.request["QUERY_STRING"]
    assert Activity.objects.get().game == activity.game


@pytest.mark.parametrize("is_bilan", [False, True])
def test_what_is_noted_from_a_card_does_the_activity_and_reaches_the_carnet(
    term, client_of, monkeypatch, is_bilan
):
    monkeypatch.setattr(cards, "_DEPTH_FOR_A_GROUP", 1)
    plan, activity = term.today("teacher")
    if is_bilan:
        changes.change(plan, activity, BILAN)
    client = client_of(term.school_class.owner)
    page = NotingPage(client, launch(plan, activity, "noting"))
    assert not term.plan.find(activity.key).is_done
    first, *others = activity.pupils[:3]
    page.ask(first, reach=4)
    for pupil in others:
        page.judge(pupil, "right")
    assert term.plan.find(activity.key).is_done
    (success,) = sheets_of([first])[0].successes
    assert str(page.cards[first.pk]["value"]) in success.sentence
