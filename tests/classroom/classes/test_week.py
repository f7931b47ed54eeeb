"""« Ma semaine »: asked once after the class list, and obeyed by reports and sessions."""

from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from classroom.backups.class_files.sending import file_of
from classroom.classes.absences import absent_on, mark_absent
from classroom.classes.enrolment import NewPupil, enrol
from classroom.classes.models import ClassWeek, PeriodDates, SchoolClass
from classroom.classes.periods import SchoolCalendar
from classroom.sessions.screen_time import on_paper
from tests.page_forms import form_with, forms_of
from tests.seated import company, connected_tablet, opened

OVERSEAS = {
    f"dates-{end}{number}": day
    for number, days in enumerate(
        [
            ("2026-08-17", "2026-10-09"),
            ("2026-10-26", "2026-12-18"),
            ("2027-01-21", "2027-03-05"),
            ("2027-03-22", "2027-05-04"),
            ("2027-05-18", "2027-07-02"),
        ],
        1,
    )
    for end, day in zip(("first", "last"), days, strict=True)
}


@pytest.fixture(autouse=True)
def _in_january(clock):
    clock.go_to("2027-01-11")


@pytest.fixture
def say(owner_client, school_class, pupils):
    """Send the page as it comes, with these changes."""

    def sent(**changes):
        page = owner_client.get(reverse("classes:week", args=[school_class.pk]))
        return next(form for form in forms_of(page) if "tablets" in form.values).send(owner_client, changes)

    return sent


def test_a_pasted_list_leads_to_the_week_where_a_zone_is_all_that_is_needed(owner_client):
    sent = {"name": "Les Mésanges", "section": "MS", "names": "Zoé\nMalo"}
    page = owner_client.post(reverse("classes:new"), sent, follow=True)
    made = SchoolClass.objects.get()
    assert page.request["PATH_INFO"] == reverse("classes:week", args=[made.pk])
    assert not ClassWeek.objects.exists()
    form = next(form for form in forms_of(page) if "tablets" in form.values)
    assert "Choisissez votre zone" in form.send(owner_client, {}).text
    assert form.send(owner_client, {"zone": "C"}).url == reverse("planning:today", args=[made.pk])
    week = ClassWeek.of(made)
    assert (week.weekdays, week.filled_places) == ([0, 1, 3, 4], ["teacher", "atsem", "alone"])
    assert SchoolCalendar.of(made.pk).next_school_day(date(2027, 2, 6)) == date(2027, 2, 22)


def test_reports_follow_the_zone_and_then_the_teachers_own_dates(say, owner_client, school_class):
    def carnets():
        return owner_client.get(reverse("progress:carnet_pages", args=[school_class.pk])).text

    assert "Période 3" not in carnets()
    say(zone="C")
    assert "Période 3 (4 jan. – 5 fév. 2027)" in carnets()
    say(**{"dates-last3": "2027-02-12"})
    say(zone="B", weekdays=["0", "1", "2"])
    assert "Période 3 (4 jan. – 12 fév. 2027)" in carnets()
    address = reverse("classes:week", args=[school_class.pk])
    (question,) = (
        it for it in forms_of(owner_client.post(address, {"forget_dates": 1})) if "forget_dates" in it.values
    )
    assert PeriodDates.objects.count() == 5
    question.send(owner_client, {})
    assert "Période 3 (4 jan. – 19 fév. 2027)" in carnets()


def test_overseas_nothing_is_known_until_the_teacher_gives_every_date(say, owner_client, school_class):
    assert "ne connaît pas vos vacances" in owner_client.get(say(zone="other").url).text
    assert not SchoolCalendar.of(school_class.pk).knows(date(2027, 1, 11))
    assert "indiquez-le aussi" in say(**OVERSEAS | {"dates-last5": ""}).text
    say(**OVERSEAS)
    assert SchoolCalendar.of(school_class.pk).next_school_day(date(2027, 1, 11)) == date(2027, 1, 21)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"dates-last2": "2026-10-30"}, "après le premier"),
        ({"dates-first3": "2026-12-18"}, "période précédente"),
        ({"dates-last5": "2028-07-01"}, "2026-2027"),
        ({"dates-first1": "0001-01-01"}, "2026-2027"),
        ({"dates-last1": "2027-01-30"}, "16 semaines"),
        ({"dates-first4": "bientôt"}, "date valide"),
        ({"weekdays": []}, "au moins un jour"),
        ({"tablets": "-1"}, "supérieure ou égale à 0"),
    ],
)
def test_a_wrong_answer_is_refused_with_its_cause(say, changes, cause):
    assert cause in say(zone="C", **changes).text
    assert (ClassWeek.objects.count(), PeriodDates.objects.count()) == (0, 0)


def test_one_choice_keeps_a_section_off_the_tablets_and_at_the_board(say, school_class, pupils):
    tps, ps = enrol(school_class, [NewPupil("Tom", section="TPS"), NewPupil("Pia", section="PS")])
    assert on_paper(school_class, [tps, ps, *pupils]) == [tps]
    opened(school_class, [tps, ps, pupils[0]])
    tablet = connected_tablet(school_class)
    assert company(tablet) == ["Léa", "Pia"]
    say(zone="A", tablets=3, PS="board")
    assert company(tablet) == ["Léa"]
    week = ClassWeek.of(school_class)
    assert [week.may_use(each, "board") for each in (tps, ps, pupils[0])] == [False, True, True]
    assert on_paper(school_class, [tps, ps, *pupils]) == [tps, ps]


def test_pairing_is_offered_until_the_teacher_says_that_there_is_no_tablet(say, owner_client, school_class):
    def is_offered():
        page = owner_client.get(reverse("planning:today", args=[school_class.pk])).text
        return [
            reverse(name, args=[school_class.pk]) in page
            for name in ("sessions:tablets", "planning:first_steps")
        ]

    assert all(is_offered())
    say(zone="A")
    assert not any(is_offered())
    say(tablets=2)
    # The day's activities have taken the place of the first steps.
    assert is_offered() == [True, False]


def test_a_class_file_takes_the_week_and_the_absences_to_the_class_that_it_founds(
    say, school_class, pupils, outsider, client_of
):
    say(zone="other", tablets=2, MS="board", places=["alone"], **OVERSEAS)
    mark_absent(pupils[0])
    client, sent = client_of(outsider), SimpleUploadedFile("a.dedoclasse", file_of(school_class, pupils))
    form_with(client.post(reverse("backups:take_in_class"), {"file": sent}), "name").send(client)
    founded = outsider.own_classes.get()
    week = ClassWeek.of(founded)
    assert (week.zone, week.tablets, week.screen_of("MS"), week.filled_places) == (
        "other",
        2,
        "board",
        ["alone"],
    )
    assert SchoolCalendar.of(founded.pk) == SchoolCalendar.of(school_class.pk)
    assert absent_on(founded) == {founded.pupils.get(first_name="Léa").pk}
