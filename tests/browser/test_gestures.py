"""What a child's touches do on each kind of screen, and what the screen gives away."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from classroom.sessions.tablet.snapshots import Child, Snapshot
from games.catalogue import game_named
from games.counting.learner import Learner
from games.engine.boards import Figure
from games.engine.facts import Announced
from games.table.match import Conditions, Player
from games.table.views import Told
from tests.browser.staging import FIT, Stage, first_change, first_match, snapshot_of
from tests.browser.tablet.hands import centre
from tests.learners import practised
from tests.playing import settle


@pytest.fixture
def server(shared_server):
    return shared_server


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
    return stage.once_told("tap")[-1]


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


def with_child(snapshot, seat, **changes):
    children = list(snapshot.children)
    children[seat] = replace(children[seat], **changes)
    return replace(snapshot, children=tuple(children))


def test_her_bowl_outlives_a_pause_and_a_reload(stage):
    snapshot = moment("gain-du-roi", lambda it: it.task.layout == "heap" and not it.attempt)
    stage.show(snapshot)
    for _token in range(2):
        stage.page.get_by_role("button", name="Prendre un jeton").first.tap()
    for screen in ("paused", "play"):
        stage.send(replace(snapshot, screen=screen))
        stage.drawn()
    expect(stage.page.locator(".bowl .thing")).to_have_count(2)
    stage.page.reload()
    expect(stage.page.locator(".bowl .thing")).to_have_count(2)


def test_a_double_tap_unselects_neither_a_picture_nor_a_flap(stage):
    pictures = Snapshot("pick", "", (Child("Léa", "fox", 1), Child("Noé", "frog", 2)), True, 4)
    flaps = moment("fermez-la-boite", lambda it: it.task.most > 1 and not it.attempt)
    stage.page.clock.set_fixed_time(1000)
    for snapshot, selector in ((pictures, "[data-pupil]"), (flaps, ".flap[role=button]")):
        stage.show(snapshot)
        place = centre(stage.page.locator(selector).first)
        for _tap in range(2):
            stage.page.touchscreen.tap(**place)
        expect(stage.page.locator(".is-picked")).to_have_count(1)
    stage.page.clock.set_fixed_time(1001)
    stage.page.touchscreen.tap(**place)
    expect(stage.page.locator(".is-picked")).to_have_count(0)


def test_a_tablet_with_nobody_left_to_choose_asks_nothing(stage):
    stage.show(Snapshot("pick", ""))
    expect(stage.page.get_by_role("heading")).to_have_text("Personne n’est appelé pour le moment")
    stage.show(Snapshot("pick", "", (Child("Léa", "fox", 1, here=True),)))
    expect(stage.page.get_by_role("heading")).to_have_text("Tout le monde joue")


def test_on_a_shared_tablet_her_picture_takes_her_seat_back_while_another_child_plays(stage):
    snapshot = moment("puce", lambda it: it.task.seat == 0, (0, 0))
    stage.show(with_child(snapshot, 1, robot=True, may_return=True))
    stage.page.touchscreen.tap(**centre(stage.page.locator("[data-player='1'] .portrait")))
    assert [each["seat"] for each in stage.once_told("resume")] == [1]


def test_the_others_are_told_to_call_an_adult_for_a_tablet_that_has_died(stage):
    snapshot = moment("puce", lambda it: not it.question)
    waiting = replace(snapshot, view=replace(snapshot.view, offered=None, awaited=(1,)))
    stage.show(with_child(waiting, 1, overdue="disconnected"))
    expect(stage.page.locator(".caption")).to_contain_text("la tablette ne répond plus. Appelez un adulte.")
    assert stage.page.evaluate(FIT) == []


def test_news_hides_neither_the_scores_nor_the_instruction_nor_the_board(devices, server):
    stage = Stage(devices.tablet(600, 960, reduced_motion="reduce"), server, hurried=False)
    snapshot = moment("gain-du-roi", lambda it: not it.question and it.id > 20)
    stage.show(snapshot)
    stage.page.evaluate("() => { window.setTimeout = () => 0 }")
    news = (*snapshot.view.news, Told(9999, Announced("C’est le dernier tour.", "bell")))
    stage.send(replace(snapshot, view=replace(snapshot.view, news=news)))
    expect(stage.page.locator(".banner")).to_be_visible()
    expect(stage.page.locator(".caption")).to_have_text(snapshot.view.offered.task.say[0])
    assert stage.page.evaluate(FIT) == []


def test_more_dots_than_a_die_has_are_large_enough_to_count(devices, server):
    stage = Stage(devices.tablet(600, 960, reduced_motion="reduce"), server)
    snapshot = moment("douze-barre", lambda it: it.question and it.task.layout == "board")
    offered = snapshot.view.offered
    task = replace(offered.task, exhibit=(Figure("dots", 10, "shown"),), points_at=())
    stage.show(replace(snapshot, view=replace(snapshot.view, offered=replace(offered, task=task))))
    settle(stage.page)
    dots = stage.page.locator("[data-key=shown] .thing").all()
    assert len(dots) == 10
    assert min(dot.bounding_box()["width"] for dot in dots) >= 40


def watchers(slug, layout):
    """The first snapshot in which the first of three children has a watcher's question of that layout."""
    game = game_named(slug)(3, {})
    conditions = Conditions(tuple(Player(practised(everywhere=4), tablet=seat) for seat in range(3)))

    def holds(_told, view):
        return view.offered and view.offered.watching and view.offered.task.layout == layout

    return first_change(game, conditions, holds)[1]


def test_a_watcher_fills_her_bowl_in_the_tray_and_may_touch_the_game_as_she_likes(stage):
    stage.show(watchers("gain-du-roi", "heap"))
    page = stage.page
    for _tap in range(12):
        page.touchscreen.tap(**centre(page.locator(".chest").first))
    for _token in range(3):
        page.locator(".tray").get_by_role("button", name="Prendre un jeton").tap()
    page.get_by_role("button", name="Remettre un jeton").tap()
    page.get_by_role("button", name="J’ai fini").tap()
    assert last_tap(stage)["tap"] == "take:2"
    assert len(stage.told("tap")) == 1


def test_twenty_coins_are_as_large_as_the_fourteen_beside_them(stage):
    snapshot = moment("gain-du-roi", lambda it: not it.question and it.id > 40)
    board = snapshot.view.board
    piles = [replace(pile, tokens=n) for pile, n in zip(board.widget.piles, (20, 14), strict=True)]
    badges = [replace(badge, n=n) for badge, n in zip(board.badges, (20, 14), strict=True)]
    board = replace(board, widget=replace(board.widget, piles=piles), badges=badges)
    stage.show(replace(snapshot, view=replace(snapshot.view, board=board)))
    for holder in (".chest", ".player"):
        widths = stage.page.locator(f"{holder} .thing").evaluate_all(
            "(all) => all.map((it) => it.offsetWidth)"
        )
        assert (len(widths), len(set(widths))) == (34, 1)
