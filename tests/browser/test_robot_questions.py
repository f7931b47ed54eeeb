"""Every form of the robot's questions fits every tablet, with its help, and is drawn for the teacher.

Set SCREENSHOTS to a folder to keep a picture of each.
"""

import json
import os
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from games.catalogue import all_games
from games.counting.asking import Asking
from games.counting.learner import Learner
from games.counting.robot_questions import MAKERS, robot_question
from games.table.match import Asked, Conditions, Player, Step
from games.table.referee import Referee
from tests.browser.staging import FIT, Stage, snapshot_of
from tests.browsing import Devices
from tests.learners import practised

SIZES = [(1024, 768), (600, 960), (960, 600)]
DRAW_STILL = """async (fields) => {
  const { Still } = await import("/static/tablet/still.js");
  const { html, render } = await import("/static/tablet/ui.js");
  document.querySelector("#still")?.remove();
  const element = Object.assign(document.createElement("div"), { id: "still" });
  render(html`<${Still} ...${fields} />`, document.body.appendChild(element));
}"""


@pytest.fixture(scope="module")
def stages(chromium, shared_server):
    devices = Devices(chromium)
    yield {size: Stage(devices.tablet(*size, reduced_motion="reduce"), shared_server) for size in SIZES}
    errors = list(devices.errors)
    devices.close()
    assert errors == []


def table(slug):
    game = all_games()[slug](3, all_games()[slug].preset("GS", 3))
    return game, Conditions(tuple(Player(practised(), tablet=seat) for seat in range(3)))


def showing(game, conditions, question, wrong_tries=0):
    match = Referee.start(game, conditions, Random(0)).match
    step = Step(match.state, asked=(Asked(99, 0, question, wrong_tries),))
    return snapshot_of(game, conditions, replace(match, steps=(step,), news=()), [0])


def each_form(game, skill, number):
    rng = Random(0)
    learners = [Learner("GS"), *[practised(everywhere=number)] * 60]
    asked = (robot_question(Asking(0, each, rng, thing=game.scored_in), skill, number) for each in learners)
    return {question.form: question for question in asked}.values()


@pytest.mark.parametrize("skill", MAKERS)
def test_each_form_fits_at_its_smallest_and_largest_number(stages, skill):
    numbers, faults = MAKERS[skill].numbers, []
    cases = [("dominos-classiques", numbers[0], 0), ("gain-du-roi", numbers[-1], 0), ("puce", numbers[-1], 2)]
    for slug, number, wrong_tries in cases:
        game, conditions = table(slug)
        for question in each_form(game, skill, number):
            for (width, _height), stage in stages.items():
                stage.show(showing(game, conditions, question, wrong_tries))
                name = f"{skill}-{question.form}-{number}-{wrong_tries}-{width}"
                faults += [f"{name}: {fault}" for fault in stage.page.evaluate(FIT)]
                assert stage.page.locator(".felt--robot .asker").count() == 1
                assert stage.page.locator(".felt .portrait").count() == 0
                if folder := os.environ.get("SCREENSHOTS"):
                    stage.page.screenshot(path=Path(folder, f"{name}.png"))
    assert faults == []


@pytest.mark.parametrize("skill", ["rank", "track"])
def test_a_touch_on_the_strip_sends_its_place(stages, skill):
    game, conditions = table("puce")
    question, *_others = each_form(game, skill, 5)
    stage, right = stages[SIZES[0]], question.rights[0].tap
    stage.show(showing(game, conditions, question))
    before = len(stage.told("tap"))
    stage.page.locator(f"[role=button][data-key='{right}']").tap()
    assert [message["tap"] for message in stage.once_told("tap", before)] == [right]


def test_each_form_is_drawn_again_for_the_teacher_with_its_right_answer(stages):
    game, page = table("gain-du-roi")[0], stages[SIZES[0]].page
    for skill, maker in MAKERS.items():
        for question in each_form(game, skill, maker.numbers[-2]):
            marks = {question.rights[0].tap: "right"}
            page.evaluate(
                DRAW_STILL, {"task": json.loads(msgspec.json.encode(question.task)), "marks": marks}
            )
            right = page.locator("#still .bowl .thing" if question.kind == "heap" else "#still .is-right")
            assert right.count() == (question.number if question.kind == "heap" else 1)
            assert page.locator("#still .felt :is(.figure, .thing, .cell, .plain-pawn)").count() > 0
    page.locator("#still").evaluate("(element) => element.remove()")
