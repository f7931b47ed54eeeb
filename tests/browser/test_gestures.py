"""What a child's touches do on each kind of screen, and what the screen gives away."""

import pytest
from playwright.sync_api import expect

from games.catalogue import game_named
from games.counting.learner import Learner
from games.table.match import Conditions, Player
from tests.browser.staging import Stage, first_match, snapshot_of
from tests.serving import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("gestures")) as server:
        yield server


@pytest.fixture
def stage(devices, server):
    return Stage(devices.tablet(reduced_motion="reduce"), server)


def moment(slug, holds, tablets=(0, 1)):
    """The first snapshot of the first tablet whose offer is as wanted, among children who guess."""
    game = game_named(slug)(len(tablets), {})
    conditions = Conditions(tuple(Player(Learner("GS"), tablet=tablet) for tablet in tablets))
    seats = [seat for seat, tablet in enumerate(tablets) if tablet == 0]
    return snapshot_of(game, conditions, first_match(game, conditions, holds, seats), seats)


def last_tap(stage):
    while not (taps := stage.told("tap")):
        stage.page.wait_for_timeout(20)
    return taps[-1]


def test_a_covered_die_is_seen_until_the_first_token_is_taken(stage):
    stage.show(moment("gain-du-roi", lambda it: it.task.layout == "heap" and it.task.exhibit[0].covered))
    page, cup = stage.page, stage.page.get_by_role("img", name="Caché")
    expect(cup).to_be_hidden()
    expect(page.get_by_role("button", name="J’ai fini")).to_have_count(0)
    for _ in range(3):
        page.get_by_role("button", name="Prendre un jeton").first.tap()
    expect(cup).to_be_visible()
    page.get_by_role("button", name="Remettre un jeton").tap()
    expect(page.locator(".bowl .thing")).to_have_count(2)
    page.get_by_role("button", name="J’ai fini").tap()
    assert last_tap(stage)["tap"] == "take:2"


def test_every_tile_can_be_tapped_and_so_can_the_stock(stage):
    snapshot = moment("dominos-classiques", lambda it: it.question and it.attempt == 0)
    stage.show(snapshot)
    tiles = stage.page.get_by_role("button", name="Domino")
    expect(tiles).to_have_count(len(snapshot.view.board.hand.tiles))
    expect(stage.page.get_by_role("button", name="Piocher")).to_be_visible()
    tiles.first.tap()
    stage.page.get_by_role("button", name="Poser à la fin").tap()
    tap = last_tap(stage)
    assert (tap["tap"], tap["picks"]) == ("end:right", [tiles.first.get_attribute("data-key")])


def test_on_a_shared_tablet_a_hand_stays_covered_until_its_owner_lifts_it(stage):
    snapshot = moment(
        "dominos-classiques", lambda it: it.question and it.task.seat == 1 and not it.attempt, (0, 0)
    )
    stage.show(snapshot)
    expect(stage.page.locator(".held")).to_have_count(0)
    stage.page.get_by_role("button", name="Voir mes dominos").tap()
    expect(stage.page.locator(".held")).to_have_count(len(snapshot.view.board.hand.tiles))
    stage.page.get_by_role("button", name="Piocher").tap()
    assert last_tap(stage)["seat"] == 1


def test_help_hops_along_the_track_to_the_landing_cell(stage):
    snapshot = moment("puce", lambda it: it.attempt == 2 and it.task.cells and it.task.exhibit[0].n == 2)
    stage.show(snapshot)
    expect(stage.page.locator(".hop")).to_have_count(2)
    expect(stage.page.locator(".cell[role=button]")).to_have_count(2)


def test_at_the_last_step_the_hand_points_at_the_one_thing_to_tap(stage):
    snapshot = moment("gain-du-roi", lambda it: it.attempt == 3 and it.task.layout == "heap")
    stage.show(snapshot)
    (only,) = (
        stage.page.locator(".felt, .tray, .answer")
        .locator("visible=true")
        .filter(has=stage.page.locator(".pointer"))
        .all()
    )
    only.tap()
    assert last_tap(stage)["tap"] == snapshot.view.offered.task.solution.tap
