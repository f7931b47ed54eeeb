"""Each game, from a child's picture to the result, by taps alone and at random, against the robot.

Whenever it is not the child's turn, the board is in view.
"""

import pytest

from games.catalogue import all_games
from tests.playing import demo, expect_screen, screen, seat_children, tap_at_random

SIZES = [(1024, 768), (768, 1024), (960, 600)]
# At each change of the page: is it a watcher's, and does it then show the board with nothing in its place?
COUNT_WATCHED = """() => {
  window.watched = { screens: 0, withBoard: 0 };
  const has = (selector) => Boolean(document.querySelector(selector));
  new MutationObserver(() => {
    const robotsTurn = has(".player--awaited") && !has(".player--awaited:not([aria-label=Robot])");
    if (document.body.dataset.role !== "watcher" && !robotsTurn) return;
    watched.screens += 1;
    const replaced = has(".felt :is(.shown, .spread, .heap, .row)");
    watched.withBoard += has("[data-role=watcher] [data-board]") && !replaced;
  }).observe(document.body, { attributeFilter: ["data-revision"] });
}"""


@pytest.mark.parametrize(("index", "slug"), list(enumerate(all_games())), ids=all_games())
def test_a_child_who_taps_at_random_reaches_the_end(devices, shared_server, index, slug):
    join = shared_server.url + demo(shared_server, slug, 1)["join"]
    (tablet,) = seat_children(devices, join, [SIZES[index % 3]])
    tablet.evaluate(COUNT_WATCHED)
    tap_at_random([tablet])
    if not tablet.evaluate("watched.screens"):
        # A lucky child wins before the robot has played.
        tablet.get_by_role("button", name="Rejouer").tap()
        expect_screen(tablet, "play")
        tap_at_random([tablet])
    watched = tablet.evaluate("watched")
    assert watched["withBoard"] == watched["screens"] > 0
    assert screen(tablet) == "over"
    assert tablet.get_by_role("button", name="Rejouer").is_visible()
