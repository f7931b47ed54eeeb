"""The forms of the progress pages."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classroom.classes.models import Pupil, SchoolClass
from classroom.progress.programme import FEWEST_TARGETS, MOST_TARGETS
from games.catalogue import all_games
from games.counting.skills import LEVELS, SECTIONS, SKILLS, Skill

SKILL_CHOICES = [(skill, info.label) for skill, info in SKILLS.items()]
JUDGED = [(level, label) for level, label in LEVELS.items() if level != "unknown"]


class TargetsForm(forms.Form):
    skills = forms.MultipleChoiceField(choices=SKILL_CHOICES, required=False)

    def clean_skills(self) -> list[Skill]:
        skills = list(dict.fromkeys(self.cleaned_data["skills"]))
        if not FEWEST_TARGETS <= len(skills) <= MOST_TARGETS:
            raise forms.ValidationError(_("Choisissez deux ou trois compétences."))
        return skills


class AdvisedGroupForm(forms.Form):
    """A group from the advice, as its button sends it."""

    game = forms.ChoiceField(choices=lambda: [(slug, slug) for slug in all_games()])
    preset = forms.ChoiceField(choices=[(preset, preset) for preset in (*SECTIONS, "classic")])
    replace = forms.BooleanField(required=False)

    def __init__(self, school_class: SchoolClass, data: Any) -> None:
        super().__init__(data)
        self.fields["pupils"] = forms.ModelMultipleChoiceField(school_class.pupils.all())

    def clean(self) -> None:
        game, preset = self.cleaned_data.get("game"), self.cleaned_data.get("preset")
        if game and preset not in (*all_games()[game].presets, "classic"):
            raise forms.ValidationError(_("Ce jeu n’existe pas dans cette version."))


class MoveAnswersForm(forms.Form):
    """Whose a seat's answers really were."""

    def __init__(self, classmates: Sequence[Pupil], data: Any) -> None:
        super().__init__(data)
        self.fields["to"] = forms.ChoiceField(
            choices=[*((pupil.pk, pupil.display_name) for pupil in classmates), ("nobody", "")],
            error_messages={"required": _("Choisissez un élève, ou l’effacement de ces réponses.")},
        )
