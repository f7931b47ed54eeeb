"""The questions of « Noter »: whom it asks what, and what a tap stores."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.backups.class_files.class_file import unpack
from classroom.backups.class_files.sending import file_of
from classroom.backups.class_files.taking_in import Incomer, add_histories, admit
from classroom.classes import year
from classroom.classes.enrolment import NewPupil, enrol
from classroom.classes.models import Pupil, SchoolClass
from classroom.evidence.models import Answer
from classroom.evidence.standings import standings_of
from classroom.progress.carnets import sheets_of
from classroom.progress.exports import answers_for_programs
from classroom.sessions.models import GameMet
from games.catalogue import game_named
from games.counting.answer_files import reaches_in, read_answers
from games.counting.skills import CORE_SKILLS
from tests.answering import answered, noted
from tests.noting import address

DAY = 24 * 3600


def reach(pupil, skill="give", at=None):
    return standings_of([pupil])[0].reach(skill, at).value


def test_observed_answers_alone_give_a_reach_a_carnet_and_exports(page_for, pupils, owner_client):
    lea, noe = pupils[:2]
    page = page_for(game="gain-du-roi")
    page.ask(lea, reach=6)
    page.ask(noe, reach=2)
    assert (reach(lea), reach(noe)) == (pytest.approx(6, abs=1), 2)
    assert [card["value"] for card in page.cards.values()] == [reach(lea), reach(noe)]
    assert sheets_of([lea])[0].games == [game_named("gain-du-roi").about.name]
    answers = owner_client.get(reverse("progress:answers", args=[lea.pk])).text
    assert "Donne-moi" in answers
    assert "Ne compte pas" not in answers
    export = owner_client.get(reverse("progress:export_answers", args=[lea.school_class_id]))
    assert export.getvalue().decode().count("observé par un adulte") == Answer.objects.count() < 16
    lines = [",".join(map(str, row)) for row in answers_for_programs()]
    assert [row[2] for row in reaches_in(read_answers("\n".join(lines).encode()))] == [reach(lea), reach(noe)]


@pytest.mark.parametrize("knows", [3, 6, 20])
def test_it_starts_low_ends_on_a_success_and_the_carnet_says_the_number(
    page_for, school_class, pupils, knows
):
    school_class.pupils.update(section="GS")
    page = page_for()
    asked = page.ask(pupils[0], knows)
    card = page.cards[pupils[0].pk]
    assert (asked[0] <= 3, asked[-1] <= knows, card["step"]) == (True, True, "enough")
    assert card["value"] == pytest.approx(knows, abs=max(1, knows // 10))
    assert str(card["value"]) in sheets_of(pupils[:1])[0].successes[0].sentence


def test_three_successes_and_one_with_help_give_a_number(page_for, pupils):
    page = page_for()
    page.ask(pupils[0], reach=30, times=3)
    page.judge(pupils[0], "helped")
    assert page.cards[pupils[0].pk]["verdicts"] == ["right", "right", "right", "helped"]
    assert page.cards[pupils[0].pk]["value"] == reach(pupils[0]) >= 2


def test_help_alone_establishes_nothing_and_soon_ends_the_questions(page_for, pupils):
    page = page_for()
    for _time in range(4):
        assert page.question(pupils[0]).number <= 2
        page.judge(pupils[0], "helped")
    assert (reach(pupils[0]), page.is_asking(pupils[0])) == (None, False)


def test_a_typed_number_is_asked_about_only_on_request_or_once_it_is_old(page_for, pupils):
    noted(pupils[1], 5, days_ago=60)
    page = page_for()
    page.ask(pupils[0], reach=0, times=2)
    page.note(pupils[0], reach=8)
    assert [page.is_asking(pupil) for pupil in pupils[:2]] == [False, True]
    assert page.cards[pupils[0].pk]["verdicts"] == []
    assert 5 <= page.question(pupils[0]).number <= 8
    page.judge(pupils[0], "right")
    assert page.is_asking(pupils[0])


def test_a_pupil_who_is_placed_is_not_asked_again_until_time_has_passed(
    page_for, pupils, clock, owner, owner_client
):
    page_for().ask(pupils[0], reach=4)
    clock.advance(DAY)
    assert not page_for().is_asking(pupils[0])
    clock.advance(90 * DAY)
    owner_client.force_login(owner)
    assert page_for().question(pupils[0]).number <= 4


def test_with_no_skill_named_it_goes_from_one_to_the_next_until_each_core_skill_has_a_number(
    page_for, pupils
):
    for _skill in range(8):
        page = page_for("", pupils[:1])
        page.ask(pupils[0], reach=4)
    assert (page.is_asking(pupils[0]), page.page.context["following"]) == (False, None)
    assert [reach(pupils[0], skill) for skill in CORE_SKILLS] == [pytest.approx(4, abs=1)] * 4


def test_a_game_keeps_to_its_skills_and_a_reload_asks_the_same(page_for, pupils):
    page = page_for("", game="puce")
    for _time in range(3):
        assert page.question(pupils[0]) == page_for("", game="puce").question(pupils[0])
        assert page.question(pupils[0]).skill in game_named("puce").skills
        page.ask(pupils[0], reach=5, times=1)


@pytest.mark.parametrize("knows", [1, 4, 9])
@pytest.mark.usefixtures("offline_questions")
def test_with_no_network_the_questions_follow_the_answers_and_keep_their_day(page_for, pupils, clock, knows):
    cut_off, then = page_for(), timezone.now()
    cut_off.online = False
    asked = cut_off.ask(pupils[0], knows)
    assert asked == page_for().ask(pupils[1], knows, times=8)
    clock.advance(5 * DAY)
    cut_off.online = True
    cut_off.send()
    assert [answer.time for answer in pupils[0].answers.all()] == [then] * len(asked)
    assert reach(pupils[0], at=then + timedelta(hours=1)) == pytest.approx(knows, abs=1)


def test_a_tap_sent_again_counts_once_and_undoing_leaves_nothing(page_for, pupils):
    page = page_for()
    page.ask(pupils[0], reach=30, times=3)
    tap = page.judge(pupils[0], "right")
    page.send(tap, tap)
    assert (Answer.objects.count(), reach(pupils[0]) is None) == (4, False)
    page.send(*[tap | {"verdict": None}] * 2)
    assert (Answer.objects.count(), reach(pupils[0])) == (3, None)


@pytest.mark.parametrize(
    ("skill", "mistake", "answer", "shown"),
    [
        ("give", "whole-heap", lambda _question: "all", "Tout le tas"),
        ("give", "one-more", lambda question: question.expected + 1, "au lieu de"),
        ("track", "starting-cell", lambda question: question.expected - 1, "au lieu de"),
        ("add", "one-die", lambda question: question.operands[0], "au lieu de"),
    ],
)
def test_what_a_child_answered_shows_a_mistake_that_recurs(
    page_for, pupils, owner_client, skill, mistake, answer, shown
):
    page = page_for(skill)
    for _time in range(4):
        given = answer(page.question(pupils[0]))
        page.send(page.judge(pupils[0], "wrong") | {"given": given})
    assert mistake in {each.mistake for each in standings_of(pupils[:1])[0].summary.mistakes.recurring()}
    assert owner_client.get(reverse("progress:pupil", args=[pupils[0].pk])).text.count(shown) >= 4
    assert Answer.objects.count() == 4


def test_each_child_is_asked_at_their_own_edge(page_for, pupils):
    answered(pupils[0], "1" * 20, number=10)
    page = page_for()
    assert page.question(pupils[0]).number >= 7 > 3 >= page.question(pupils[1]).number


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"game": "belote"}, "Aucun jeu ne s’appelle"),
        ({"skill": "vo\0ler"}, "Aucune compétence ne s’appelle"),
        ({"pupil": "99999999999999999999"}, "n’est plus dans la classe"),
        ({"day": "2999-01-01"}, "pas encore passée"),
    ],
)
@pytest.mark.parametrize("name", ["noting:ask", "noting:grid"])
def test_a_wrong_address_names_its_cause(owner_client, school_class, pupils, name, query, cause):
    assert cause in owner_client.get(address(name, school_class, pupils, **query), follow=True).text


def test_a_group_keeps_its_name_without_its_absent_child_and_the_way_back_stays_in_dedo(
    page_for, school_class, pupils
):
    school_class.groups.create(name="Les bleus").pupils.set(pupils[:3])
    assert page_for().page.context["selection"].party().label == "Les bleus"
    backs = [page_for(back=back).page.context["back"] for back in ("/today/?a=1", "//example.org/")]
    assert backs == ["/today/?a=1", reverse("progress:class", args=[school_class.pk])]


def test_a_garbled_tap_or_one_for_a_child_who_has_left_is_refused_alone_with_its_cause(
    page_for, pupils, owner
):
    page = page_for()
    taps = [{"pupil": pupil.pk, "ticket": page.ticket(pupil), "verdict": "right"} for pupil in pupils[:2]]
    year.move_to(SchoolClass.objects.create(name="GS", owner=owner), pupils[:1])
    garbled, gone = page.send(taps[1] | {"ticket": "é"}, taps[1] | {"verdict": "?"}, *taps).json()["refusals"]
    assert ("illisible" in garbled, "plus dans la classe" in gone) == (True, True)
    assert Answer.objects.get().pupil == pupils[1]


def test_a_class_file_carries_observed_answers_no_screen_and_the_cap(
    page_for, school_class, pupils, outsider
):
    page_for(game="puce", skill="give").ask(pupils[0], reach=4, times=8)
    Pupil.objects.filter(pk=pupils[0].pk).update(no_screen=True)
    school_class.screen_cap = 20
    file = unpack(file_of(school_class, pupils[:1]))
    there = SchoolClass.objects.create(name="Ailleurs", owner=outsider)
    enrol(there, [NewPupil("Rose")])
    add_histories(file, admit(file.contents, [Incomer(file.contents.pupils[0], "MS", None)], there))
    lea = there.pupils.get(first_name="Léa")
    assert (lea.no_screen, reach(lea)) == (True, reach(pupils[0]))
    assert SchoolClass.objects.get(pk=there.pk).screen_cap == 20
    assert not GameMet.objects.exists()


def test_the_link_leads_to_whoever_has_no_number_and_those_who_have_one_can_wait(page_for, pupils):
    two = pupils[:2]
    for skill in CORE_SKILLS:
        page = page_for(skill, two)
        following = page.page.context["following"]
        assert (following.pupils == two) == (skill != CORE_SKILLS[-1])
        for pupil in two:
            page.ask(pupil, reach=4)
    assert following.pupils
    assert not set(following.pupils) & set(two)
