"""Choosing a preset, a step or one of the class's saved versions, and finding the name of what was chosen."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from classroom.classes.models import SavedVersion
from classroom.sessions.fields import PRESET_CHOICES, games_by_name
from games.version import Version


class ClassVersions:
    """What a class has saved, of the versions that can still be played."""

    def __init__(self, class_id: int) -> None:
        rows = SavedVersion.objects.filter(school_class=class_id)
        self.by_key = {key_of(each): each for each in rows if Version.stored_in(each)}

    def of(self, game: str) -> list[SavedVersion]:
        return [each for each in self.by_key.values() if each.game == game]

    def matching(self, version: Version) -> SavedVersion | None:
        return next((each for each in self.of(version.slug) if each.version == version), None)

    def label(self, version: Version) -> str:
        """Return the name that the teacher gave a version, or else its own label."""
        saved = self.matching(version)
        return saved.name if saved else version.label

    def choices(self, others: Iterable[Version] = ()) -> dict[str, Version]:
        """Return every game's steps, the saved versions and `others`, by their value in a `VersionField`."""
        steps = (step for rules in games_by_name() for step in Version(rules, "classic").steps)
        return (
            {self.key(step) if step.options else step.query: step for step in steps}
            | {key: each.version for key, each in self.by_key.items()}
            | {self.key(each): each for each in others if each.options}
        )

    def key(self, version: Version) -> str:
        """Return the value of a `VersionField` that shows this version."""
        saved = self.matching(version)
        return key_of(saved) if saved else version.query if version.options else version.preset


def key_of(saved: SavedVersion) -> str:
    return f"v{saved.pk}"


class _VersionSelect(forms.Select):
    games: Mapping[str, str]

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        if value in self.games:
            option["attrs"]["data-game"] = self.games[value]
        return option


class VersionField(forms.ChoiceField):
    """Offers the presets, the steps, the saved versions and some `others`, for the form's `game_field`.

    `static/js/versions.js` hides other games' versions.
    """

    def __init__(
        self, versions: ClassVersions, game_field: str = "game", others: Iterable[Version] = ()
    ) -> None:
        self.versions, self.game_field = versions, game_field
        self.offered = versions.choices(others)
        widget = _VersionSelect({"data-versions-of": game_field})
        widget.games = {key: each.slug for key, each in self.offered.items()}
        super().__init__(
            label=_("Version du jeu"),
            choices=[
                *PRESET_CHOICES.items(),
                *((key, versions.label(each)) for key, each in self.offered.items()),
            ],
            required=False,
            widget=widget,
            error_messages={"invalid_choice": _("Cette version n’existe plus. Choisissez-en une autre.")},
        )


def clean_version(form: forms.BaseForm, name: str) -> Version | None:
    """Return the version chosen in a `VersionField`, or None for that of the youngest at each table."""
    field = form.fields[name]
    assert isinstance(field, VersionField)
    key, slug = form.cleaned_data.get(name), form.cleaned_data.get(field.game_field)
    if not (key and slug):
        return None
    version = field.offered.get(key) or Version.read(slug, key)
    if version.slug == slug:
        return version
    # Options that have no name do not follow the teacher to another game.
    if saved := field.versions.by_key.get(key):
        detail = {"name": saved.name, "game": version.name}
        form.add_error(name, _("« %(name)s » est une version d’un autre jeu : « %(game)s ».") % detail)
    return None
