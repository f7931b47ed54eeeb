import re
from itertools import product

import pytest

from games.counting.robot_questions import bands_of
from games.counting.skills import SECTIONS, SKILLS
from games.exercises.catalogue import EXERCISES, exercises_for


def every_round(exercise, sections=SECTIONS):
    for section, size, seed in product(sections, exercise.numbers, "abc"):
        for topic in ("", *exercise.topics):
            for each in exercise.rounds(section, size, seed, topic):
                yield section, size, each


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def props(moments):
    return [prop for moment in moments for prop in moment.show]


@pytest.mark.parametrize("key", EXERCISES)
def test_every_round_is_in_good_french_and_can_be_done_with_real_things(key):
    most = {"die": 6, "fingers": 10, "line": 10}
    for section, _size, each in every_round(EXERCISES[key]):
        text = f"{each.do} {each.say} {each.answer.say}"
        assert not re.search(
            r"\b0\b|\s-\d|\b1 (jeton|point|doigt|case|pion|saut|boîte|assiette)s| [?:]", text
        ), text
        assert not re.search(r"\b([2-9]|\d\d) (jeton|point|doigt|case|pion|saut|boîte|assiette)\b", text), (
            text
        )
        assert each.expected > 0
        for prop in props([*each.moments, each.answer]):
            assert prop.n <= most.get(prop.style, 30)
            assert prop.style != "domino" or set(prop.parts) <= {1, 2, 3, 4, 5, 6}
            assert max([prop.mark, *prop.parts]) <= prop.n or prop.style in {"domino", "rows"}
            assert prop.style != "strip" or all(it > prop.n - 10 for it in (prop.mark, *prop.parts) if it)
        for parts, whole in re.findall(r"(\d[\d etncor]*), ça fait (\d+)", text):
            assert sum(numbers(parts)) == int(whole), text
        assert section != "PS" or max(numbers(text)) <= 6


def told(each):
    """Solve a problem from its words alone, as a child who listens would."""
    say, said = each.say, numbers(each.say)
    if "partage" in say:
        return said[0] // said[1]
    if "Dans chacune" in say:
        return said[0] * said[1]
    if "au début" in say or "Combien en ai-je" in say:
        return abs(said[1] - said[0])
    takes_away = re.search("retire|cachés|de moins|que la mascotte", say)
    return said[0] - said[1] if takes_away else sum(said)


@pytest.mark.parametrize("key", [key for key, each in EXERCISES.items() if each.is_problem])
def test_a_problems_answer_follows_from_its_words_and_stays_within_its_size(key):
    exercise = EXERCISES[key]
    for _section, size, each in every_round(exercise, exercise.sections):
        assert told(each) == each.expected, each
        assert each.expected in numbers(each.answer.say)
        assert max(numbers(each.say + each.answer.say)) <= size


def test_the_three_rounds_differ_at_a_sections_usual_size():
    for exercise, (section, size), seed in product(EXERCISES.values(), [("MS", 6), ("GS", 10)], "abcdef"):
        assert len({(each.do, each.say) for each in exercise.rounds(section, size, seed)}) == 3, exercise.key


def test_in_ps_one_row_is_at_least_twice_the_other():
    rows = [props(each.moments)[0].parts for _section, _size, each in every_round(EXERCISES["most"], ["PS"])]
    assert all(max(parts) >= 2 * min(parts) for parts in rows)


def test_every_need_has_an_exercise_that_goes_as_far_as_its_band():
    for skill, section in product(SKILLS, SECTIONS):
        for band in bands_of(skill):
            assert all(band <= each.numbers[-1] for each in exercises_for(skill, section, band)), (
                skill,
                band,
            )
            assert exercises_for(skill, section, band)
