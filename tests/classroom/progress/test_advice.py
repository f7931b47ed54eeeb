"""Groups with the same need, and the session that one click makes of them."""

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.classes.models import Pupil, Tablet
from classroom.progress.advice import Need, groups_for, not_seen_lately, pick_for
from classroom.progress.programme import PROGRESSION, expected_band
from classroom.sessions.evidence.standings import standings_of
from classroom.sessions.models import Seat, Session
from tests.answering import answered, counted_the_starting_cell


@pytest.fixture
def play(owner_client, school_class, pupils):
    group = {"game": "puce", "preset": "GS", "pupils": [pupil.pk for pupil in pupils[:5]]}
    url = reverse("progress:play_advice", args=[school_class.pk])
    return lambda **changes: owner_client.post(url, group | changes)


def test_pupils_with_the_same_need_are_grouped_and_none_twice(pupils):
    for pupil in pupils[:2]:
        counted_the_starting_cell(pupil, 6)
    for pupil in pupils[1:4]:
        answered(pupil, "1" * 8)
        answered(pupil, "0" * 8, number=5)
    answered(pupils[4], "1" * 8, number=6)
    groups = groups_for(standings_of(pupils), ["give"], timezone.now())
    assert [(group.need, group.pupils) for group in groups] == [
        (Need("give", 6, "not-yet"), pupils[2:4]),
        (Need("give", 6, "unknown"), [pupils[5]]),
        (Need("give", 10, "further"), [pupils[4]]),
        (Need("track", 6, "mistake"), pupils[:2]),
    ]
    assert (groups[-1].times, groups[-1].errors) == (12, 12)


@pytest.mark.parametrize("section", PROGRESSION)
def test_every_skill_that_dedo_may_propose_has_a_game_that_teaches_it(section):
    for skill in PROGRESSION[section]:
        pick = pick_for(skill, expected_band(skill, section), [Pupil(section=section)], timezone.now())
        assert skill in pick.game.skills
        assert pick.preset in pick.game.presets


def test_pupils_not_seen_lately_are_named(pupils):
    assert not_seen_lately(standings_of(pupils), timezone.now()) == []
    answered(pupils[0], "1", days_ago=3)
    answered(pupils[1], "1", days_ago=20)
    assert [each.pupil for each in not_seen_lately(standings_of(pupils[:3]), timezone.now())] == pupils[1:3]


def test_one_click_opens_a_session_for_the_group(play, school_class, pupils):
    assert play().url == reverse("sessions:current", args=[school_class.pk])
    assert list(Session.objects.open().get().tables.values_list("game", "preset")) == [("puce", "GS")] * 2
    assert {seat.pupil for seat in Seat.objects.all()} == set(pupils[:5])


def test_a_class_that_shared_its_tablets_last_time_shares_them_again(play):
    play()
    Session.objects.open().update(shared_tablets=True)
    play(game="gain-du-roi")
    assert Session.objects.open().get(tables__game="gain-du-roi", tables__number=1).shared_tablets


def test_a_session_in_which_children_play_is_not_ended_without_asking(play, school_class):
    play()
    first = Session.objects.open().get()
    Seat.objects.update(tablet=Tablet.objects.create(school_class=school_class, token_hash="x"))
    assert "Une séance est en cours" in play().text
    assert Session.objects.open().get() == first
    play(replace="1")
    assert Session.objects.open().get() != first


def test_a_group_that_makes_no_sense_opens_nothing(play, outsider):
    stranger = outsider.own_classes.create(name="Ailleurs").pupils.create(section="MS", picture="fox")
    for changes in ({"pupils": [stranger.pk]}, {"pupils": []}, {"game": "go"}, {"preset": "PS"}):
        assert play(**changes).status_code == 302
    assert not Session.objects.open().exists()
