"""The forms of the progress pages."""

from collections.abc import Iterator, Sequence
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.classes.models import Pupil, SchoolClass
from classroom.progress.programme import FEWEST_TARGETS, MOST_TARGETS
from classroom.sessions.models import MAX_NOTE_LENGTH, Observation
from games.catalogue import all_games
from games.counting.skills import BANDS, LEVELS, SECTIONS, SKILLS, Skill

SKILL_CHOICES = [(skill, info.label) for skill, info in SKILLS.items()]
JUDGED = [(level, label) for level, label in LEVELS.items() if level != "unknown"]


class CellForm(forms.Form):
    """A skill and a band."""

    skill = forms.ChoiceField(label=_("Compétence"), choices=SKILL_CHOICES)
    band = forms.TypedChoiceField(label=_("Jusqu’à"), coerce=int, choices=[(band, band) for band in BANDS])


class ObservationsForm(CellForm):
    """A level, a note or both, for any of the pupils."""

    def __init__(self, pupils: Sequence[Pupil], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.pupils = pupils
        for pupil in pupils:
            self.fields[f"level-{pupil.pk}"] = forms.ChoiceField(choices=JUDGED, required=False)
            self.fields[f"note-{pupil.pk}"] = forms.CharField(max_length=MAX_NOTE_LENGTH, required=False)

    def rows(self) -> Iterator[tuple[Pupil, forms.BoundField, forms.BoundField]]:
        return ((pupil, self[f"level-{pupil.pk}"], self[f"note-{pupil.pk}"]) for pupil in self.pupils)

    def save(self) -> list[Observation]:
        data = self.cleaned_data
        cell = {"time": timezone.now(), "skill": data["skill"], "band": data["band"]}
        return Observation.objects.bulk_create(
            Observation(pupil=pupil, level=data[level.name], note=data[note.name], **cell)
            for pupil, level, note in self.rows()
            if data[level.name] or data[note.name]
        )


class MoveAnswersForm(forms.Form):
    """Whose a seat's answers really were."""

    def __init__(self, classmates: Sequence[Pupil], data: Any) -> None:
        super().__init__(data)
        self.fields["to"] = forms.ChoiceField(
            choices=[*((pupil.pk, pupil.display_name) for pupil in classmates), ("nobody", "")],
            error_messages={"required": _("Choisissez un élève, ou l’effacement de ces réponses.")},
        )
