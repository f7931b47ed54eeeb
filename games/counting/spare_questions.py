"""Questions that the game does not need, such as a watcher's. They are spent at the child's edge."""

from collections.abc import Sequence

from games.counting import operations, quantities
from games.counting.asking import SHOWN, Asking
from games.counting.learner import Need
from games.counting.robot_questions import nearest_number, robot_question
from games.counting.skills import CORE_SKILLS, PROGRESSION, Skill, band_of, numbers_of
from games.counting.tasks import Question
from games.engine.boards import Figure
from games.engine.moves import Tile


def spare_question(asking: Asking, tile: Tile | None = None) -> Question | None:
    """About the roll, or the tile just laid, if that shows a number at her edge. Otherwise the robot's."""
    learner, need, taught = asking.learner, asking.need, asking.skills
    wanted = (
        *([need.skill] if need else ()),
        *learner.targets,
        *CORE_SKILLS,
        *taught,
        *PROGRESSION[learner.section],
    )
    skills, main = list(filter(learner.can_follow, dict.fromkeys(wanted))), taught[:1]
    skill = asking.rng.choices(skills, [learner.interest(each, need, main) for each in skills])[0]
    number = _aim(asking, skill)
    seen = tuple(filter(None, tile)) if tile else asking.roll
    return _on_the_table(asking, skill, number, seen, "pips" if tile else "") or robot_question(
        asking, skill, number
    )


def question_on_roll(asking: Asking) -> Question | None:
    """For a player whose roll asked nothing: what her game teaches, on her dice if they are within reach."""
    face, total = asking.rng.choice(asking.roll), sum(asking.roll)
    numbers = ((skill, total if skill == "add" else face) for skill in asking.skills)
    on_dice = (
        _on_the_table(asking, skill, n, asking.roll, "") for skill, n in numbers if asking.can_try(skill, n)
    )
    return asking.likeliest(on_dice) or spare_question(asking)


def question_on_need(asking: Asking, need: Need) -> Question | None:
    return robot_question(asking, need.skill, _aim(asking, need.skill))


def meets(question: Question, need: Need) -> bool:
    return (
        question.skill == need.skill and need.band in {0, band_of(question.number)} and question.choices > 1
    )


def placing_question(asking: Asking) -> Question | None:
    """In the core skill of which least is known. She learns each gesture on a small number."""
    learner = asking.learner
    skill = min(CORE_SKILLS, key=lambda each: learner.edge(each).answers)
    # With so few questions, a success must come early for anything to be said.
    question = robot_question(asking, skill, _aim(asking, skill) - round(learner.edge(skill).doubt / 3))
    return robot_question(asking, skill, 2) if question and not asking.has_tried(question.kind) else question


def _aim(asking: Asking, skill: Skill) -> int:
    number, need = asking.learner.edge(skill).aim(asking.rng), asking.need
    if need and need.band and need.skill == skill:
        number = min(max(number, numbers_of(need.band)[0]), need.band)
    return nearest_number(skill, number)


def _on_the_table(
    asking: Asking, skill: Skill, number: int, seen: Sequence[int], drawn: str
) -> Question | None:
    """A total is asked only of a whole tile, or of dice that the game itself adds up."""
    if skill == "add" and not asking.loose_dice and len(seen) > 1 and sum(seen) == number:
        return operations.add(asking, tuple(seen), layout="board", drawn=drawn)
    if number not in seen:
        return None
    face, numeral = Figure("die", number, SHOWN, drawn), asking.faces == "digits" and not drawn
    if skill == "digit":
        return (
            quantities.read_quantity(asking, face)
            if numeral
            else quantities.read_numeral(asking, [face], number)
        )
    return quantities.recognise(asking, face) if skill == "recognise" and not numeral else None
