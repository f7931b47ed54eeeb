"""The two choices that make a session, a game and who plays, with the rest folded away."""

from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from classroom.classes.models import SchoolClass
from classroom.planning.preparing.grouping import plan_tables
from classroom.planning.preparing.settings_form import SettingsForm
from classroom.sessions.fields import game_field, minutes_field, players_field
from classroom.sessions.models import Session
from classroom.sessions.seating.lifecycle import prepare_session
from classroom.sessions.version_choice import ClassVersions, VersionField, clean_version
from games.catalogue import game_named
from games.version import Version


class StartForm(SettingsForm):
    game = game_field()
    grouping = forms.ChoiceField(
        label=_("Former les tables"),
        choices={
            "arrival": _("Comme les enfants s’installent"),
            "level": _("Par niveaux proches"),
            "mixed": _("En mêlant les niveaux"),
        },
        initial="arrival",
        widget=forms.RadioSelect,
    )
    minutes = minutes_field(help_text=_("Sans compter les pauses. Chacun joue ensuite un dernier tour."))

    def __init__(
        self,
        school_class: SchoolClass,
        data: QueryDict | None,
        initial: dict[str, Any],
        linked: Version | None = None,
    ) -> None:
        """`linked` is the version that the page's address names, if it names one."""
        pupils = players_field(school_class, school_class.pupils_by_name())
        super().__init__(data, initial={"pupils": list(pupils.pupils), **initial})
        self.school_class, self.linked = school_class, linked
        self.fields["pupils"] = pupils
        self.versions = ClassVersions(school_class.pk)
        self.choice = self.fields["preset"] = VersionField(self.versions, others=filter(None, [linked]))
        if linked:
            self.initial["preset"] = self.versions.key(linked)

    def version_label(self) -> str:
        """Return the label of the chosen version, if it is the linked one or has options."""
        key = self["preset"].value()
        is_linked = self.linked and key == self.versions.key(self.linked)
        version = self.linked if is_linked else self.choice.offered.get(key)
        return self.versions.label(version) if version else ""

    def clean(self) -> None:
        self.version = clean_version(self, "preset")

    def prepare(self) -> Session:
        """Return its session, not yet open."""
        chosen = self.cleaned_data
        game = game_named(chosen["game"])
        tables = plan_tables(game, chosen["pupils"], chosen["grouping"], self.version)
        plans = [replace(plan, minutes=chosen["minutes"]) for plan in tables]
        by_arrival = chosen["grouping"] == "arrival"
        return prepare_session(
            self.school_class,
            plans,
            by_arrival=by_arrival,
            minutes=chosen["minutes"],
            **self.settings(),
        )
