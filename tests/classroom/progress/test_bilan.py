"""The bilan: who takes it, how long it lasts, and what it finds."""

from random import Random

import pytest
from django.urls import reverse

from classroom.evidence.models import Answer
from classroom.progress.shown_answers import game_name
from classroom.sessions.models import Session
from classroom.sessions.tablet.handling import handle
from classroom.sessions.tablet.messages import Advance, Again, Tap
from games.bilan import MINUTES, Bilan
from games.counting.learner import Learner
from games.counting.skills import CORE_SKILLS, SECTIONS, SKILLS
from games.table.referee import Refused
from games.table.simulated_pupils import SimulatedPupil
from games.table.simulated_table import SimulatedChild, play
from tests.answering import answered
from tests.seated import beat, connected_tablet, leave, seen, sit, table_at


@pytest.fixture
def url(school_class):
    return reverse("progress:bilan", args=[school_class.pk])


def answer(tablet):
    """Rightly, or else move on from a pause."""
    shown = seen(tablet)
    if offered := shown.view.offered:
        right = table_at(shown.table).game.match.owed[0].question.rights[0]
        handle(tablet, Tap(shown.table, 0, offered.id, offered.attempt, right.tap))
    else:
        handle(tablet, Advance(shown.table, shown.view.beat))


def test_those_of_whom_little_is_known_are_ticked(owner_client, url, pupils):
    for skill in CORE_SKILLS:
        answered(pupils[0], "1" * 8, skill)
    assert set(owner_client.get(url).context["form"]["pupils"].value()) == {
        str(each.pk) for each in pupils[1:]
    }
    assert "Cochez au moins un élève." in owner_client.post(url).text


def test_each_child_plays_alone_at_once_then_hands_the_tablet_on(owner_client, url, school_class, pupils):
    owner_client.post(url, {"pupils": [each.pk for each in pupils[:3]]})
    tablet, other = connected_tablet(school_class), sit(pupils[1])
    for pupil in (pupils[0], pupils[2]):
        sit(pupil, at=tablet)
        assert [child.name for child in seen(tablet).children] == [pupil.display_name]
        while seen(tablet).screen == "play":
            answer(tablet)
        assert not seen(tablet).may_play_again
        handle(tablet, Again(seen(tablet).table))
        assert (seen(tablet).screen, Answer.objects.filter(pupil=pupil).count()) == ("over", 24)
        assert game_name(Answer.objects.latest("pk").game) == "Bilan"
        if pupil == pupils[0]:
            leave(tablet)
    with pytest.raises(Refused):
        leave(tablet)
    assert seen(other).screen == "play"


def test_it_stops_at_five_minutes_wherever_she_is(owner_client, url, pupils, clock):
    owner_client.post(url, {"pupils": [pupils[0].pk]})
    tablet = sit(pupils[0])
    for _half_minute in range(2 * MINUTES):
        assert seen(tablet).screen == "play"
        answer(tablet)
        clock.advance(30)
    answer(tablet)
    beat(tablet)
    assert seen(tablet).screen == "over"


def test_it_is_played_alone_even_in_a_class_that_shares_tablets(owner_client, url, school_class, pupils):
    owner_client.post(url, {"pupils": [pupils[0].pk]})
    Session.objects.update(shared_tablets=True)
    owner_client.post(url, {"pupils": [each.pk for each in pupils]})
    assert Session.objects.open().get().shared_tablets
    assert not seen(connected_tablet(school_class)).shared


@pytest.mark.parametrize("section", SECTIONS)
def test_it_starts_each_gesture_easily_and_places_most_children_in_every_core_skill(section):
    rng, placed = Random(4), []
    for _child in range(40):
        child = SimulatedChild(SimulatedPupil.drawn(section, rng), Learner(section))
        asked = [each.first_try.question for each in play(Bilan(1, {}), [child], MINUTES, rng)]
        firsts = {question.kind: question for question in reversed(asked)}.values()
        assert all(SKILLS[each.skill].forms[each.form].easy for each in firsts)
        placed += [child.estimator.reach(skill).value is not None for skill in CORE_SKILLS]
    assert sum(placed) > 0.75 * len(placed)
