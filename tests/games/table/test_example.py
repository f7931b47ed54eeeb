"""The examples of games and of gestures, and instructions in pictures, for every game."""

import json
import re
from itertools import islice
from random import Random

import pytest

from games.catalogue import all_games, game_named
from games.counting.help import helped
from games.counting.learner import Lately, Learner
from games.counting.lessons import lesson
from games.engine.prompts import Gesture
from games.engine.speech import registered
from games.table.acting import speech_ms
from games.table.example import ROBOT_WON, example_of
from games.table.gesture_example import gesture_example, novelty
from games.table.match import Conditions, Player
from games.table.referee import task_of
from games.table.signs import signs_of
from games.table.simulation import play_out, solution
from tests.serving import ROOT

STATIC = ROOT / "static"
BYTES_IN_A_MS = 5


def gesture_in(frame):
    *picks, tap = frame.touches
    return Gesture(f"take:{len(picks)}") if tap == "done" else Gesture.of(tap, *picks)


def asked_in(rules, section, steps, seed=0):
    """A beginner's tasks against the robot, each with its question if it has one."""
    players = rules.smallest_table()
    game = rules(players, rules.preset(section, players))
    conditions = Conditions((Player(Learner(section)), *[Player(robot=True)] * (players - 1)))
    for outcome in islice(play_out(game, conditions, solution, Random(seed)), steps):
        for asked in outcome.match.owed:
            if asked.seat == 0:
                yield game, conditions, task_of(game, conditions, outcome.match, asked), asked.question


@pytest.mark.parametrize("rules", all_games().values(), ids=all_games())
def test_every_preset_has_an_example_of_at_most_30_seconds_with_a_turn_and_the_ending(rules):
    for preset in (*rules.presets, "classic"):
        players = min(4, rules.seats[-1])
        game = rules(players, rules.preset(preset, players))
        frames, hero = example_of(game, "GS" if preset == "classic" else preset)
        said = [frame.say for frame in frames if frame.say]
        assert sum(frame.ms for frame in frames) <= 30_000
        assert rules.about.intro in said
        assert set(said) <= registered()
        assert (frames[-1].say, hero in frames[-1].view.winners) == (ROBOT_WON, True)
        acted = [frame for frame in frames if frame.touches]
        assert acted
        assert all(frame.view.offered.task.is_open(gesture_in(frame)) for frame in acted)
        assert all(frame.ms >= speech_ms(frame.say) and not frame.view.advance_ms for frame in frames)


def test_no_clip_outlasts_the_time_that_an_example_gives_it():
    clips = json.loads((STATIC / "voice" / "clips.json").read_bytes())
    lengths = {say: (STATIC / "voice" / file).stat().st_size / BYTES_IN_A_MS for say, file in clips.items()}
    # A clip ends in a little silence.
    assert [say for say, ms in lengths.items() if ms > speech_ms(say) + 200] == []


def test_the_example_follows_the_teachers_options():
    frames, hero = example_of(game_named("puce")(3, {"faces": 3, "target": 7}), "MS")
    assert {frame.view.board.widget.length for frame in frames} == {7}
    assert {die.face for frame in frames for die in frame.view.board.dice} <= {1, 2, 3}
    assert frames[-1].view.board.widget.pawns[hero] >= 7


@pytest.mark.parametrize("rules", all_games().values(), ids=all_games())
def test_each_gesture_is_shown_on_another_question_and_every_sign_can_be_drawn(rules):
    script = (STATIC / "tablet" / "play" / "signs.js").read_text(encoding="utf-8")
    drawn = {
        *re.findall(r'^  "?([^ ":]+)"?[:,]', script, re.MULTILINE),
        "die",
        "touch",
        "check",
        "pass",
        "again",
    }
    drawn |= {file.stem for file in (STATIC / "icons").iterdir()}
    shown = set()
    for game, conditions, task, question in asked_in(rules, next(iter(rules.presets)), 60):
        assert set() < set(signs_of(task, question)) <= drawn
        if question and question.kind not in shown:
            shown.add(question.kind)
            frame = gesture_example(game, conditions, question)
            other = frame.view.offered.task
            assert (other.is_open(gesture_in(frame)), frame.say) == (True, "")
            assert other != task if question.kind == "rows" else gesture_in(frame) not in question.rights
            assert frame.ms < 7000
    assert shown


def first_question(slug, section, holds):
    asked = (each for seed in range(30) for each in asked_in(game_named(slug), section, 200, seed))
    return next(question for _game, _conditions, _task, question in asked if question and holds(question))


def test_a_gesture_is_new_until_tried_and_so_is_a_skill_for_a_child_who_goes_by_pictures():
    question = first_question("gain-du-roi", "PS", lambda it: it.kind == "heap")
    assert novelty(question, Learner(), None)
    assert not novelty(question, Learner(), Lately(gestures=("heap",)))
    assert not novelty(question, Learner(gestures=("heap",)), None)
    pictured = Learner(gestures=("heap",), unhearing=True)
    assert novelty(question, pictured, None)
    assert not novelty(question, pictured, Lately({"give": pictured.edge("give")}))


def test_when_she_must_draw_help_leaves_no_tile_to_pick():
    question = first_question("dominos-classiques", "GS", lambda it: it.rights == (Gesture("stock"),))
    task = helped(question, 2, "GS", 1)
    assert (task.picks, task.confirms, task.taps) == ((), (), ("stock",))


def test_help_ends_a_comparison_on_the_one_row_that_it_speaks_of():
    question = first_question("gain-du-roi", "MS", lambda it: it.kind == "rows" and it.form == "aligned")
    assert [beat.lit for beat in helped(question, 1, "MS", 1).help][-1] == {"goal": 0}
    found = [key for beat in lesson(question, "MS") for key in beat.lit if key.startswith("found:")]
    assert found == [f"found:{question.rights[0].tap}"]
