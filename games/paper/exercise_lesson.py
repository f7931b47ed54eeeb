"""The fiche of an exercise that fills a group's slot, or one sitting of a help."""

from collections.abc import Collection, Mapping

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.counting.mistakes import PATTERNS, usual_mistakes
from games.counting.objectives import OBJECTIVES
from games.counting.skills import SKILLS, Section
from games.exercises.exercise import Exercise, Round
from games.paper.lesson import USUAL_MINUTES, Leader, Lesson, Line, Phase, shares_of

_ROUNDS_WRITTEN = 3
# Small numbers often give the same round twice.
_ROUNDS_DRAWN = 9
SITTINGS, _SITTING_MINUTES = 3, (2, 7, 1)
"""The sittings of one help, and the minutes in which each shows, tries and closes."""


def advice_at(sitting: int, exercise: Exercise, mistakes: Collection[str]) -> str:
    """Return how to help at a sitting, from 1: the remedy of each mistake, or else an easier way."""
    remedies = [str(pattern.remedy) for key, pattern in PATTERNS.items() if key in mistakes]
    advice = " ".join(remedies) or str(exercise.easier)
    return _("Laissez d’abord chercher sans aide.") + f" {advice}" if sitting == SITTINGS else advice


def lesson_of_exercise(
    exercise: Exercise,
    sizes: Mapping[Section, int],
    children: int,
    *,
    topic: str = "",
    seed: str = "",
    leader: Leader = "teacher",
    minutes: int = USUAL_MINUTES,
    sitting: int = 0,
    mistakes: Collection[str] = (),
) -> Lesson:
    """Return the lesson. `sizes`, `topic` and `seed` are as for `Exercise.rounds`, youngest first.

    An exercise needs an adult, so one that is left to the children gets the ATSEM's.
    A `sitting` of a help is short, answers its pupils' `mistakes`, and is never made harder.
    """
    topic = topic if topic in exercise.topics else ""
    is_assessed, each = leader == "teacher", max(1, _ROUNDS_WRITTEN // len(sizes))
    drawn = {
        section: exercise.rounds(section, size, seed, topic, _ROUNDS_DRAWN) for section, size in sizes.items()
    }
    rounds = {
        section: [*{(it.do, it.say): it for it in own}.values()][: 1 + each] for section, own in drawn.items()
    }
    largest = max(exercise.size_for(section, size) for section, size in sizes.items())
    shown = _line(next(iter(rounds.values()))[0], last=_("Demandez, puis répondez vous-même :"))
    asked = [
        _line(it, f"{section}." if len(sizes) > 1 else "") for section in rounds for it in rounds[section][1:]
    ]
    going_on = _("Continuez en changeant de nombre, sans dépasser %(number)d.") % {"number": largest}
    showing, trying, talking, again, closing = shares_of(minutes, known=False, talks=is_assessed)
    phases: tuple[Phase, ...] = (
        Phase(_("Montrer"), showing, (shown,)),
        Phase(_("Chercher"), trying, (*asked, Line(going_on))),
        Phase(_("En parler"), talking, (Line(say=_("Comment as-tu trouvé ? Qui a fait autrement ?")),)),
        Phase(_("Autrement"), again, (Line(_("Un seul changement. %(rule)s") % {"rule": exercise.harder}),)),
        Phase(_("Conclure"), closing, (Line(say=_("Qu’avons-nous appris ? Qui peut le montrer ?")),)),
    )
    if sitting:
        lines = (
            phases[0].lines,
            (Line(advice_at(sitting, exercise, mistakes)), *phases[1].lines),
            phases[-1].lines,
        )
        names = (_("Montrer"), _("Chercher"), _("Conclure"))
        phases = tuple(map(Phase, names, _SITTING_MINUTES, lines))
    skill = next((it for it in SKILLS if it == (topic or exercise.topics[0])), None)
    usual = usual_mistakes(skill, largest, dice=0)[:1] if skill and is_assessed else []
    seating = ngettext(
        "Un enfant, face à vous.", "%(count)d enfants en arc de cercle, face à vous.", children
    )
    return Lesson(
        title=exercise.name,
        leader="teacher" if is_assessed else "atsem",
        objective=OBJECTIVES[exercise.objectives[0]].text,
        up_to=largest,
        learning=exercise.goal,
        tables=(children,),
        things=(str(exercise.gather),),
        seating=(seating % {"count": children},),
        rules=(),
        phases=tuple(phase for phase in phases if phase.minutes),
        watch=(str(exercise.watch),) if is_assessed else (),
        mistakes=((_("hésite"), str(exercise.easier)), *((str(it.label), str(it.remedy)) for it in usual)),
    )


def _line(round_: Round, first: str = "", last: str = "") -> Line:
    return Line(" ".join(filter(None, (first, round_.do, last))), round_.say, round_.answer.say)
