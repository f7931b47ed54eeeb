"""Every game, in every version, played to its end at the teacher's pace."""

from datetime import UTC, datetime
from itertools import cycle
from random import Random

import msgspec
import pytest

from classroom.board.addresses import BoardAddress
from classroom.board.pacing import BoardPace, BoardPosition, conditions_of
from classroom.board.speech import words_of
from games.catalogue import all_games
from games.counting.edge import Edge
from games.counting.learner import Learner
from games.counting.skills import SKILLS
from games.engine.prompts import Gesture
from games.engine.speech import registered
from games.playtest import presets_of
from games.table.referee import Refused, task_of
from games.version import Version

NOW = datetime(2026, 10, 5, tzinfo=UTC)
PRESSES_BEFORE_THE_LAST_ROUND = 80


def pace_of(slug, preset="MS", teams=2, *, real_dice=False, **options):
    version = Version(all_games()[slug], preset, options)
    game = version.game(version.players_for(teams))
    return BoardPace(
        game, conditions_of(game.players, [Learner(version.section)] * teams, "dots", real_dice=real_dice), 1
    )


def task_at(pace, position):
    asked = position.asked
    return (
        task_of(pace.game, pace.conditions, position.match, asked)
        if asked and not pace.is_robot(asked.seat)
        else None
    )


def following(pace, position, rng):
    task = task_at(pace, position)
    if task is None:
        return pace.advance(position)
    if position.question and not position.reveal:
        return pace.reveal(position, None, NOW)
    gesture = rng.choice(pace.choices(position))
    if task.real_faces and gesture.tap.startswith("roll:"):
        faces = (f"face:{die}:{rng.randint(1, task.real_faces)}" for die in range(int(gesture.tap[5:])))
        gesture = Gesture.of(gesture.tap, *faces)
    return pace.play(position, gesture)


@pytest.mark.parametrize("slug", all_games())
def test_every_version_ends_with_only_the_choices_on_offer_and_sentences_that_have_a_clip(slug):
    rules, rng, dice, sentences = all_games()[slug], Random(slug), cycle([False, True, False]), registered()
    for preset in presets_of(rules):
        line_ups = BoardAddress(None, Version(rules, preset)).line_ups
        assert line_ups[:2] == [1, 2]
        for teams in (1, line_ups[-1]):
            pace = pace_of(slug, preset, teams, real_dice=next(dice))
            position, presses = pace.start(), 0
            while not position.match.over:
                presses += 1
                decided = position.match.state.over or position.match.last_turns is not None
                if presses > PRESSES_BEFORE_THE_LAST_ROUND and not (decided or position.reveal):
                    position = pace.last_round(position)
                position = following(pace, position, rng)
                words = words_of(pace, position, task_at(pace, position))
                assert words.title
                assert set(words.say) <= sentences
                assert position.match.asides == ()
            stored = msgspec.json.encode(position)
            assert msgspec.json.decode(stored, type=BoardPosition[rules.state_type]) == position


def test_an_answer_can_be_neither_chosen_nor_skipped_before_she_reveals_it():
    pace = pace_of("puce", first=0)
    position = following(pace, pace.advance(pace.start()), Random(0))
    right = position.question.rights[0]
    assert pace.choices(position) == []
    for refused in (lambda: pace.play(position, right), lambda: pace.advance(position)):
        with pytest.raises(Refused):
            refused()
    revealed = pace.reveal(position, None, NOW)
    assert revealed.match.shown.scores == (0, 0)
    assert pace.play(revealed, right).match.shown.scores == (position.question.expected, 0)


def test_the_child_who_threw_for_who_starts_comes_back_to_play():
    pace, rng = pace_of("puce"), Random(0)
    position, moved = pace.start(), {}
    while len(moved) < 2:
        position = following(pace, position, rng)
        if position.question and position.question.skill == "track":
            moved[position.seat] = position.turn
    assert moved == {0: 1, 1: 2}


def test_any_tile_that_fits_is_right_even_if_no_end_of_the_chain_is_touched():
    pace, rng, fitting = pace_of("dominos-classiques", "GS"), Random(0), []
    position = pace.start()
    while not position.match.over:
        question = None if position.reveal else position.question
        for tile in question.task.picks if question else ():
            revealed = pace.reveal(position, None, NOW, [tile])
            fits = any(right.picks == (tile,) for right in question.rights)
            assert (revealed.reveal.guess in question.rights) == fits
            assert (pace.choices(revealed)[0].picks == (tile,)) == fits
            fitting += [position.turn] * fits
        position = following(pace, position, rng)
    assert len(fitting) > len(set(fitting))


@pytest.mark.parametrize("slug", ["gain-du-roi", "quinze"])
def test_a_child_who_is_behind_is_never_tried_far_past_her_level_in_front_of_the_class(slug):
    game, rng, numbers = Version(all_games()[slug], "GS").game(2), Random(0), set()
    behind = Learner("GS", dict.fromkeys(SKILLS, Edge(3, 0.5, 20)))
    for seed in range(10):
        pace = BoardPace(game, conditions_of(2, [behind] * 2, "dots", real_dice=False), seed)
        position = pace.start()
        while not position.match.over:
            numbers |= {position.question.number} if position.question else set()
            position = following(pace, position, rng)
    assert 3 <= max(numbers) <= 6
