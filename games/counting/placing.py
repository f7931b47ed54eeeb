"""The questions of the tablet's bilan, which must place a pupil in every core skill with a few in each."""

from msgspec.structs import replace

from games.counting import belief as beliefs
from games.counting.asking import Asking
from games.counting.edge import Edge
from games.counting.learner import Learner
from games.counting.levels import FEWEST_ANSWERS, Estimate, Estimator
from games.counting.robot_questions import MAKERS, robot_question
from games.counting.skills import CORE_SKILLS, SKILLS, Skill
from games.counting.tasks import Question

_TO_LEARN_A_GESTURE = 2
# The chance that a question is beyond the pupil: in the easy form that must be managed first, and after it.
_GENTLE, _TELLING = 0.25, 0.5


def placing_question(asking: Asking) -> Question | None:
    """Return the next question: the core skills in turn, then the one that is least well placed.

    A new gesture is learned on a small number. A success in one skill raises the questions in all four.
    """
    # An easy success counts twice, so that PS too begins with only one: it tells little, and time is short.
    learner = replace(asking.learner, managed=asking.learner.managed * 2)
    estimates = _estimates(learner)
    skill = min(CORE_SKILLS, key=lambda each: _turn(each, estimates[each], learner))
    best = max(max(each.shown, each.shown_in_any_form) for each in estimates.values())
    share = _GENTLE if learner.is_new_to(skill) else _TELLING
    number = min(beliefs.telling_number(estimates[skill].informed_belief, share), 2 * best + 3)
    # With the edge at the number asked, a form is seldom easy once the pupil is ready for a hard one.
    edges = learner.edges | {skill: replace(learner.edge(skill), at=number)}
    at_the_edge = replace(asking, learner=replace(learner, edges=edges))
    drawn = list(filter(None, (robot_question(at_the_edge, skill, number) for _draw in range(2))))
    question = min(drawn, key=lambda each: SKILLS[skill].forms[each.form].easy, default=None)
    if question and not asking.has_tried(question.kind):
        return robot_question(asking, skill, _TO_LEARN_A_GESTURE)
    return question


def _estimates(learner: Learner) -> dict[Skill, Estimate]:
    """Return what the estimator will make of this bilan so far, from the edges that it began with."""
    edges = learner.first_edges if learner.answers else learner.edges
    estimates = {skill: _known(edges.get(skill)) for skill in CORE_SKILLS}
    for answer in learner.answers:
        estimates[answer.skill] = estimates[answer.skill].after(answer)
    Estimator(estimates).share_hints(CORE_SKILLS)
    return estimates


def _known(edge: Edge | None) -> Estimate:
    if edge is None:
        return Estimate()
    shown = max(0, round(edge.at - edge.doubt / 2))
    return Estimate(edge.belief, recent_weight=edge.answers, shown=shown, smallest_asked=shown)


def _turn(skill: Skill, estimate: Estimate, learner: Learner) -> tuple[float, float]:
    """Return a key that is least for the skill to ask next."""
    if estimate.weight < FEWEST_ANSWERS:
        return estimate.weight, learner.edge(skill).answers
    value = estimate.found.value
    top = MAKERS[skill].numbers[-1]
    return FEWEST_ANSWERS, 0 if value is None else beliefs.near(estimate.informed_belief, value, top)
