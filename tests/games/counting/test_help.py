"""The steps of help."""

from random import Random

from games.counting.asking import Asking
from games.counting.help import helped
from games.counting.learner import Learner
from games.counting.questions import question_on
from games.engine import facts


def after(wrong_tries, fact, section="MS", roll=()):
    question = question_on(fact, Asking(0, Learner(section), Random(0), roll))
    return helped(question, wrong_tries, section, 1)


def said(task):
    return [beat.say for beat in task.help]


def test_the_first_step_repeats_the_instruction_and_lights_what_to_look_at():
    first, task = after(0, facts.Gained(0, 3), roll=(3,)), after(1, facts.Gained(0, 3), roll=(3,))
    assert said(task)[1:] == list(first.say)
    assert task.help[0].lit == {task.exhibit[0].key: 0}
    assert (task.taps, task.solution) == (first.taps, None)


def test_the_second_step_lights_the_growing_collection_and_ends_on_the_total():
    task = after(2, facts.Counted(0, 3))
    assert said(task)[1:] == ["Un.", "Et encore un, deux.", "Et encore un, trois.", "Ça fait trois."]
    assert [sum(beat.lit.values()) for beat in task.help] == [0, 1, 2, 3, 3]
    assert len(task.taps) == 2
    assert "n:3" in task.taps


def test_the_third_step_leaves_only_the_answer():
    task = after(3, facts.Counted(0, 3))
    assert (task.taps, task.solution.tap) == (("n:3",), "n:3")


def test_after_one_more_miss_dedo_gives_the_same_answer_with_the_child():
    shown, task = after(3, facts.Counted(0, 3)), after(4, facts.Counted(0, 3))
    assert (shown.together, task.together) == (False, True)
    assert (task.say, task.solution) == (("Regarde, on le fait ensemble.",), shown.solution)


def test_on_a_track_the_oldest_count_on_and_the_others_count_hops_first():
    move = facts.Moved(0, 3, 6, 10)
    assert said(after(2, move, "GS"))[1:] == ["Quatre.", "Cinq.", "Six.", "Tu arrives ici."]
    assert said(after(2, move, "MS"))[1:] == ["Un.", "Deux.", "Trois.", "Tu arrives ici.", "Six."]


def test_two_collections_are_paired_off_until_one_runs_out():
    task = after(2, facts.Compared(((0, 5), (1, 3)), "tokens"))
    assert [beat.lit.get("row:0") for beat in task.help] == [None, 1, 2, 3, 3]
    assert "le plus" in said(task)[-1]
