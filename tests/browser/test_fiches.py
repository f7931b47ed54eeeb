"""Fiches keep to their paper: each game's with its longest rules, and each exercise's."""

import re

from django.template.loader import render_to_string

from classroom.catalogue.fiches.sheet import LEADERS, Fiche
from classroom.sessions.seating.plans import group_tables
from games.catalogue import all_games
from games.exercises.catalogue import EXERCISES
from games.paper.exercise_lesson import lesson_of_exercise
from games.paper.lesson import lesson_of
from games.version import Version

TOO_TALL = """async () => {
  await document.fonts.ready;
  return [...document.querySelectorAll(".fiche")].flatMap((it) => {
    const height = (it.getBoundingClientRect().height * 25.4) / 96;
    const fits = height <= (it.matches(".fiche--half") ? 131 : 270) && it.scrollWidth <= it.clientWidth;
    return fits ? [] : [`${it.querySelector("header").innerText}: ${Math.round(height)} mm`];
  });
}"""


def every_lesson():
    for rules in all_games().values():
        classic = Version(rules, "classic")
        wordiest = max(classic.steps, key=lambda step: len(str(step.game(step.tables[0]).rulebook())))
        for version in (classic, wordiest):
            tables = tuple(map(len, group_tables(range(7), version)))
            yield from (lesson_of(version, None, tables, leader=leader, sleeves=False) for leader in LEADERS)
    for exercise in EXERCISES.values():
        for sizes in ({"GS": 10}, {"PS": 3, "MS": 6, "GS": 10}):
            yield lesson_of_exercise(exercise, sizes, 6)


def test_no_fiche_passes_its_sheet_or_its_half(shared_server, devices):
    drawn = "".join(render_to_string("fiche/sheet.html", {"fiche": Fiche(each)}) for each in every_lesson())
    # Drawings take most of the time, and have their size without their symbols.
    drawn = re.sub(r"(?s)<symbol.*?</symbol>|<use [^>]*></use>", "", drawn)
    page = devices.laptop()
    page.emulate_media(media="print")
    page.goto(f"{shared_server.url}/guide/")
    sheet = page.locator("link[href$='/sheet.css']").get_attribute("href")
    for name in ("printing", "fiche"):
        page.add_style_tag(url=sheet.replace("sheet.css", f"{name}.css"))
    page.evaluate("""(html) => document.body.innerHTML = `<div class="sheet">${html}</div>`""", drawn)
    assert page.locator(".fiche").count() > 200
    assert "\n".join(page.evaluate(TOO_TALL)) == ""
