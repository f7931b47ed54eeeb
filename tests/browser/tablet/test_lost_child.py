"""A child whose taps miss gets the last help, and is then carried on."""

import pytest
from playwright.sync_api import expect

from games.counting.help import LAST_HELP, WITH_YOU

# Where no question has anything to touch.
OWN_PICTURE = {"x": 70, "y": 660}
TOGETHER_MS = 3000
QUESTIONS = {
    "cell": ("puce", "MS", lambda it: it.task.cells),
    "choice": ("progression", "PS", lambda it: it.task.buttons and it.task.layout != "rows"),
    "heap": ("gain-du-roi", "MS", lambda it: it.task.layout == "heap"),
    "rows": ("gain-du-roi", "MS", lambda it: it.task.layout == "rows"),
    "tile": ("dominos-classiques", "MS", lambda it: it.task.picks),
    "picks": ("fermez-la-boite", "GS", lambda it: it.task.picks),
}


@pytest.fixture
def asked(refereed):
    def of_kind(kind):
        slug, section, holds = QUESTIONS[kind]
        return refereed(slug, section, lambda it: it.question and not it.attempt and holds(it))

    return of_kind


def is_owed(table, task):
    return task in [each.id for each in table.match.owed]


def test_a_child_who_insists_on_one_wrong_cell_goes_through_every_step_and_play_goes_on(asked):
    table = asked("cell")
    task, landing = table.offered.id, table.question.expected
    far = max(table.offered.task.taps, key=lambda tap: abs(int(tap.removeprefix("cell:")) - landing))
    cell, place, attempts = table.page.locator(f"[data-key='{far}']"), table.place_of(far), []
    for _tap in range(5):
        table.tap(place)
        attempts.append(table.offered.attempt)
        if table.offered.attempt >= 2:
            assert float(cell.evaluate("(it) => getComputedStyle(it).opacity")) < 1, "it looks open"
    assert attempts == [1, 2, 3, 3, 4]
    expect(table.page.get_by_text(WITH_YOU)).to_be_visible()
    table.wait(TOGETHER_MS)
    assert not is_owed(table, task)
    assert [each.correct for each in table.first_tries] == [False]


@pytest.mark.parametrize("kind", QUESTIONS)
def test_taps_beside_every_answer_lead_to_the_last_help_then_on_and_are_no_evidence(asked, kind):
    table = asked(kind)
    task = table.offered.id
    assert table.question.kind == kind
    for _tap in range(3):
        table.tap(OWN_PICTURE)
    assert table.offered.attempt == LAST_HELP
    for _tap in range(2):
        table.tap(OWN_PICTURE)
    table.wait(TOGETHER_MS)
    assert not is_owed(table, task)
    assert (table.first_tries, table.told("busy")) == ([], [])


def test_two_stray_taps_do_not_cost_a_child_her_first_try(asked):
    table = asked("cell")
    for place in (OWN_PICTURE, OWN_PICTURE, table.question.rights[0].tap):
        table.tap(place)
    assert [each.correct for each in table.first_tries] == [True]


def test_a_child_may_count_the_die_twice_with_her_finger_before_it_is_a_wrong_tap(asked):
    table = asked("heap")
    (die,) = table.offered.task.exhibit
    for _tap in range(2 * die.n + 2):
        table.tap(die.key, then_ms=50)
    assert table.offered.attempt == 0
    table.tap(die.key)
    assert table.offered.attempt == LAST_HELP


def test_a_child_who_never_finds_the_die_has_it_thrown_with_her(refereed):
    table = refereed("puce", "MS", lambda it: it.task.taps == ("roll:1",))
    for _tap in range(7):
        table.tap(OWN_PICTURE, then_ms=100)
    assert table.moves == []
    table.tap(OWN_PICTURE, then_ms=100)
    assert [move.verb for move in table.moves] == ["roll"]


def test_work_keeps_the_robot_away_but_not_for_ever(asked):
    table = asked("heap")
    table.wait(12_000)
    table.tap("token:0", then_ms=50)
    assert len(table.told("busy")) == 1
    places = [table.place_of("bowl"), table.place_of("token:1")]
    table.tap("token:1", then_ms=50)
    for taps in range(100):
        if table.offered.attempt:
            break
        table.tap(places[taps % 2], then_ms=50)
    assert taps > 2 * table.question.task.heap, "she was stopped before she could change her mind"
    assert table.offered.attempt == LAST_HELP
