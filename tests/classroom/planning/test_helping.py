"""Helping one pupil, from the offer to the page for the next teacher, through the teacher's pages."""

import html
import json
import re
from datetime import date
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from classroom.backups.erasure.pupil_file import pupil_file
from classroom.backups.merging.storing import history_of, merge_into
from classroom.classes.models import Absence, ClassWeek, Pupil, SchoolClass
from classroom.evidence.models import Note
from classroom.planning import changes
from classroom.planning.models import CHECK, HELP, HELP_PLACES, Help
from classroom.planning.pages.shown import ShownActivity
from games.advice.families import game_for_home, name_for_families
from games.counting.skills import CORE_SKILLS, PROGRESSION
from tests.answering import answered, counted_the_starting_cell, noted
from tests.classroom.planning.test_class_files import taken_in
from tests.every_table import every_row
from tests.page_forms import form_with


class Teacher:
    """It is Monday of week 3, and Léa has given only 2 tokens since week 1."""

    def __init__(self, term, sign_in, committed):
        self.term, self.sign_in, self.committed, self.lea = term, sign_in, committed, term.pupils[0]
        term.note(term.pupils, 6)
        self.stuck(self.lea)

    def stuck(self, *pupils, number=2):
        for week in (1, 3):
            self.term.go_to(week)
            self.term.note(pupils, give=number)
        self.term.go_to(3, 1)

    def get(self, name, subject=None, **query):
        return self.sign_in().get(reverse(name, args=[(subject or self.term.school_class).pk]), query).text

    def read(self, name, subject=None, **query):
        return " ".join(html.unescape(strip_tags(self.get(name, subject, **query))).split())

    def page(self):
        return self.read("progress:pupil", self.lea)

    def answer(self, do, pupil=None, skill="give", **more):
        address = reverse("planning:help", args=[(pupil or self.lea).pk])
        return self.sign_in().post(address, {"do": do, "skill": skill, **more})

    def act(self, week, weekday, do="done"):
        self.term.go_to(week, weekday)
        plan = self.term.plan
        (activity,) = (each for each in plan.on(plan.today) if each.place in HELP_PLACES)
        address = reverse("planning:act", args=[self.term.school_class.pk])
        return self.sign_in().post(address, {"do": do, "key": activity.key})

    def ahead(self, pupil=None, weeks=range(3, 10)):
        """The pupil's sittings and checks from today on, as far as the first check."""
        plan, found = self.term.plan, []
        for each in (it for week in weeks for it in self.term.week(week, plan)):
            if each.place in HELP_PLACES and each.day >= plan.today and (pupil or self.lea) in each.pupils:
                found.append((each.place, f"{each.day:%d/%m}"))
                if each.place == CHECK:
                    break
        return found

    def note(self, number):
        with self.committed(execute=True):
            return noted(self.lea, number)

    def helps_to(self, number):
        """Accept, do all that is planned, and note a number at the check."""
        self.answer("accept")
        for place, day in self.ahead(weeks=range(3, 20)):
            week, weekday = divmod((date(2027, int(day[3:]), int(day[:2])) - self.term.day(1)).days, 7)
            self.act(week + 1, weekday, "done" if place == HELP or number is None else "noting")
        return None if number is None else self.note(number)


@pytest.fixture
def teacher(term, owner, client_of, django_capture_on_commit_callbacks):
    return Teacher(term, lambda: client_of(owner), django_capture_on_commit_callbacks)


def test_the_check_asks_a_pupil_whose_number_is_sure_and_leads_back_to_the_day(teacher, term):
    teacher.stuck(teacher.lea, number=0)
    answered(teacher.lea, "0000", number=1, kind="observed", setting="observed", choices=30)
    teacher.answer("accept")
    for week, weekday in ((3, 1), (3, 3), (3, 4)):
        teacher.act(week, weekday)
    address = teacher.act(4, 4, "noting").url
    page = teacher.sign_in().get(address)
    (card,) = json.loads(re.search(r'(?s)application/json">(.*?)</script>', page.text)[1])["cards"]
    assert (card["resting"], card["step"][0]) == (False, 0)
    assert page.context["back"] == reverse("planning:today", args=[term.school_class.pk])


def offered(term):
    return {pk: each.row.skill for pk, each in term.plan.offers.offered().items()}


def test_help_is_offered_for_staying_behind_or_flat_and_for_nothing_less(teacher, term):
    lea, bad_day, unseen, flat, rising = term.pupils[:5]
    Note.objects.filter(pupil__in=[unseen, flat, rising]).delete()
    term.go_to(1)
    term.note([unseen, rising], count=1)
    term.note([flat], digit=4)
    term.go_to(3)
    term.note([bad_day], count=0)
    term.note([rising], count=5)
    term.go_to(3, 1)
    before = every_row()["period_help"]
    assert offered(term) == {lea.pk: "give"}
    assert "Prévoir une aide" in teacher.get("planning:today")
    assert every_row()["period_help"] == before
    term.go_to(9)
    term.note([flat], digit=4)
    term.go_to(9, 1)
    assert offered(term) == {flat.pk: "digit"}


def test_one_click_plans_three_sittings_and_a_check_and_what_is_missed_moves_on(teacher, term):
    teacher.answer("accept")
    teacher.answer("accept")
    assert Help.objects.count() == 1
    assert teacher.ahead() == [(HELP, "19/01"), (HELP, "21/01"), (HELP, "22/01"), (CHECK, "29/01")]
    assert "Aide, 1re fois sur 3 · à revérifier le 29 jan" in teacher.read("planning:today")
    assert teacher.get("planning:period").count('data-place="help"') == 3
    teacher.act(3, 1)
    teacher.act(3, 3, "put_off")
    teacher.act(3, 4)
    Absence.objects.create(pupil=teacher.lea, day=term.day(3, 4))
    term.go_to(5, 1)
    assert teacher.ahead() == [(HELP, "02/02"), (HELP, "04/02"), (CHECK, "22/02")]
    assert "1 fois : 19 janvier 2027." in teacher.page()
    assert "<p>22 janvier 2027</p>" in ZipFile(BytesIO(pupil_file(teacher.lea))).read("a-lire.html").decode()
    teacher.act(5, 1)
    teacher.act(5, 1, "planned")
    changes.move(*term.today(HELP), term.day(5, 4), HELP)
    assert teacher.ahead() == [(HELP, "04/02"), (HELP, "05/02"), (CHECK, "22/02")]


def test_a_printed_check_that_now_comes_before_the_third_sitting_does_not_end_the_help(teacher, term):
    teacher.answer("accept")
    teacher.act(3, 1)
    plan = term.plan
    changes.fix(plan, next(each for each in term.week(4, plan) if each.place == CHECK))
    term.go_to(4, 4)
    teacher.note(2)
    assert term.today(CHECK)[1].is_done
    assert "vendredi 29 janvier, lundi 1 février. À revérifier lundi 22 février" in teacher.page().replace(
        "1er", "1"
    )


def test_a_sittings_card_and_its_fiche_go_up_to_the_same_number(teacher, term):
    teacher.answer("accept")
    plan = term.plan
    sittings = [ShownActivity(plan, it) for it in term.week(3, plan) if it.place == HELP]
    assert [(int(it.aim.split()[-1]), it.fiche.lesson.up_to) for it in sittings] == [(2, 2), (3, 3), (3, 3)]


def test_other_needs_neither_slow_accepted_help_nor_wait_for_it(teacher, term):
    teacher.answer("accept")
    waiting = dict(zip(term.pupils[1:4], ("rank", "share", "groups"), strict=True))
    for pupil, skill in waiting.items():
        term.note([pupil], days_ago=3, **{skill: 0})
    assert teacher.ahead() == [(HELP, "19/01"), (HELP, "21/01"), (HELP, "22/01"), (CHECK, "29/01")]
    assert set(waiting.items()) <= {(pupil, it.skill) for it in term.week(3) for pupil in it.pupils}


def test_three_pupils_of_like_need_share_sittings_one_a_day_and_stay_in_their_groups(teacher, term):
    changes.adopt_groups(term.plan)
    groups, others = [group.ids for group in term.plan.groups], term.pupils[1:4]
    teacher.stuck(*others)
    for pupil in term.pupils[:4]:
        teacher.answer("accept", pupil)
    taken = [it for week in (3, 4) for it in term.week(week) if it.place == HELP]
    assert sorted(len(each.pupils) for each in taken) == [1, 1, 1, 3, 3, 3]
    assert len({each.day for each in taken}) == 6
    assert [group.ids for group in term.plan.groups] == groups


def test_the_sittings_answer_the_pupils_own_mistake_and_noting_does_one(teacher, term):
    noe = term.pupils[1]
    for week in (1, 3):
        term.go_to(week)
        counted_the_starting_cell(noe, 8)
        term.note([noe], track=0)
    term.go_to(3, 1)
    teacher.answer("refuse")
    teacher.answer("accept", noe, "track")
    card = re.search(r'(?s)data-place="help".*?</article>', teacher.get("planning:today"))[0]
    assert "Le saut du pion" in card
    assert "on compte les sauts" in card
    fiche = teacher.sign_in().get(html.unescape(re.search(r'href="([^"]*)">La fiche', card)[1]))
    assert "on compte les sauts" in fiche.text
    assert sum(phase.minutes for phase in fiche.context["fiche"].lesson.phases) == 10
    assert "on compte les sauts" in teacher.get("planning:period", week="2027-01-18")
    with teacher.committed(execute=True):
        (answer,) = answered(noe, "1", "track", kind="observed", game="")
        answer.delete()
        answer.save()
    assert noe.helps.get().sittings == ["2027-01-19"]


def test_a_refusal_holds_for_six_weeks_of_school_but_the_pupils_page_still_offers(teacher, term):
    teacher.answer("refuse")
    for week, is_offered in ((5, False), (10, False), (11, True)):
        term.go_to(week)
        term.note([teacher.lea], give=2)
        term.go_to(week, 1)
        assert bool(offered(term)) == is_offered
        assert is_offered or not teacher.ahead(weeks=[week, week + 1])
        assert "Prévoir une aide" in teacher.page()


def test_the_page_shows_before_and_after_and_follows_a_correction(teacher, term):
    note = teacher.helps_to(4)
    assert "Il y a un progrès. Avant : 2. Après, le 29 janvier : 4." in teacher.page()
    assert (
        re.findall(rf'data-reach="{teacher.lea.pk} give">(\d+)', teacher.get("progress:pupil", teacher.lea))
        == ["4"] * 2
    )
    note.reach = 2
    note.save()
    assert "Rien n’a bougé. Avant : 2. Après, le 29 janvier : 2." in teacher.page()
    note.delete()
    assert "Pas revérifié" in teacher.page()


def test_what_comes_next_differs_from_what_failed_until_nothing_is_left(teacher, term):
    while offered(term):
        teacher.helps_to(2)
        term.clock.now += 24 * 3600
    assert list(Help.objects.values_list("exercise", flat=True)) == ["fetch", "heap", "egg-box"]
    assert "plus rien d’autre" in teacher.page()


def test_help_lapses_when_nothing_is_done_and_can_be_stopped(teacher, term):
    teacher.answer("accept")
    teacher.act(3, 1)
    term.go_to(9)
    assert HELP not in dict(teacher.ahead(weeks=[9, 10]))
    assert "Pas revérifié" in teacher.page()
    teacher.act(3, 3, "planned")
    assert teacher.answer("stop").status_code == 200
    teacher.answer("stop", _confirmed="on")
    assert (teacher.ahead(), "Arrêtée" in teacher.page()) == ([], True)


def test_a_teacher_who_does_not_plan_can_help_and_is_given_no_groups(teacher, term):
    ClassWeek.objects.all().delete()
    teacher.answer("accept")
    assert re.findall(r'data-place="(\w+)"', teacher.get("planning:today")) == [HELP]
    teacher.act(3, 1)
    assert (teacher.lea.helps.get().sittings, term.school_class.groups.count()) == (["2027-01-19"], 0)


def test_help_follows_the_pupil_and_goes_with_an_erasure(teacher, term, owner):
    teacher.answer("accept")
    teacher.act(3, 1)
    changes.fix(term.plan, next(it for it in term.week(3) if it.place == HELP and not it.is_done))
    first, other = term.school_class, SchoolClass.objects.create(name="B", owner=owner)
    other.pupils.create(first_name="Rose", section="MS", picture="rabbit")
    taken_in(term, [teacher.lea], other)
    term.school_class, copy = other, other.pupils.latest("pk")
    assert [place for place, _day in teacher.ahead(copy)] == [HELP, HELP, CHECK]
    assert "1 fois" in ZipFile(BytesIO(pupil_file(copy))).read("a-lire.html").decode()
    copy.delete()
    term.school_class = first
    Pupil.objects.filter(pk=teacher.lea.pk).update(school_class=other, picture="fox")
    assert teacher.ahead(weeks=[4, 5]) == []
    assert "Léa" not in teacher.read("planning:today", day="2027-01-21")
    teacher.lea.delete()
    assert not Help.objects.exists()


@pytest.mark.parametrize("theirs", ["accept", "refuse"])
def test_help_goes_on_whatever_a_colleague_who_shares_the_pupil_answered(teacher, term, owner, theirs):
    ours, other = term.school_class, SchoolClass.objects.create(name="B", owner=owner)
    taken_in(term, [teacher.lea], other)
    teacher.answer("accept")
    teacher.act(3, 1)
    term.go_to(3, 3)
    teacher.answer(theirs, twin := other.pupils.get())
    for source, pupil in ((twin, teacher.lea), (teacher.lea, twin)):
        merge_into(pupil.pk, history_of(source.pk))
        term.school_class = pupil.school_class
        assert teacher.ahead(pupil) == [(HELP, "21/01"), (HELP, "22/01"), (CHECK, "29/01")]
    term.school_class = ours
    teacher.act(3, 3)
    term.go_to(3, 4)
    teacher.answer("stop", _confirmed="on")
    assert (teacher.lea.helps.count(), term.plan.offers.under_way) == (2, {})


@pytest.mark.parametrize("fault", [{"exercise": "x"}, {"sittings": ["hier"]}, {"checks": ["9999-12-31"]}])
def test_a_class_file_with_unsound_help_is_refused(fault):
    sound = {"skill": "give", "start": date(2027, 1, 4), "exercise": "fetch", "mistake": "", "stopped": None}
    sound |= {"sittings": [], "checks": []}
    assert (Help.is_sound(sound), Help.is_sound(sound | fault)) == (True, False)


def test_the_family_reads_what_was_tried_with_no_norm_and_no_other_child(teacher, term):
    teacher.stuck(term.pupils[1])
    teacher.answer("accept", term.pupils[1])
    teacher.helps_to(2)
    page = teacher.read("progress:carnet_help", pupil=teacher.lea.pk)
    for said in (
        "Je sais prendre 2 jetons",
        "« Un seul voyage », 3 fois",
        "Rien n’a bougé",
        "à la maison : «",
    ):
        assert said in page
    assert not re.search(rf"(?i)attendu|retard|repère|difficult|{term.pupils[1].first_name}", page)


def test_the_next_teacher_reads_what_is_secure_and_fragile_and_only_what_helped(teacher, term):
    teacher.helps_to(2)
    term.clock.now += 24 * 3600
    teacher.helps_to(4)
    Pupil.objects.update(section="GS")
    term.go_to(40)
    term.note([teacher.lea], count=10)
    assert not term.plan.offers.under_way
    row = re.search(
        r"Léa (.*?) [A-Z]\w+ Fragile", teacher.read("progress:carnet_summaries", section="GS", cp="on")
    )[1]
    assert row.startswith("Solide : Dénombrer 10. Fragile : Constituer 4, ")
    assert row.endswith("Ce qui a aidé : « Le tas de jetons » (Constituer, de 2 à 4).")
    assert "voyage" not in row


def test_no_family_is_told_of_stakes_nor_of_a_game_that_was_only_watched(teacher):
    for game, setting in (
        ("poker", "alone"),
        ("jackpot", "alone"),
        ("puce", "watching"),
        ("cochon", "alone"),
    ):
        answered(teacher.lea, "1", game=game, setting=setting)
    assert "J’ai joué à…Le jeu du cochon Je dessine" in teacher.read(
        "progress:carnet_pages", pupil=teacher.lea.pk
    )
    assert not re.search(
        "poker|Jackpot", ZipFile(BytesIO(pupil_file(teacher.lea))).read("a-lire.html").decode()
    )


@pytest.mark.parametrize("section", PROGRESSION)
def test_there_is_a_game_for_home_whatever_the_need(section):
    for skill in PROGRESSION[section]:
        for number in (0, 2, 5):
            numbers = dict.fromkeys((*CORE_SKILLS, skill, "give", "recognise"), number)
            assert name_for_families(game_for_home(section, numbers, skill).slug), (skill, number)


def test_a_printed_sitting_goes_with_its_last_pupil(teacher, term):
    teacher.answer("accept")
    changes.fix(*term.today(HELP))
    teacher.lea.delete()
    assert 'data-place="help"' not in teacher.get("planning:today")


def test_no_help_is_offered_too_late_to_end_nor_planned_past_the_year(teacher, term):
    noe = term.pupils[1]
    for week in (20, 23):
        term.go_to(week)
        term.note([teacher.lea, noe], give=2)
    term.go_to(23, 1)
    teacher.answer("accept")
    assert offered(term) == {noe.pk: "give"}
    term.go_to(26, 4)
    assert (offered(term), teacher.ahead(weeks=[26, 35, 36]).count((HELP, "02/09"))) == ({}, 0)
    assert "Dix minutes vendredi 2 juillet. Arrêter" in teacher.page()
    term.go_to(28)
    assert not term.plan.offers.under_way


def test_pupils_who_have_moved_up_in_july_are_not_behind(term):
    term.note(term.pupils, 6)
    Pupil.objects.update(section="GS")
    term.go_to(28)
    assert not any(each.clear_need for each in term.plan.needs_for(term.day(36)).values())


def test_help_ends_with_its_class(teacher):
    teacher.answer("accept")
    teacher.act(3, 1)
    SchoolClass.objects.update(is_archived=True)
    assert ("En cours" in teacher.page(), "Pas revérifié" in teacher.page()) == (False, True)


def test_help_goes_on_if_its_exercise_is_no_longer_in_the_catalogue(teacher):
    teacher.answer("accept")
    Help.objects.update(exercise="gone")
    assert "1re fois sur 3 · Constituer" in teacher.read("planning:today")


def test_an_unknown_answer_to_an_offer_is_no_refusal(teacher):
    assert (teacher.answer("later").status_code, Help.objects.count()) == (400, 0)


def test_what_the_teacher_typed_stays_text_on_the_day_the_print_and_the_familys_page(teacher, term):
    typed = "<i>&\"'%s{0}"
    teacher.answer("accept")
    teacher.act(3, 1)
    changes.change(*term.today("teacher"), words=typed)
    changes.set_day_aside(term.plan, term.day(3, 4), typed)
    plan = term.plan
    game = next(each for each in plan.on(plan.today) if each.kind == "game")
    term.school_class.versions.create(name=typed, **game.version.columns)
    Pupil.objects.update(first_name=typed)
    term.school_class.groups.update(name=typed)
    for name, query in (
        ("planning:today", {}),
        ("planning:today", {"day": term.day(3, 4)}),
        ("planning:period", {"week": plan.today}),
        ("planning:change", {"key": game.key}),
        ("progress:carnet_help", {}),
    ):
        page = teacher.get(name, **query)
        assert ("<i>&" in page, "&lt;i&gt;&amp;" in page) == (False, True), name


def test_with_no_tablet_a_pupil_who_is_behind_is_asked_again_and_then_offered_help(term):
    term.has(tablets=0)
    term.note(term.pupils, 6, days_ago=3)
    changes.adopt_groups(term.plan)
    behind = term.plan.groups[0].pupils
    term.note(behind, give=2)
    asked = [
        {pupil for it in term.do(week) if it.place == CHECK for pupil in it.pupils} for week in (1, 2, 3)
    ]
    assert (asked, offered(term)) == ([set(), set(), set(behind)], {})
    term.note(behind, give=2)
    term.go_to(4, 1)
    assert offered(term) == {pupil.pk: "give" for pupil in behind}


def test_the_list_for_the_cp_opens_from_the_carnets_of_a_class_with_a_gs(teacher, term):
    assert "pour le CP" not in teacher.read("progress:carnets")
    Pupil.objects.filter(pk=teacher.lea.pk).update(section="GS")
    client, address = teacher.sign_in(), reverse("progress:carnets", args=[term.school_class.pk])
    page = client.get(form_with(client.get(address), "print").send(client, print="cp").url)
    assert (page.context["for_cp"], [it.pupil for it in page.context["sheets"]]) == (True, [teacher.lea])
