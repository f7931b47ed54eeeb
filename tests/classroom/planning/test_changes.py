"""What the teacher fixes, moves and puts off, and how Dédo knows what was done."""

from datetime import timedelta
from random import Random

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.classes.models import Absence, ClassWeek, Group, SchoolClass
from classroom.classes.year import move_to
from classroom.evidence.recording import record
from classroom.planning import changes
from classroom.planning.launching import launch
from classroom.planning.models import BOARD, WHOLE_DAY, Activity
from classroom.planning.plan import Plan
from classroom.sessions.models import Seat
from games.counting.spoken import spoken_question
from games.version import Version
from tests.page_forms import form_with
from tests.seated import opened

PUCE = Version.read("puce", "MS")


@pytest.fixture(autouse=True)
def _known(term):
    term.note(term.pupils, 5, days_ago=3)


@pytest.fixture
def answer(django_capture_on_commit_callbacks):
    def noted(pupil, game, verdict="right", time=None):
        with django_capture_on_commit_callbacks(execute=True):
            question = spoken_question("give", 3, "MS", Random(0))
            record(pupil, "key", question, verdict, game=game, time=time)

    return noted


def test_a_key_holds_once_its_proposal_is_stored_and_fails_once_it_has_changed(term):
    plan, activity = term.today("teacher")
    key = activity.key
    changes.fix(plan, activity)
    assert term.plan.find(key) == term.plan.find(activity.key) == activity
    changes.change(plan, activity, PUCE)
    for unknown in (key, "", "x_y", "9999-12-31_a", "0001-01-01_a", str(activity.pk + 1000)):
        assert term.plan.find(unknown) is None
    assert term.plan.find(activity.key).need.skill in PUCE.rules.skills


def test_a_game_that_is_put_off_comes_back_at_the_next_turn_with_an_adult(term):
    plan, activity = term.today("teacher")
    others = [line for line in term.story(1) if line[0] == plan.today and line[1] != "teacher"]
    changes.change(plan, activity, PUCE)
    changes.mark(plan, activity, "put_off")
    later = [each for each in term.week(1, of=activity.name) if each.day > plan.today]
    assert (later[0].place, later[0].version, later[0].last_play) == ("atsem", PUCE, None)
    assert [line for line in term.story(1) if line[0] == plan.today and line[1] != "teacher"] == others


def test_a_fixed_game_that_was_not_done_comes_back_and_one_that_was_does_not(term):
    plan, activity = term.today("teacher")
    changes.change(plan, activity, PUCE)
    term.go_to(2)
    assert term.today("teacher")[1].version == PUCE
    assert not term.plan.find(activity.key).is_done
    changes.mark(term.plan, activity, "done")
    assert term.today("teacher")[1].version != PUCE


def test_noted_answers_show_that_it_was_done_until_they_are_withdrawn(term, answer):
    _plan, activity = term.today("teacher")
    answer(activity.pupils[0], activity.game)
    term.go_to(2)
    assert [(each.name, each.version, each.is_done) for each in term.week(1)] == [
        (activity.name, activity.version, True)
    ]
    answer(activity.pupils[0], activity.game, None)
    assert [each.is_done for each in term.week(1)] == [False]


def test_a_grid_entered_the_next_week_counts_for_its_own_day(term, answer):
    _plan, activity = term.today("teacher")
    term.go_to(2)
    answer(activity.pupils[0], activity.game, time=timezone.now() - timedelta(weeks=1))
    assert [(each.name, each.is_done) for each in term.week(1)] == [(activity.name, True)]


def test_noting_makes_no_plan_for_a_teacher_who_has_none(term, answer):
    ClassWeek.objects.all().delete()
    _plan, activity = term.today("teacher")
    answer(activity.pupils[0], activity.game)
    assert (Activity.objects.count(), Group.objects.count()) == (0, 0)


def test_a_session_outside_the_plan_is_in_the_journal_and_makes_its_game_known(term):
    term.has(places=["teacher", "alone"])
    opened(term.school_class, *(term.pupils[start : start + 4] for start in range(0, 24, 4)), game="cochon")
    Seat.objects.update(played=True)
    term.go_to(2)
    assert [(it.game, it.is_done, len(it.pupils)) for it in term.week(1)] == [("cochon", True, 24)]
    assert term.today("alone")[1].game == "cochon"


def test_a_board_game_is_done_as_its_activity_or_else_outside_the_plan(term):
    _plan, activity = term.today("teacher")
    for _game in range(2):
        changes.played_at_board(term.school_class, activity.version, activity.pupils, activity.key)
        changes.played_at_board(term.school_class, PUCE, term.pupils)
    term.go_to(2)
    assert [(it.place, it.version, it.is_done) for it in term.week(1)] == [
        ("teacher", activity.version, True),
        (BOARD, PUCE, True),
    ]


def test_an_outing_empties_its_day_and_puts_off_what_was_fixed(term):
    plan, activity = term.today("teacher")
    changes.change(plan, activity, PUCE)
    changes.set_day_aside(term.plan, plan.today, "Sortie à la ferme")
    today = term.plan.on(plan.today)
    assert [(it.title, it.is_put_off) for it in today] == [("La puce", True), ("Sortie à la ferme", False)]
    assert PUCE in [each.version for each in term.week(1)[2:]]
    changes.release(next(each for each in today if each.place == WHOLE_DAY))
    assert "atsem" in {each.place for each in term.plan.on(plan.today)}


def test_a_slot_can_be_given_to_something_else(term):
    plan, activity = term.today("atsem")
    changes.change(plan, activity, words="Peinture")
    shown = term.today("atsem")[1]
    assert (shown.kind, shown.title, shown.name) == ("other", "Peinture", activity.name)


def test_moving_swaps_two_turns_at_one_place_or_else_leaves_a_gap(term):
    term.has(places=["teacher"])
    monday, tuesday, thursday, friday = (each.name for each in term.week(1))
    plan, activity = term.today("teacher")
    changes.move(plan, activity, term.day(1, 3), "teacher")
    assert [each.name for each in term.week(1)] == [thursday, tuesday, monday, friday]
    changes.move(*term.today("teacher"), term.day(1, 4), "atsem")
    assert [each.name for each in term.week(1)] == [tuesday, monday, friday, thursday]


def test_what_was_done_keeps_its_pupils_and_its_name_and_what_is_to_come_follows_the_group(term):
    plan, done = term.today("teacher")
    changes.mark(plan, done, "done")
    ahead = changes.fix(plan, term.week(2, plan, of=done.name)[0])
    term.go_to(1, 1)
    mover = done.pupils[0]
    changes.move_pupil(mover, Group.objects.exclude(pk=done.group_id).first())
    assert [mover in term.plan.find(each.key).pupils for each in (done, ahead)] == [True, False]
    changes.delete_group(term.plan, done.group)
    assert (term.plan.find(done.key).name, term.plan.find(ahead.key)) == (done.name, None)


def test_an_erased_pupils_name_goes_from_all_the_activities_of_a_deleted_group_in_one_tick(
    term, owner_client, data
):
    plan = term.plan
    for activity in term.week(1, plan)[:3]:
        activity.name = "Avec Léa"
        changes.change(plan, activity, words="Anniversaire de Léa")
    Group.objects.all().delete()
    form = form_with(owner_client.get(reverse("backups:erase_pupil", args=[term.pupils[0].pk])), "strike_out")
    assert len(form.values["strike_out"]) == 2
    form.send(owner_client)
    assert list(Activity.objects.values_list("name", "words")) == [("Avec …", "Anniversaire de …")] * 3


def test_an_outing_leaves_no_group_alone_with_a_game_that_it_was_to_learn_that_day(term):
    term.has(tablets=0)
    plan = term.plan
    for each in term.week(1, plan):
        changes.fix(plan, each)
    for weekday in (0, 1):
        changes.set_day_aside(term.plan, term.day(1, weekday), "Classe verte")
    alone = [each for each in term.week(1) if each.place == "alone" and each.day > term.day(1, 1)]
    assert any(each.is_put_off for each in alone)
    assert all(each.last_play or each.is_put_off for each in alone)


def test_new_groups_leave_this_mornings_session_alone_and_hold_once_a_printed_day_has_passed(term):
    plan, played = term.today("teacher")
    launch(plan, played, "tablets")
    Seat.objects.update(played=True)
    plan = term.plan
    printed = changes.fix(plan, term.week(1, plan, of=played.name)[1])
    term.note(played.pupils[:3], 0)
    term.note(played.pupils[3:], 10)
    changes.regroup(term.plan)
    members = Group.objects.get(pk=played.group_id).members()
    assert members != played.pupils == term.plan.find(played.key).pupils
    term.go_to(2)
    assert term.plan.find(printed.key).pupils == members


def test_pupils_who_change_class_stay_in_what_they_did_and_take_none_of_it_along(term, owner):
    plan, played = term.today("teacher")
    launch(plan, played, "tablets")
    Seat.objects.update(played=True)
    plan, away = term.plan, played.pupils[0]
    Absence.objects.create(pupil=away, day=plan.today)
    printed = changes.fix(plan, term.week(1, plan, of=played.name)[1])
    move_to(other := SchoolClass.objects.create(name="B", owner=owner), played.pupils)
    term.go_to(2)
    kept = term.plan.find(played.key)
    assert (kept.is_done, kept.present, term.plan.find(printed.key)) == (True, played.pupils[1:], None)
    assert Plan(other).on(played.day) == []


def test_what_was_done_meanwhile_is_not_released_from_an_old_page(term, owner_client):
    plan, activity = term.today("teacher")
    changes.mark(plan, activity, "done")
    sent = {"key": activity.key, "do": "release", "_confirmed": "1"}
    page = owner_client.post(reverse("planning:act", args=[term.school_class.pk]), sent, follow=True)
    assert ("a changé entre-temps" in page.text, term.today("teacher")[1].is_done) == (True, True)
