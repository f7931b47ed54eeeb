"""An answer as the teacher reads it: in words, and ready to be drawn as the child saw it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

import msgspec
from django.utils.translation import gettext as _

from classroom.classes.models import Pupil
from classroom.evidence.answers import ObservedDetail
from classroom.evidence.models import Answer
from classroom.evidence.packing import unpack
from classroom.evidence.recording import given_of
from games.catalogue import playable
from games.counting.levels import OBSERVED
from games.counting.skills import SETTINGS, SKILLS, Setting, Skill, band_of
from games.counting.tasks import Task
from games.engine.prompts import Gesture


class Seen(msgspec.Struct, frozen=True):
    """An `answers.Detail` as it is read back. Only a tablet's code knows every widget of a board."""

    task: Task
    board: dict[str, Any] | None
    faces: str
    gesture: Gesture
    right: Gesture


@dataclass(frozen=True)
class ShownAnswer:
    answer: Answer
    first_of_its_kind: bool = False

    @property
    def skill(self) -> str:
        return str(SKILLS[cast("Skill", self.answer.skill)].label)

    @property
    def form(self) -> str:
        form = SKILLS[cast("Skill", self.answer.skill)].forms.get(self.answer.form)
        return str(form.label) if form else self.answer.form

    @property
    def easy(self) -> bool:
        form = SKILLS[cast("Skill", self.answer.skill)].forms.get(self.answer.form)
        return bool(form and form.easy)

    @property
    def observed(self) -> bool:
        return self.answer.kind == OBSERVED

    @property
    def observed_with_help(self) -> bool:
        return self.observed and self.answer.setting == "helped"

    @property
    def took_all(self) -> bool:
        """Whether an adult saw the pupil give the whole heap."""
        return given_of(self.answer) == "all"

    @property
    def said(self) -> str:
        """What the adult was asking, for an observed answer."""
        try:
            return msgspec.json.decode(unpack(self.answer.detail), type=ObservedDetail).said
        except msgspec.DecodeError:
            return ""

    @property
    def setting(self) -> str:
        if self.observed_with_help:
            return _("observé par un adulte, avec son aide")
        return str(SETTINGS[cast("Setting", self.answer.setting)])

    @property
    def game(self) -> str:
        return game_name(self.answer.game)

    @property
    def set_aside(self) -> str:
        """Why it bears on no number, if it does not."""
        if self.answer.setting == "helped" and not self.observed:
            return _("Ne compte pas : réponse aidée.")
        if self.first_of_its_kind:
            return _("Ne compte pas : premier essai de ce geste.")
        if self.answer.choices < 2:
            return _("Ne compte pas : un seul choix possible.")
        return "" if band_of(self.answer.number) else _("Ne compte pas : au-delà de 30.")

    @cached_property
    def detail(self) -> Seen | None:
        """None if it was stored in a shape that this version no longer draws."""
        try:
            return msgspec.json.decode(unpack(self.answer.detail), type=Seen)
        except msgspec.DecodeError:
            return None

    @property
    def still_id(self) -> str:
        return f"answer-{self.answer.pk}"

    @property
    def still(self) -> dict[str, Any] | None:
        if (detail := self.detail) is None:
            return None
        given = dict.fromkeys((detail.gesture.tap, *detail.gesture.picks), "wrong")
        right = detail.gesture if self.answer.correct else detail.right
        marks = given | dict.fromkeys((right.tap, *right.picks), "right")
        if not self.answer.correct:
            # The button that confirms is the same for a wrong answer as for the right one.
            marks |= dict.fromkeys((detail.gesture.tap, "done"), "wrong")
        drawn = {"board": detail.board, "task": msgspec.to_builtins(detail.task), "faces": detail.faces}
        return {**drawn, "children": self._children(), "marks": marks}

    @property
    def session_id(self) -> int | None:
        """None if the pupil has since changed class: that session is another teacher's business."""
        session = self.answer.seat.table.session if self.answer.seat else None
        return (
            session.pk if session and session.school_class_id == self.answer.pupil.school_class_id else None
        )

    def _children(self) -> list[dict[str, Any]]:
        pupil, own = self.answer.pupil, self.answer.seat
        sitters = [pupil if seat == own else seat.pupil for seat in own.table.seats.all()] if own else []
        return [
            {"name": each.display_name, "picture": each.picture}
            if each and each.school_class_id == pupil.school_class_id
            else {"name": "", "picture": "robot"}
            for each in sitters
        ]


def shown_answers(pupil: Pupil, answers: Iterable[Answer]) -> list[ShownAnswer]:
    answers = list(answers)
    in_order = pupil.answers.order_by("id").values_list("pk", flat=True)
    gestures = {answer.kind for answer in answers} - {"", OBSERVED}
    firsts = {in_order.filter(kind=kind).first() for kind in gestures}
    return [ShownAnswer(answer, answer.pk in firsts) for answer in answers]


def game_name(slug: str) -> str:
    return playable()[slug].about.name if slug in playable() else slug or _("Questions d’un adulte")
