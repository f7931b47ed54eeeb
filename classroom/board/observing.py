"""The one way by which the board says anything about a child: the teacher's own word on one answer."""

from datetime import datetime

from django.utils.translation import gettext as _

from classroom.board.pacing import Verdict
from classroom.classes.models import Pupil
from classroom.sessions.models import Observation
from games.counting.robot_questions import bands_of
from games.counting.skills import Level
from games.counting.tasks import Question
from games.engine.game import AnyGame

_LEVELS: dict[Verdict, Level] = {"right": "acquired", "helped": "on-the-way", "wrong": "not-yet"}


def can_be_observed(question: Question) -> bool:
    return question.number <= bands_of(question.skill)[-1]


def observe(pupil: Pupil, game: AnyGame, question: Question, time: datetime, verdict: Verdict | None) -> None:
    """`time` names the answer: another verdict on it replaces the first, and None withdraws it."""
    Observation.objects.filter(pupil=pupil, time=time, skill=question.skill).delete()
    if verdict:
        band = next(band for band in bands_of(question.skill) if question.number <= band)
        note = _("Au tableau, avec le nombre %(number)d (%(game)s).") % {
            "number": question.number,
            "game": game.about.name,
        }
        Observation.objects.create(
            pupil=pupil, time=time, skill=question.skill, band=band, level=_LEVELS[verdict], note=note
        )
