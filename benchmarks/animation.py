"""Frames a second on a slowed tablet while dice roll, tokens fly, pawns hop, tiles slide and confetti falls.

The real page, served by `dedo serve`, is shown moments of simulated games. Needs `chromium-headless-shell`.
"""

import json
import shutil
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import pairwise
from random import Random
from statistics import median

import msgspec
from playwright.sync_api import Page, WebSocketRoute, sync_playwright

from benchmarks.scratch_site import scratch_site
from benchmarks.tables.dedo import DEDO
from benchmarks.tables.process import serving
from games.catalogue import game_named
from games.engine import facts
from games.table.match import Conditions, Player
from games.table.simulation import play_out, solution
from games.table.views import view

SERVE = (*DEDO, "serve", "--no-browser", "--host", "127.0.0.1", "--port", "0")
PLAYERS = ("fox", "frog", "owl", "lion")
MOVEMENTS: dict[str, tuple[str, type[facts.Fact]]] = {
    "five dice roll": ("poker", facts.Rolled),
    "tokens fly to a chest": ("gain-du-roi", facts.Gained),
    "a box of tokens is emptied": ("cage", facts.Collected),
    "a pawn hops": ("puce", facts.Moved),
    "a tile slides": ("dominos-classiques", facts.Placed),
    "confetti falls": ("gain-du-roi", facts.Won),
}

# The time of each frame, from the first that shows this revision to the last in which something moves.
FILM = """(revision) => {
  const ends = (animation) => animation.effect.getTiming().iterations < Infinity;
  const moving = () =>
    document.querySelector(".flying, .drawing [style*=transform]") ||
    document.getAnimations().some((it) => it.playState === "running" && ends(it));
  window.film = new Promise((done) => {
    const times = [];
    requestAnimationFrame(function frame() {
      const shown = document.body.dataset.revision === String(revision);
      if (shown) times.push(performance.now());
      if (times.length > 1 && !moving()) done(times);
      else requestAnimationFrame(frame);
    });
  });
}"""

Frame = dict[str, object]


def changes(slug: str, kind: type[facts.Fact]) -> Iterator[tuple[Frame, Frame]]:
    """The first child's snapshots on either side of such a fact, in games against three robots."""
    rules, rng = game_named(slug), Random(0)
    game = rules(len(PLAYERS), rules.preset("GS", len(PLAYERS)))
    conditions = Conditions(tuple(Player(robot=seat > 0) for seat in range(game.players)))
    children = [{"name": picture, "picture": picture, "here": True} for picture in PLAYERS]
    table = {"type": "snapshot", "children": children, "seats": [0], "scene": rules.scene}
    while True:
        views = [
            view(game, conditions, each.match, [0]) for each in play_out(game, conditions, solution, rng)
        ]
        for before, after in pairwise(views):
            told = [each.fact for each in after.news if each.number > before.news[-1].number]
            in_sight = not after.offered or after.offered.task.layout == "board"
            screen = "play" if after.winners is None else "over"
            if in_sight and any(isinstance(fact, kind) for fact in told):
                yield table | {"screen": "play", "view": before}, table | {"screen": screen, "view": after}


class Tablet:
    def __init__(self, page: Page, url: str) -> None:
        self._page, self._revision = page, 0
        self._sockets: list[WebSocketRoute] = []
        page.route_web_socket("**/ws/tablet/**", self._connected)
        page.goto(f"{url}/tablet/benchmark/")
        self._build = page.locator("#tablet").get_attribute("data-build")
        while not self._sockets:
            page.wait_for_timeout(20)

    def film(self, before: Frame, after: Frame) -> list[float]:
        """The length of each frame, in milliseconds."""
        table = self._revision + 1
        self._show(before, table)
        self._page.wait_for_timeout(500)
        return [later - earlier for earlier, later in pairwise(self._show(after, table))]

    def _show(self, frame: Frame, table: int) -> list[float]:
        self._revision += 1
        self._page.evaluate(FILM, self._revision)
        place = {"build": self._build, "table": table, "revision": self._revision}
        self._sockets[-1].send(msgspec.json.encode(frame | place).decode())
        return list(self._page.evaluate("film"))

    def _connected(self, route: WebSocketRoute) -> None:
        self._sockets.append(route)
        route.on_message(lambda _text: route.send('{"type": "pong"}'))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--slowed", type=float, default=4, help="how many times the CPU is slowed")
    parser.add_argument("--times", type=int, default=7, help="how many of each movement are filmed")
    parser.add_argument("--json", action="store_true")
    asked = parser.parse_args()
    rows = {}
    with scratch_site(), serving(SERVE) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium-headless-shell"))
        page = browser.new_page(viewport={"width": 1024, "height": 768}, has_touch=True, is_mobile=True)
        tablet = Tablet(page, f"http://127.0.0.1:{server.port}")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": asked.slowed})
        for name, (slug, kind) in MOVEMENTS.items():
            moments = changes(slug, kind)
            films = [tablet.film(*next(moments)) for _time in range(asked.times)]
            rates = [1000 * len(film) / sum(film) for film in films]
            rows[name] = {
                "median_fps": median(rates),
                "lowest_fps": min(rates),
                "frames": sum(map(len, films)),
            }
    if asked.json:
        print(json.dumps(rows))
        return
    print("| Movement | Frames a second, median | Lowest | Frames filmed |\n|---|---|---|---|")
    for name, row in rows.items():
        print(f"| {name} | {row['median_fps']:.0f} | {row['lowest_fps']:.0f} | {row['frames']} |")


if __name__ == "__main__":
    main()
