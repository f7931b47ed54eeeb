"""Whole games over websockets: what is stored, what is shown, and to whom."""

import json
import re

from tests.sockets import is_over, play_until, step, stored_answers


def must_take_tokens(tablet):
    offered = tablet.offered
    return offered and not offered.get("watching") and offered["task"].get("layout") == "heap"


def test_every_first_try_is_stored_once_and_no_other_try_is(server, table, rng):
    before = len(stored_answers(server))
    tablets, expected = table("gain-du-roi", 3, "--section", "MS"), []
    while not any(map(is_over, tablets)):
        if tapped := step(tablets, rng):
            tablet, offered, _tap = tapped
            if offered.get("question") and offered["attempt"] == 0:
                wrong = tablet.offered is not None and tablet.offered["id"] == offered["id"]
                expected.append(("0" if wrong else "1", "watching" if offered.get("watching") else "alone"))
    assert len(set(expected)) > 2
    assert sorted((row["correct"], row["setting"]) for row in stored_answers(server)[before:]) == sorted(
        expected
    )


def test_no_frame_carries_another_seats_tiles_or_the_stock(table, rng):
    tablets = table("dominos-classiques", 3, "--section", "GS")
    play_until(tablets, rng, is_over)
    held = {}
    for tablet in tablets:
        for frame in tablet.frames:
            view = json.loads(frame).get("view")
            if view is None:
                continue
            hand = {frozenset(tile) for tile in view["board"]["hand"]["tiles"]}
            chain = {frozenset(tile) for tile in view["board"]["widget"]["tiles"]}
            # Lists of seats and of amounts look like tiles too.
            text = re.sub(r'"(awaited|winners|seats|parts)":\[[^]]*\]|"amounts":\[.*?\]\]', "", frame)
            named = re.findall(r"\[(\d),(\d)\]", text) + re.findall(r"(?<!\d)(\d)-(\d)(?!\d)", text)
            assert {frozenset(map(int, tile)) for tile in named} <= hand | chain
            assert all(held.setdefault(tile, tablet) is tablet for tile in hand)
    assert len(held) >= 21


def test_a_wrong_try_reaches_no_other_tablet(table, rng):
    tablets = table("gain-du-roi", 2, "--section", "MS")
    child = play_until(tablets, rng, must_take_tokens)
    (other,) = (tablet for tablet in tablets if tablet is not child)
    seen, task = other.view, child.offered["task"]
    child.change("tap", **child.random_tap(rng) | {"tap": f"take:{task['heap']}"})
    assert child.offered["attempt"] == 1
    assert other.catch_up()["view"] == seen


def test_no_tablet_shows_tokens_before_the_child_has_taken_them(table, rng):
    tablets = table("gain-du-roi", 2)
    child = play_until(tablets, rng, must_take_tokens)
    seat, face = child.snapshot["seats"][0], child.offered["task"]["exhibit"][0]["n"]
    assert [tablet.view["board"]["widget"]["piles"][seat]["tokens"] for tablet in tablets] == [0, 0]
    child.change("tap", **child.random_tap(rng) | {"tap": f"take:{face}"})
    for tablet in tablets:
        tablet.until(lambda snapshot: snapshot["view"]["board"]["widget"]["piles"][seat]["tokens"] == face)


def test_a_lone_child_plays_the_robot_and_then_again(table, rng):
    (child,) = tablets = table("puce", 1)
    assert [each["picture"] == "robot" for each in child.snapshot["children"]] == [False, True]
    play_until(tablets, rng, is_over)
    child.send("again", table=child.snapshot["table"])
    again = child.until(lambda snapshot: snapshot["screen"] == "play")
    assert again["view"]["board"]["widget"]["pawns"] == [0, 0]


def test_a_restart_brings_every_child_back_to_the_same_place(server, table, rng):
    tablets = table("dominos-classiques", 2, "--section", "GS")
    play_until(tablets, rng, lambda tablet: len(tablet.view["board"]["widget"]["tiles"]) == 3)
    before = [(tablet.snapshot["seats"], tablet.view) for tablet in tablets]
    server.restart()
    assert [(tablet.connect()["seats"], tablet.view) for tablet in tablets] == before
    assert play_until(tablets, rng, is_over).view["winners"]
