"""What adults do in a browser: read the gate's riddle on a tablet, and end a session."""

import re
from urllib.parse import urlsplit

from tests.browsing import follow_session, from_menu, open_tab

QR_CODE = """
from django.urls import reverse
from classroom.phones import passes
school_class = SchoolClass.objects.get()
print(reverse("phones:enter", args=[passes.issue(school_class.owner, school_class)]))
"""
UNITS = "un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize"
TENS = "vingt trente quarante cinquante soixante"
VALUES = {
    **{word: number for number, word in enumerate(UNITS.split(), 1)},
    **{word: 10 * number for number, word in enumerate(TENS.split(), 2)},
    "quatre-vingt": 80,
    "et": 0,
}


def read_number(words):
    return sum(VALUES[word] for word in re.findall(r"quatre-vingt|\w+", words))


def pass_gate(page):
    """Gives the adult's panel."""
    page.get_by_role("button", name="Pour l’adulte").tap()
    page.wait_for_selector("[data-riddle]")
    for words in page.locator("[data-riddle]").all_inner_texts():
        for digit in str(read_number(words)):
            page.locator(".keypad").get_by_role("button", name=digit).tap()
    return page.get_by_role("dialog")


def as_adult(page, *buttons):
    panel = pass_gate(page)
    for button in buttons:
        panel.get_by_role("button", name=button).tap()


def end_games(teacher):
    """From any page of a class in which a game is under way."""
    follow_session(teacher)
    teacher.wait_for_selector(".felt")
    teacher.get_by_role("button", name="Terminer").click()
    teacher.get_by_role("button", name="Arrêter les parties").click()


def on_a_phone(devices, server, teacher):
    """Return a phone on the teacher's page of noting. A server on loopback shows no QR code to scan."""
    link = urlsplit(teacher.get_by_role("link", name="Sur votre téléphone").get_attribute("href"))
    path = server.run("shell", "-v", "0", "-c", QR_CODE).stdout.strip()
    phone = devices.tablet(360, 740)
    phone.goto(f"{server.url}{path}?{link.query}")
    phone.wait_for_selector(".child")
    return phone


def launch_groups(teacher, groups):
    """From a new class, make these groups, and launch each on the tablets. Ends on the live view.

    `groups` gives the game and the pupils' names of each, by its name. Other pupils are in none.
    """
    from_menu(teacher, "Ma semaine")
    teacher.get_by_label("Zone C").check()
    teacher.locator("[name=tablets]").fill("4")
    with teacher.expect_navigation():
        teacher.get_by_role("button", name="Enregistrer ma semaine").click()
    open_tab(teacher, "Ma période")
    with teacher.expect_navigation():
        teacher.get_by_role("link", name="Mes groupes").click()
    placed = []
    for group, (_game, names) in groups.items():
        # Dédo proposes groups for those who are left, each time.
        for member in teacher.locator(".group-member").all():
            if not any(re.match(rf"\s*{name}\s", member.text_content()) for name in placed):
                member.locator("select").select_option("")
        placed += names
        teacher.locator("[name=name-new]").fill(group)
        for name in names:
            teacher.get_by_label(re.compile(rf"^\s*{name}\s")).select_option("new")
        with teacher.expect_navigation():
            teacher.get_by_role("button", name="Enregistrer les groupes").click()
    for group, (game, _names) in groups.items():
        open_tab(teacher, "Ma période")
        slot = teacher.locator(".week[open] a.slot", has_text=group).filter(has_not_text="Pas fait").first
        slot.click()
        step = teacher.locator("option", has_text=game).first.get_attribute("value")
        teacher.get_by_label("Jeu", exact=True).select_option(step)
        with teacher.expect_navigation():
            teacher.get_by_role("button", name="Enregistrer").click()
        slot.click()
        teacher.get_by_role("button", name="Sur les tablettes").click()
        teacher.wait_for_selector("[data-code]", state="attached")
