"""« Imprimer ma semaine », for a class of 26."""

import re
from collections import Counter
from random import Random

import pytest
from django.urls import reverse

from classroom.catalogue.printing.stock import remember, usual_stock
from classroom.classes.models import Pupil
from classroom.planning import changes
from classroom.planning.pages.days import shown_days, week_from
from classroom.planning.printing.job import Job
from classroom.planning.printing.journal import sheets_of
from games.catalogue import game_named
from games.counting.learner import Need
from games.version import Version
from tests.page_forms import form_with
from tests.seated import more_pupils

REACHES = {"PS": [1, 2, 3, 3], "MS": [3, 4, 5, 6], "GS": [5, 6, 8, 10]}
NAMES = (
    *("Marie-Charlotte", "Mohamed-Amine", "Léa B.", "Léa M.", "Jean-Baptiste", "Anne-Sophie", "Maximilien"),
    *("Éléonore", "Abdoulaye", "Fatoumata", "Pierre-Antoine", "Clémentine", "Gabriel", "Raphaël", "Louise"),
    *("Ambre", "Inès", "Noé", "Alexandre", "Joséphine", "Souleymane", "Lily-Rose", "Valentin", "Capucine"),
    *("Timothée", "Maëlys"),
)


class Printer:
    def __init__(self, term, sign_in):
        self.term, self.sign_in = term, sign_in

    def open(self, week=1, page="period"):
        self.client = self.sign_in()
        query = {"week" if page == "period" else "day": self.term.day(week)}
        return self.client.get(reverse(f"planning:{page}", args=[self.term.school_class.pk]), query)

    def send(self, page, **changes):
        return self.client.get(form_with(page, page.wsgi_request.path).send(self.client, changes).url)

    def print(self, week=1):
        return self.send(self.open(week), print="")

    def give(self, slug, preset, *slots, week=1, **options):
        """Make this the game of these days and places."""
        for weekday, place in slots:
            plan = self.term.plan
            activity = changes.blank(plan, self.term.day(week, weekday), place)
            group = plan.groups[0 if place == "teacher" else 1]
            changes.change(plan, activity, Version(game_named(slug), preset, options), group=group)


@pytest.fixture
def printer(term, owner, client_of):
    return Printer(term, lambda: client_of(owner))


@pytest.fixture
def chosen(printer, term):
    """A class of 24 in groups of six, whose teacher has no proposal and chooses each game."""
    changes.adopt_groups(term.plan)
    term.has(places=[])
    return printer


def to_print(page):
    job = page.context["job"]
    return Counter({it.name.partition(" ×")[0].replace("\xa0", " "): it.missing for it in job.to_print})


@pytest.mark.long
@pytest.mark.parametrize(("tablets", "sleeves"), [(0, 0), (0, 1), (3, 0)])
@pytest.mark.parametrize("sections", ["PS", "MS", "GS", "MS GS", "PS MS GS"])
def test_a_week_takes_ten_sheets_at_most_and_five_with_no_new_game(term, sections, tablets, sleeves):
    term.has(tablets=tablets)
    remember(term.school_class, {"sleeves": sleeves})
    rng, sections, met, sheets = Random(0), sections.split(), set(), []
    pupils = [*term.pupils, *more_pupils(term.school_class, 2)]
    for index, (pupil, name) in enumerate(zip(pupils, NAMES, strict=True)):
        section = sections[index % len(sections)]
        Pupil.objects.filter(pk=pupil.pk).update(section=section, first_name=name)
        term.note([pupil], rng.choice(REACHES[section]), days_ago=3)
    for week in range(1, 6):
        days = shown_days(term.plan, week_from(term.day(week)))
        job = Job([it for day in days for it in day.activities], usual_stock(term.school_class))
        remember(term.school_class, job.stock_after)
        games = {it.activity.game for it in job.to_come if it.equipment.tables}
        sheets.append((len(sheets_of(days, job)) + len(job.leaves), 10 if games - met else 5))
        assert not any("photocopiez" in it.piece.hint for _, leaf in job.leaves for it in leaf.portions)
        met |= games
        term.do(week)
    assert all(taken <= most for taken, most in sheets), sheets


@pytest.mark.parametrize("section", ["MS", "GS"])
def test_groups_that_know_two_games_share_one_large_box_of_tokens(term, section):
    Pupil.objects.update(section=section)
    term.do(1)
    days = shown_days(term.plan, week_from(term.day(2)))
    job = Job([it for day in days for it in day.activities], usual_stock(term.school_class))
    (tokens,) = re.findall(r"(\d+)\sjetons", " ".join(job.things))
    assert 100 < int(tokens) <= 200


def test_boards_and_things_are_counted_for_the_day_that_uses_most(chosen):
    chosen.give("puce", "MS", (0, "teacher"), (1, "teacher"), (1, "atsem"), (3, "atsem"))
    page = chosen.open()
    assert to_print(page) == {"La fiche « Avec moi »": 1, "La fiche « Avec l’ATSEM »": 1, "La piste": 2}
    assert page.context["job"].things == ["2 dés de 1 à 3", "12 pions"]
    assert "Imprimer 4 feuilles" in page.text


def test_the_card_the_list_and_the_fiche_name_the_same_things(chosen, term):
    chosen.give("douze-barre", "GS", (0, "teacher"))
    for has_sleeves, word in ((1, "feutre"), (0, "jetons")):
        remember(term.school_class, {"sleeves": has_sleeves})
        job = chosen.open().context["job"]
        (atelier,) = job.to_come
        for words in (atelier.materials, *map(" ".join, (job.things, atelier.fiche.lesson.things))):
            assert set(re.findall(r"feutre|crayon|(?<=\d )jetons|gobelet", words)) == {word, "gobelet"}


def test_groups_share_a_fiche_only_if_they_play_for_the_same_skill(chosen, term):
    for weekday, skill in ((0, "give"), (1, "count"), (3, "count")):
        plan, version = term.plan, Version(game_named("gain-du-roi"), "PS")
        activity = changes.blank(plan, term.day(1, weekday), "teacher")
        changes.change(plan, activity, version, Need(skill), group=plan.groups[weekday])
    assert [each.skill for each in chosen.open().context["job"].to_print] == ["Constituer", "Dénombrer"]


def test_what_is_printed_is_left_out_until_it_changes_or_more_is_needed_or_it_is_lost(chosen, term):
    chosen.give("puce", "MS", (0, "teacher"))
    assert re.search(r"À imprimer\s: la piste", chosen.open(page="today").text)
    assert to_print(chosen.print())["La piste"] == 1
    term.school_class.refresh_from_db()
    assert re.search(r"Déjà imprimé\s: la piste", chosen.open(page="today").text)

    chosen.give("puce", "MS", (0, "teacher"), week=2)
    again = chosen.open(2)
    assert (to_print(again), again.context["sheets"]) == ({}, 1)
    assert re.search(r"Déjà imprimé\s: La puce \(la fiche .*, la piste\)", again.text)
    assert to_print(chosen.send(again, printed=[]))["La piste"] == 1
    chosen.print(2)
    chosen.give("puce", "MS", (0, "teacher"), (0, "alone"), week=3)
    assert to_print(chosen.open(3)) == {"La fiche « En autonomie »": 1, "La piste": 1}
    chosen.give("puce", "MS", (0, "teacher"), week=4, target=9)
    assert to_print(chosen.open(4)) == {"La fiche « Avec moi »": 1, "La piste": 1}


def test_a_print_that_did_not_come_out_is_taken_back(chosen):
    chosen.give("puce", "MS", (0, "teacher"))
    before = to_print(chosen.open())
    assert to_print(chosen.send(chosen.print())) == before != {}


def test_a_board_printed_from_its_games_kit_is_not_printed_again(chosen, term):
    chosen.give("puce", "MS", (0, "teacher"))
    chosen.open()
    kit = chosen.client.get(reverse("catalogue:paper", args=[term.school_class.pk, "puce"]))
    chosen.send(kit, print="")
    assert "La piste" not in to_print(chosen.open())


def test_what_she_lacks_is_cut_out_once_and_with_no_sleeves_only_drawings_are_used_up(chosen):
    chosen.give("grand-coeur", "MS", (0, "teacher"), (1, "teacher"))
    chosen.give("jackpot", "GS", (0, "atsem"), (1, "atsem"))
    chosen.give("cochon", "MS", (3, "teacher"))
    assert to_print(chosen.open())["Les cochons"] == 6
    lacking = to_print(chosen.send(chosen.open(), supplies=["tiles"]))
    assert (lacking["Les jetons"], lacking["Le dé de 1 à 6"], lacking["Le plateau"]) == (72 + 36, 3, 1)
    assert (lacking["Les cœurs"], lacking["Les cochons"] >= 2 * 6) == (6, True)


def test_a_fiche_for_each_at_their_own_level_keeps_to_the_numbers_of_the_youngest(chosen, term):
    Pupil.objects.filter(pk=term.plan.groups[0].pupils[0].pk).update(section="PS")
    for weekday in (0, 1):
        plan, version = term.plan, Version(game_named("gain-du-roi"), "PS")
        activity = changes.blank(plan, term.day(1, weekday), "teacher")
        changes.change(plan, activity, version, Need("count"), group=plan.groups[weekday])
    assert [each.content.fiche.lesson.up_to for each in chosen.open().context["job"].to_print] == [3, 6]


def test_the_journal_names_the_groups_that_have_no_atelier(chosen, term):
    chosen.give("puce", "MS", (0, "teacher"), (0, "atsem"))
    free = ", ".join(group.name for group in term.plan.groups[2:])
    assert re.findall(r"Sans atelier\s: ([^<]*)", chosen.open().text) == [free]


def test_a_child_with_no_screen_has_a_board_at_the_tablets(chosen, term):
    chosen.give("puce", "MS", (0, "tablets"))
    assert to_print(chosen.open()) == {}
    Pupil.objects.filter(pk=term.plan.groups[1].pupils[0].pk).update(no_screen=True)
    assert to_print(chosen.open()) == {"La piste": 1}


def test_next_week_stays_as_it_was_printed(printer, term):
    term.note(term.pupils, 3, days_ago=3)
    term.go_to(1, 4)
    printer.print(2)
    printed = term.story(2)
    term.note(term.pupils, 8)
    term.go_to(2)
    assert term.story(2) == printed


def test_an_altered_address_is_refused(printer, term):
    address = printer.open().wsgi_request.get_full_path()
    assert printer.client.get(f"{address}&had=x").status_code == 400


def test_next_week_follows_what_was_noted_on_the_day_that_it_is_printed(printer, term):
    changes.adopt_groups(term.plan)
    term.note(term.pupils, 6, days_ago=3)
    term.go_to(1, 4)
    term.note(term.pupils, 1)
    job = printer.open(2).context["job"]
    assert {it.activity.version.preset for it in job.to_come if it.activity.kind == "game"} == {"PS"}


def test_a_game_that_is_drawn_is_proposed_only_to_a_class_with_sleeves(term):
    def allowed():
        return [term.plan.settings.allows(Version(game_named(it), "PS")) for it in ("cochon", "grand-coeur")]

    assert allowed() == [True, True]
    remember(term.school_class, {"sleeves": 0})
    assert allowed() == [False, True]
