"""The forms of the progress pages."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classroom.classes.models import Pupil
from games.counting.skills import LEVELS, SKILLS

SKILL_CHOICES = [(skill, info.label) for skill, info in SKILLS.items()]
JUDGED = [(level, label) for level, label in LEVELS.items() if level != "unknown"]


class MoveAnswersForm(forms.Form):
    """Whose a seat's answers really were."""

    def __init__(self, classmates: Sequence[Pupil], data: Any) -> None:
        super().__init__(data)
        self.fields["to"] = forms.ChoiceField(
            choices=[*((pupil.pk, pupil.display_name) for pupil in classmates), ("nobody", "")],
            error_messages={"required": _("Choisissez un élève, ou l’effacement de ces réponses.")},
        )
