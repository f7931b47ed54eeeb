"""The README's animation: a simulated pupil's first turns in two games, filmed at their real pace."""

import base64
from io import BytesIO
from itertools import pairwise
from random import Random

from msgspec.structs import replace
from PIL import Image

from games.catalogue import game_named
from games.table.match import Conditions, Player
from games.table.simulation import play_out, solution
from tests.browser.staging import Stage, snapshot_of
from tests.learners import practised
from tests.screenshots.children import BEGINNER, CHILDREN
from tests.screenshots.pictures import README, scaled

# By game: the seed, and how many moments are shown.
SHOWN = {"gain-du-roi": (4, 9), "puce": (2, 7)}
WIDTH = 640
SHORTEST_FRAME_MS = 70


def play(stage, slug):
    rules, (seed, length) = game_named(slug), SHOWN[slug]
    game = rules(3, rules.preset("MS", 3))
    players = (Player(practised("MS", **BEGINNER), robot=seat > 0, tablet=seat) for seat in range(3))
    conditions, page = Conditions(tuple(players)), stage.page
    for index, outcome in zip(
        range(length), play_out(game, conditions, solution, Random(seed)), strict=False
    ):
        snapshot = replace(
            snapshot_of(game, conditions, outcome.match, [0]), children=CHILDREN[:3], may_leave=False
        )
        (stage.send if index else stage.show)(snapshot)
        yield
        page.wait_for_timeout(1400)
        offered = snapshot.view.offered
        if offered and offered.task.layout == "heap":
            for _token in range(int(outcome.match.owed[0].question.rights[0].tap.removeprefix("take:"))):
                page.get_by_role("button", name="Prendre un jeton").first.tap()
                page.wait_for_timeout(450)


def take(devices, server):
    stage, filmed = Stage(devices.tablet(), server, hurried=False), []
    camera = stage.page.context.new_cdp_session(stage.page)

    def keep(frame):
        camera.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})
        at = round(frame["metadata"]["timestamp"] * 1000)
        if not filmed or at - filmed[-1][0] >= SHORTEST_FRAME_MS:
            filmed.append((at, frame["data"]))
        else:
            filmed[-1] = (filmed[-1][0], frame["data"])

    camera.on("Page.screencastFrame", keep)
    for index, _shown in enumerate(moment for slug in SHOWN for moment in play(stage, slug)):
        if not index:
            camera.send("Page.startScreencast", {"format": "png"})
    camera.send("Page.stopScreencast")
    first, *others = (
        scaled(Image.open(BytesIO(base64.b64decode(data))).convert("RGB"), WIDTH) for _at, data in filmed
    )
    lengths = [*(later - earlier for (earlier, _), (later, _) in pairwise(filmed)), 1000]
    first.save(
        README / "game.webp", save_all=True, append_images=others, duration=lengths, loop=0, quality=70
    )
