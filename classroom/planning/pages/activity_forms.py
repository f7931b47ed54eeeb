"""The form that changes one activity, and that of the games which Dédo may propose."""

from datetime import date
from typing import Any

from django import forms
from django.db import transaction
from django.http import QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom.classes.periods import WEEK
from classroom.form_safety.editing import EditForm
from classroom.planning import changes
from classroom.planning.models import (
    BILAN,
    HELP_PLACES,
    MAX_WORDS_LENGTH,
    PLACE_NAMES,
    Activity,
    PlanSettings,
)
from classroom.planning.plan import Plan
from classroom.sessions.fields import games_by_name
from classroom.web.dates import written
from games.counting.learner import Need
from games.counting.skills import SKILLS
from games.exercises.catalogue import EXERCISES
from games.version import Version

_WEEKS_OFFERED = 10
_OWN_WORDS = "words"


class DayOffForm(EditForm, forms.Form):
    """What a whole day is given to."""

    words = forms.CharField(
        label=gettext_lazy("Que fait la classe ce jour-là ?"),
        max_length=MAX_WORDS_LENGTH,
        help_text=gettext_lazy("Une sortie, un spectacle… Ce qui n’aura pas été fait reviendra plus tard."),
    )

    def __init__(self, plan: Plan, activity: Activity, data: QueryDict | None) -> None:
        super().__init__(data, initial={"words": activity.words})
        self.plan, self.activity = plan, activity

    def save(self) -> None:
        assert self.activity.day
        changes.set_day_aside(self.plan, self.activity.day, self.cleaned_data["words"])


class ActivityForm(EditForm, forms.Form):
    """What is done, by whom, when and where."""

    content = forms.ChoiceField(label=gettext_lazy("Jeu"))
    words = forms.CharField(
        label=gettext_lazy("Ou autre chose, avec vos mots"), max_length=MAX_WORDS_LENGTH, required=False
    )
    group = forms.ChoiceField(label=gettext_lazy("Groupe"), required=False)
    day = forms.TypedChoiceField(
        label=gettext_lazy("Jour"),
        help_text=gettext_lazy("Si la place est prise ce jour-là, les deux ateliers échangent leurs jours."),
        coerce=date.fromisoformat,
        required=False,
        empty_value=None,
    )
    place = forms.ChoiceField(label=gettext_lazy("Où"))

    def __init__(self, plan: Plan, activity: Activity, data: QueryDict | None) -> None:
        self.plan, self.activity = plan, activity
        self.groups = {str(it.row.pk or it.name): it for it in self.plan.groups if it.pupils}
        self.offered: dict[str, Version] = {}
        version, exercise = activity.version, activity.exercise
        initial = {
            "content": version.query if version else exercise.key if exercise else _OWN_WORDS,
            "words": activity.words,
            "group": next((key for key, it in self.groups.items() if it.row is activity.group), ""),
            "day": activity.day.isoformat() if activity.day else "",
            "place": activity.place,
        }
        super().__init__(data, initial=initial)
        choices = {
            "content": self._contents(),
            "group": self._groups(),
            "day": self._days(),
            "place": [
                (place, label)
                for place, label in PLACE_NAMES.items()
                if place in {activity.place, *self.plan.week.filled_places}
            ],
        }
        if activity.place in HELP_PLACES:
            # Only its day can change: the rest is its pupils' help.
            self.fields = {
                name: field
                for name, field in self.fields.items()
                if name not in {"content", "words", "group", "place"}
            }
            choices = {"day": choices["day"]}
        for name, its in choices.items():
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = its

    def clean(self) -> None:
        """Words that were just typed replace the game, unless a game was chosen too."""
        if self.errors or self.activity.place in HELP_PLACES:
            return
        chosen = self.cleaned_data
        if chosen["words"] and "words" in self.changed_data:
            if "content" in self.changed_data and chosen["content"] != _OWN_WORDS:
                self.add_error("words", _("Choisissez un jeu, ou écrivez autre chose : pas les deux."))
                return
            chosen["content"] = _OWN_WORDS
        if chosen["content"] == _OWN_WORDS and not chosen["words"]:
            self.add_error("words", _("Choisissez un jeu, ou écrivez ce que feront les enfants."))
        elif chosen["content"] != _OWN_WORDS and not (chosen["group"] or self.activity.pupils):
            self.add_error("group", _("Choisissez le groupe qui y jouera."))
        elif chosen["content"] in EXERCISES and chosen["place"] in {"alone", "tablets"}:
            self.add_error("place", _("Il faut un adulte pour mener cet atelier."))

    @transaction.atomic
    def save(self) -> None:
        chosen, activity = self.cleaned_data, self.activity
        is_changed = {"content", "words", "group"}.intersection(self.changed_data) or not self.has_changed()
        if is_changed and activity.place not in HELP_PLACES:
            version = self.offered.get(chosen["content"])
            group = self.groups.get(chosen["group"]) if "group" in self.changed_data else None
            need = activity.need if version and version == activity.version and not group else None
            if exercise := EXERCISES.get(chosen["content"]):
                first = next(Need(skill) for skill in SKILLS if skill in exercise.topics)
                need = activity.need if activity.skill in exercise.topics and not group else first
            words = chosen["words"] if chosen["content"] == _OWN_WORDS else ""
            key = exercise.key if exercise else ""
            changes.change(self.plan, activity, version, need, words=words, exercise_key=key, group=group)
        if chosen["day"]:
            changes.move(self.plan, activity, chosen["day"], chosen.get("place", activity.place))

    def _contents(self) -> list[tuple[str, Any]]:
        """Return every step and saved version, by game, and fill `offered` with them."""
        activity = self.activity
        contents: list[tuple[str, Any]] = [(_OWN_WORDS, _("Aucun jeu")), (BILAN.query, BILAN.name)]
        self.offered[BILAN.query] = BILAN
        exercises = [(key, it.name) for key, it in EXERCISES.items() if SKILLS.keys() & it.topics]
        contents.append((_("Sans jeu, avec des objets"), sorted(exercises, key=lambda each: each[1])))
        for rules in games_by_name():
            own = [activity.version] if activity.version and activity.game == rules.slug else []
            saved = [each.version for each in self.plan.versions.of(rules.slug)]
            versions = {each.query: each for each in (*Version(rules, "classic").steps, *saved, *own)}
            self.offered |= versions
            labels = [(key, f"{it.name} · {self.plan.versions.label(it)}") for key, it in versions.items()]
            contents.append((str(rules.about.name), labels))
        return contents

    def _groups(self) -> list[tuple[str, str]]:
        groups = [(key, each.name) for key, each in self.groups.items()]
        if self.initial["group"]:
            return groups
        names = ", ".join(pupil.display_name for pupil in self.activity.pupils)
        return [("", self.activity.name or names or _("Aucun groupe")), *groups]

    def _days(self) -> list[tuple[str, str]]:
        """Return its own day, and the school days to come that are not given to something else."""
        plan, own = self.plan, self.activity.day
        ahead = plan.calendar.school_days(
            plan.today, max(own or plan.today, plan.today) + _WEEKS_OFFERED * WEEK
        )
        days = sorted({day for day in ahead if day not in plan.days_aside} | ({own} if own else set()))
        offered = [(day.isoformat(), capfirst(written(day, "l j F"))) for day in days]
        return offered if own else [("", _("En réserve")), *offered]


class PlanSettingsForm(EditForm, forms.Form):
    stakes = forms.BooleanField(
        label=gettext_lazy("Proposer aussi les jeux où l’on mise ou paie des jetons"), required=False
    )
    left_out = forms.MultipleChoiceField(
        label=gettext_lazy("Ne jamais proposer"),
        required=False,
        choices=lambda: [(game.slug, game.about.name) for game in games_by_name()],
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, settings: PlanSettings, data: QueryDict | None) -> None:
        left_out = [game.slug for game in games_by_name() if game.slug in settings.left_out]
        super().__init__(data, initial={"stakes": settings.stakes, "left_out": left_out})
        self.settings = settings

    def save(self) -> None:
        self.settings.stakes, self.settings.left_out = (
            self.cleaned_data["stakes"],
            self.cleaned_data["left_out"],
        )
        self.settings.save()
