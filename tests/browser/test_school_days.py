"""A PS-MS-GS class in zone C, from its list to the end of February. Every page tells the same days."""

import re

import pytest
from playwright.sync_api import expect

from tests.accessibility import serious_violations
from tests.browsing import PASSWORD, count_clicks, create_account, new_session, open_tab
from tests.dated_server import DatedServer
from tests.playing import expect_screen, new_tablet

NAMES = [
    *(f"{name} PS" for name in ("Alba", "Éden", "Hugo", "Iris", "Lina", "Nour")),
    *(f"{name} MS" for name in ("Adam", "Aya", "Chloé", "Gabin", "Jade", "Léon", "Malo")),
    *(f"{name} GS" for name in ("Inès", "Léa", "Maël", "Mila", "Noé", "Rose", "Sacha", "Sami", "Tiago")),
    *(f"{name} GS" for name in ("Yanis", "Zoé", "Basile", "Camille")),
]
ACTIVITIES = """(elements) => elements.map((it) => ({
  ...it.dataset, status: it.querySelector(".badge")?.textContent ?? "",
  absent: [...it.querySelectorAll("s, [aria-pressed=true]")].map((name) => name.textContent),
}))"""
# A4, less 12 mm on each side, in CSS pixels.
PRINTED_WIDTH = 703


@pytest.fixture
def server(tmp_path):
    with DatedServer(tmp_path, "2027-01-04") as server:
        yield server
    assert not any("Traceback" in line for line in server.lines), "\n".join(server.lines)


class Teacher:
    def __init__(self, devices, server):
        self.page, self.server = devices.laptop(1280, 720, reduced_motion="reduce"), server
        self.clicks = count_clicks(self.page)
        create_account(self.page, server)
        self.page.get_by_label("Nom de la classe").fill("Les Hirondelles")
        self.page.get_by_label("Prénoms des élèves").fill("\n".join(NAMES))
        self.clicks.clear()
        self.page.get_by_label("Moyenne section").click()
        self.press("Créer la classe")
        self.home = self.page.url.removesuffix("week/")

    def press(self, name, within=None, role="button"):
        with self.page.expect_navigation():
            (within or self.page).get_by_role(role, name=name).click()

    def plan_the_week(self):
        self.page.get_by_label("Zone C").check()
        self.page.locator("[name=tablets]").click()
        self.page.locator("[name=tablets]").fill("3")
        self.press("Enregistrer ma semaine")

    def come_back_on(self, day):
        self.server.go_to(day)
        self.page.goto(self.server.url)
        if self.page.get_by_label("Identifiant").count():
            self.page.get_by_label("Identifiant").fill("Claire")
            self.page.get_by_label("Mot de passe").fill(PASSWORD)
            self.press("Se connecter")

    def card(self, place):
        return self.page.locator(f"[data-place={place}]")

    def shown(self, address):
        self.page.goto(self.home + address)
        return self.page.locator("[data-activity]").evaluate_all(ACTIVITIES)

    def agreed(self, day):
        """Return a day's activities by place, once its page, the period and the printed week agree."""
        in_print, in_period = self.shown(f"period/?week={day}"), self.shown("period/")
        on_its_page = self.shown(f"today/?day={day}")
        assert on_its_page == [each for each in in_print if each["day"] == day]
        assert on_its_page == [each for each in in_period if each["day"] == day]
        return {each["place"]: each for each in on_its_page}

    def check_page(self):
        assert serious_violations(self.page) == []
        self.page.set_viewport_size({"width": 390, "height": 740})
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 390
        self.page.set_viewport_size({"width": 1280, "height": 720})


def test_a_class_goes_through_january_and_february(devices, server):
    teacher = Teacher(devices, server)
    page = teacher.page
    teacher.plan_the_week()
    expect(page.get_by_role("heading", level=1)).to_have_text("Lundi 4 janvier")
    expect(page.get_by_text("Période 3, semaine 1")).to_be_visible()
    expect(page.locator(".face")).to_have_count(len(NAMES))
    assert len(teacher.clicks) == 5
    assert page.locator("header nav a").all_inner_texts() == [
        "Aujourd’hui",
        "Ma période",
        "Mes élèves",
        "Jeux",
    ]
    assert page.locator(".today__body").evaluate("(it) => it.getBoundingClientRect().bottom") <= 720
    teacher.check_page()

    the_class_begins_with_five_minutes_at_the_board(teacher)
    absent = on_monday_two_are_absent_and_the_rest_play_at_the_board(teacher)
    on_tuesday_a_group_has_the_tablets(teacher, devices, absent)
    an_outing_takes_a_day(teacher)
    a_newcomer_joins_a_group(teacher)
    the_holiday_is_left_free(teacher)


def the_class_begins_with_five_minutes_at_the_board(teacher):
    page, card = teacher.page, teacher.card("together")
    card.get_by_text("Questions et réponses").click()
    teacher.check_page()
    answers = card.locator(".rounds strong").all_inner_texts()
    teacher.press("Projeter", card, "link")
    revealed, main = [], page.locator(".key--main")
    while (label := main.inner_text()) != "C’est fait":
        assert label != "On vérifie !" or not page.locator(".slide__answer").count()
        before = page.locator(".board").inner_html()
        page.keyboard.press("PageDown")
        page.wait_for_function("(it) => document.querySelector('.board').innerHTML !== it", arg=before)
        revealed += page.locator(".slide__answer").all_inner_texts()
    assert sorted(revealed) == sorted(answers)
    teacher.press("C’est fait")
    expect(card.locator(".badge")).to_have_text("Fait")


def on_monday_two_are_absent_and_the_rest_play_at_the_board(teacher):
    page, mine = teacher.page, teacher.card("teacher")
    names = mine.locator(".face").all_inner_texts()
    teacher.clicks.clear()
    for name in names[:2]:
        teacher.press(name, mine)
    teacher.press("Au tableau", mine)
    with page.expect_response(re.compile("/press/")):
        page.get_by_role("button", name="On lance").click()
    expect(page.get_by_role("button", name="On lance")).to_have_count(0)
    assert len(teacher.clicks) == 4

    day = teacher.agreed("2027-01-04")
    assert (day["teacher"]["absent"], day["teacher"]["status"]) == (names[:2], "Fait")
    teacher.press("C’est fait", teacher.card("atsem"))
    assert teacher.agreed("2027-01-04")["atsem"] == day["atsem"] | {"status": "Fait"}
    new_session(page)
    expect(page.get_by_role("checkbox", name=names[2], exact=True)).to_be_checked()
    expect(page.get_by_role("checkbox", name=names[0], exact=True, checked=True)).to_have_count(0)
    return names[:2]


def on_tuesday_a_group_has_the_tablets(teacher, devices, absent):
    teacher.come_back_on("2027-01-05")
    page, card = teacher.page, teacher.card("tablets")
    before = teacher.agreed("2027-01-05")
    expect(page.get_by_role("button", name=absent[0], exact=True).first).to_have_attribute(
        "aria-pressed", "false"
    )
    group, names = card.locator("h2").evaluate("(it) => it.lastChild.data").strip(), card.locator(".face")
    names = names.all_inner_texts()
    teacher.press(names[0], card)
    teacher.press("Lancer la séance", card)
    expect(page.locator("#subtitle")).to_contain_text(group)
    code = page.locator("[data-code]").inner_text().replace(" ", "")
    tablet = new_tablet(devices, f"{teacher.server.url}/join/{code}/")
    expect_screen(tablet, "pick")
    expect(tablet.locator("[data-pupil]")).to_have_text(names[1:])
    tablet.close()
    open_tab(page, "Aujourd’hui")
    teacher.press("Suivre la séance", card, "link")
    page.get_by_role("button", name="Terminer").click()
    teacher.press("Revenir à ma journée", role="link")

    # Nobody played, so it is not done.
    teacher.press("Reporter", teacher.card("teacher"))
    after = teacher.agreed("2027-01-05")
    assert after["tablets"] == before["tablets"] | {"absent": names[:1]}
    assert after["teacher"] == before["teacher"] | {"status": "Reporté"}
    later = [each for each in teacher.shown("period/") if each["day"] > "2027-01-05"]
    again = next(
        it for it in later if it["pupils"] == before["teacher"]["pupils"] and it["place"] in "teacher atsem"
    )
    assert again["activity"] == before["teacher"]["activity"]


def an_outing_takes_a_day(teacher):
    teacher.come_back_on("2027-01-11")
    page = teacher.page
    assert teacher.agreed("2027-01-05")["tablets"]["status"] == "Pas fait"
    open_tab(page, "Aujourd’hui")
    teacher.press("Jeu", page.locator(".today__days"), "link")
    teacher.press("Une sortie ce jour-là", role="link")
    page.get_by_label("Que fait la classe").fill("Sortie à la ferme")
    teacher.press("Enregistrer")
    expect(page.get_by_role("heading", name="Sortie à la ferme")).to_be_visible()
    assert list(teacher.agreed("2027-01-14")) == ["day"]

    friday = teacher.agreed("2027-01-15")["atsem"]
    open_tab(page, "Ma période")
    teacher.check_page()
    page.locator("[data-day='2027-01-15'][data-place=atsem]").click()
    teacher.check_page()
    page.get_by_label("Jeu", exact=True).select_option("game=puce&preset=MS")
    teacher.press("Enregistrer")
    assert teacher.agreed("2027-01-15")["atsem"] == friday | {"activity": "puce"}

    page.goto(teacher.home + "period/?week=2027-01-11")
    page.emulate_media(media="print")
    page.set_viewport_size({"width": PRINTED_WIDTH, "height": 1000})
    assert page.evaluate("document.documentElement.scrollWidth") <= PRINTED_WIDTH
    printed = page.locator("main").inner_text()
    assert [name for name in NAMES if name.split()[0] not in printed] == []
    assert all(words in printed for words in ("Sortie à la ferme", "La puce", "pion", "Règle du jeu"))
    page.emulate_media(media="null")
    page.set_viewport_size({"width": 1280, "height": 720})


def a_newcomer_joins_a_group(teacher):
    teacher.come_back_on("2027-01-25")
    page = teacher.page
    past = [each for each in teacher.shown("period/") if each["day"] < "2027-01-25"]
    open_tab(page, "Mes élèves")
    teacher.press("Liste de la classe", role="link")
    page.get_by_label("Prénoms").fill("Ninon PS")
    teacher.press("Voir l’aperçu")
    teacher.press("Ajouter à la classe")
    ninon = re.search(r"\d+", page.get_by_role("link", name="Modifier Ninon").get_attribute("href"))[0]
    open_tab(page, "Aujourd’hui")
    expect(page.locator(".follow-ups li")).to_contain_text(["Ninon n’a pas encore de groupe"])
    teacher.press("Mettre dans ce groupe")
    expect(page.locator(".follow-ups")).to_have_count(0)
    teacher.agreed("2027-01-25")
    period = teacher.shown("period/")
    assert [each for each in period if each["day"] < "2027-01-25"] == past
    (with_ninon,) = {
        it["pupils"] for it in period if ninon in it["pupils"].split() and it["place"] != "together"
    }
    teacher.press("Mes groupes", role="link")
    teacher.check_page()
    group = page.locator("section", has_text="Ninon").locator("select")
    assert group.evaluate_all("(all) => all.map((it) => it.name.slice(6))") == with_ninon.split()
    expect(page.locator("section", has_text="Ninon")).to_contain_text("Alba")


def the_holiday_is_left_free(teacher):
    page = teacher.page
    assert max(each["day"] for each in teacher.shown("period/")) == "2027-02-05"
    teacher.come_back_on("2027-02-10")
    expect(page.get_by_role("heading", level=1)).to_have_text("Lundi 22 février")
    expect(page.locator(".page-head")).to_contain_text("Vacances")
    announced = teacher.agreed("2027-02-22")
    assert {"teacher", "atsem", "tablets"} <= set(announced)
    assert min(each["day"] for each in teacher.shown("period/")) == "2027-02-22"
    assert teacher.shown("period/?week=2027-02-15") == []

    teacher.come_back_on("2027-02-22")
    expect(page.get_by_text("Période 4, semaine 1")).to_be_visible()
    back = teacher.agreed("2027-02-22")
    assert back["teacher"]["pupils"] == announced["teacher"]["pupils"]
    january = teacher.shown("period/?period=2026-3")
    assert [(it["day"], it["place"]) for it in january if it["status"] == "Fait"] == [
        ("2027-01-04", "together"),
        ("2027-01-04", "teacher"),
        ("2027-01-04", "atsem"),
    ]


def test_any_game_starts_in_three_clicks_with_no_plan(devices, server):
    teacher = Teacher(devices, server)
    page = teacher.page
    teacher.press("Plus tard", role="link")
    expect(page.locator("[data-activity]")).to_have_count(0)
    teacher.check_page()
    teacher.clicks.clear()
    new_session(page)
    expect(page.locator("label:has([name=game]):visible").nth(33)).to_be_attached()
    page.get_by_role("radio", name="Zanzi").check()
    teacher.press("Lancer la séance")
    expect(page.locator("[data-table]").first).to_contain_text("Zanzi")
    assert len(teacher.clicks) == 3
