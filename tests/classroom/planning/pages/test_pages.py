"""The day's page, the period, one activity and the groups, as a teacher's browser uses them."""

import html
import re

import pytest
from django.urls import reverse

from classroom.classes.enrolment import NewPupil, enrol
from classroom.classes.models import ClassWeek, Group, SchoolClass
from classroom.planning.models import Activity, PlanSettings
from classroom.sessions.models import Session
from tests.answering import counted_the_starting_cell
from tests.every_table import every_row
from tests.page_forms import form_with, forms_of
from tests.phones import phone_of
from tests.seated import connected_tablet

MONDAY, TUESDAY, THURSDAY = "2027-01-11", "2027-01-12", "2027-01-14"
HOOKS = r'data-activity="([^"]*)" data-day="([^"]*)" data-pupils="([^"]*)" data-place="([^"]*)"'


class Pages:
    def __init__(self, teacher, school_class, client_of, clock):
        self.school_class, self.clock = school_class, clock
        self.sign_in = lambda: client_of(teacher)
        self.go_to(MONDAY)

    def go_to(self, day):
        self.clock.go_to(day)
        self.client = self.sign_in()

    def get(self, name, **query):
        return self.client.get(reverse(f"planning:{name}", args=[self.school_class.pk]), query)

    def on(self, day):
        """Return a day's games and pupils by place, as both pages show them."""
        own, period = (re.findall(HOOKS, self.get(name, day=day).text) for name in ("today", "period"))
        assert own == [each for each in period if each[1] == day]
        return {place: (game, pupils) for game, _day, pupils, place in own}

    def changing(self, day, place):
        card = re.search(
            rf'(?s)data-place="{place}".*?href="([^"]*)">Changer', self.get("today", day=day).text
        )
        return self.client.get(html.unescape(card[1]))

    def send(self, page, control, **changes):
        """Send a form of the page, leaving aside that of the five minutes."""
        page.content = re.sub(rb'(?s)<article class="card together".*?</article>', b"", page.content)
        return form_with(page, control).send(self.client, changes)


@pytest.fixture
def pages(owner, school_class, pupils, client_of, clock):
    enrol(school_class, [NewPupil(name) for name in ("Zoé", "Tom", "Lou", "Sam", "Eva", "Ali")])
    ClassWeek.objects.create(school_class=school_class, zone="C", tablets=3, places=["teacher", "atsem"])
    return Pages(owner, school_class, client_of, clock)


def test_looking_at_any_page_stores_nothing(pages):
    pages.get("today")
    before = every_row()
    assert set(pages.on(MONDAY)) == {"together", "teacher", "atsem"}
    for page in (pages.get("groups"), pages.get("period", week=MONDAY), pages.changing(MONDAY, "teacher")):
        assert page.status_code == 200
    assert every_row() == before


def test_a_past_day_is_marked_until_its_ateliers_are_done_or_put_off(pages):
    pages.go_to(TUESDAY)
    for do in ("done", "put_off"):
        assert [each.is_missed for each in pages.get("today").context["week"]] == [True, False, False, False]
        cards = pages.get("today", day=MONDAY).context["ateliers"]
        key = next(each.activity.key for each in cards if each.is_missed)
        pages.client.post(reverse("planning:act", args=[pages.school_class.pk]), {"key": key, "do": do})
    monday = pages.get("today").context["week"][0]
    assert (monday.is_done, monday.is_missed) == (True, False)


def test_pairing_is_offered_where_tablets_are_used_until_all_are_paired(pages):
    ClassWeek.objects.update(places=["tablets"], tablets=2)
    pages.send(pages.get("today"), "do", do="tablets")
    for number in (1, 2, None):
        offers = ["Associer les tablettes" in pages.get(name).text for name in ("today", "current")]
        assert offers == [bool(number)] * 2
        assert ("Le code, pour une autre tablette" in pages.get("current").text) == (not number)
        if number:
            connected_tablet(pages.school_class, paired=True)


def test_a_teacher_who_does_not_plan_is_proposed_nothing(pages):
    ClassWeek.objects.all().delete()
    assert pages.on(MONDAY) == {}
    assert "Préparer ma semaine" in pages.get("today").text


@pytest.mark.parametrize(
    ("day", "shown"), [("2027-01-13", "Jeudi 14 janvier"), ("2027-02-06", "Lundi 22 février")]
)
def test_a_day_off_shows_the_next_school_day(pages, day, shown):
    pages.go_to(day)
    assert f"<h1>{shown}</h1>" in pages.get("today").text


@pytest.mark.parametrize("day", ["demain", "0001-01-01", "9999-12-31"])
def test_a_day_that_is_no_day_of_this_year_is_not_found(pages, day):
    assert {pages.get("today", day=day).status_code, pages.get("period", week=day).status_code} == {404}


def test_unknown_holidays_are_said_and_no_week_is_numbered(pages):
    ClassWeek.objects.update(zone="other")
    for page in (pages.get("today").text, pages.get("period").text):
        assert "ne connaît pas vos vacances" in page
        assert not re.search(r"[sS]emaine \d", page)


def test_done_and_put_off_can_be_undone(pages):
    for state, word in (("done", "Fait"), ("put_off", "Reporté")):
        pages.send(pages.get("today"), "key", do=state)
        assert all(f">{word}</span>" in pages.get(name).text for name in ("today", "period"))
        pages.send(pages.get("today"), "key", do="planned")
        assert f">{word}</span>" not in pages.get("period").text


def test_a_button_of_an_older_page_never_starts_another_game(pages):
    old = pages.get("today")
    pages.send(pages.changing(MONDAY, "teacher"), "content", content="game=zanzi&preset=GS")
    reply = pages.send(old, "key", do="tablets")
    assert "a changé entre-temps" in pages.client.get(reply.url).text
    assert not Session.objects.exists()


def test_a_group_that_is_all_absent_opens_no_session(pages, school_class):
    for pupil in school_class.pupils.all():
        pages.client.post(reverse("classes:absence", args=[pupil.pk]), {"absent": "1"})
    reply = pages.send(pages.get("today"), "key", do="tablets")
    assert "sont absents" in pages.client.get(reply.url).text
    assert (Session.objects.count(), Activity.objects.count()) == (0, 0)


def test_a_slot_takes_the_teachers_words_then_a_game_then_goes_back_to_dedo(pages):
    proposed = pages.on(TUESDAY)["atsem"]
    pages.send(pages.changing(TUESDAY, "atsem"), "content", words="Galette <b>")
    assert pages.on(TUESDAY)["atsem"] == ("other", proposed[1])
    assert "Galette &lt;b&gt;" in pages.get("period").text
    pages.send(pages.changing(TUESDAY, "atsem"), "content", content="game=puce&preset=MS")
    assert pages.on(TUESDAY)["atsem"] == ("puce", proposed[1])
    question = pages.send(pages.changing(TUESDAY, "atsem"), "key", do="release")
    pages.send(question, "_confirmed")
    assert pages.on(TUESDAY)["atsem"] == proposed


def test_a_game_and_words_at_once_are_refused(pages):
    page = pages.changing(TUESDAY, "atsem")
    assert "pas les deux" in pages.send(page, "content", content="game=zanzi&preset=GS", words="Galette").text


def test_an_alternative_is_taken_in_one_click(pages):
    form = form_with(pages.changing(MONDAY, "teacher"), "instead")
    form.send(pages.client, form.buttons[-1])
    assert f"game={pages.on(MONDAY)['teacher'][0]}&" in form.buttons[-1]["instead"]


def test_moving_an_activity_swaps_it_with_the_one_there(pages):
    monday, tuesday = pages.on(MONDAY)["teacher"], pages.on(TUESDAY)["teacher"]
    pages.send(pages.changing(MONDAY, "teacher"), "content", day=TUESDAY)
    assert (pages.on(MONDAY)["teacher"], pages.on(TUESDAY)["teacher"]) == (tuesday, monday)
    for day in (MONDAY, TUESDAY):
        assert len({pupils for _game, pupils in pages.on(day).values()}) == len(pages.on(day))


def test_a_day_given_to_an_outing_can_be_taken_back(pages):
    proposed = pages.on(THURSDAY)
    pages.send(pages.get("change", day=THURSDAY, place="day"), "words", words="À la ferme")
    assert pages.on(THURSDAY) == {"day": ("other", "")}
    pages.send(pages.send(pages.changing(THURSDAY, "day"), "key", do="release"), "_confirmed")
    assert pages.on(THURSDAY) == proposed


def test_three_children_at_most_are_to_go_back_to_and_those_with_the_teacher_first(pages, school_class):
    for pupil in school_class.pupils.all():
        counted_the_starting_cell(pupil, 8)
    page = pages.get("today")
    named = {str(each.pupil.pk) for each in page.context["follow_ups"]}
    assert len(named) == page.text.count("compte la case de départ") == 3
    assert named <= set(pages.on(MONDAY)["teacher"][1].split())


def test_a_second_check_takes_the_room_of_a_line_and_a_check_of_one_child_names_her(pages, pupils):
    for pupil in pupils:
        counted_the_starting_cell(pupil, 8)
    for pupil, lines in zip(pupils, (3, 2), strict=False):
        check = pages.school_class.activities.create(day=MONDAY, place="check", skill="track")
        check.participants.create(pupil=pupil)
        page = pages.get("today")
        assert len(page.context["follow_ups"]) == lines
        assert f"Jusqu’où va {pupil.first_name}" in page.text


def test_groups_are_renamed_added_and_only_deleted_after_a_question(pages, school_class, pupils):
    changes = {"name-proposed0": "Les lions", "name-new": "Les ours", f"pupil-{pupils[0].pk}": "new"}
    pages.send(pages.get("groups"), "name-new", **changes)
    lions, _others, bears = school_class.groups.all()
    assert (lions.name, bears.name, bears.members()) == ("Les lions", "Les ours", [pupils[0]])
    assert "Les ours" in pages.get("period").text
    assert (
        "déjà ce nom" in pages.send(pages.get("groups"), "name-new", **{f"name-{bears.pk}": "les LIONS"}).text
    )
    question = pages.send(pages.get("groups"), "name-new", **{f"pupil-{pupils[0].pk}": lions.pk})
    assert Group.objects.count() == 3
    pages.send(question, "_confirmed")
    assert (Group.objects.count(), list(pupils[0].groups.all())) == (2, [lions])


def test_a_game_that_is_left_out_is_no_longer_proposed(pages):
    game = pages.on(MONDAY)["teacher"][0]
    pages.send(pages.get("settings"), "stakes", left_out=[game])
    assert PlanSettings.objects.get().left_out == [game]
    assert f'data-activity="{game}"' not in pages.get("period").text


def test_an_archived_class_keeps_what_was_done_and_offers_no_change(pages):
    pages.send(pages.get("today"), "key", do="done")
    SchoolClass.objects.update(is_archived=True)
    page = pages.get("period").text
    assert len(re.findall(HOOKS, page)) == 1
    assert "/activity/" not in page


def test_every_link_and_button_of_the_day_works_on_a_phone(pages, owner, school_class, pupils):
    counted_the_starting_cell(pupils[0], 8)
    phone = phone_of(owner, school_class)
    page = phone.get(reverse("planning:today", args=[school_class.pk]))
    links = {html.unescape(each) for each in re.findall(r'<a [^>]*href="(/[^"]*)"', page.text)}
    replies = [phone.get(link, follow=True) for link in links]
    for form in (each for each in forms_of(page) if "sign-out" not in each.action):
        replies += [phone.post(form.action, form.values | button, follow=True) for button in form.buttons]
    assert len(replies) > len(pupils)
    assert [
        it.request["PATH_INFO"]
        for it in replies
        if it.status_code != 200 or "sign-in" in it.request["PATH_INFO"]
    ] == []
