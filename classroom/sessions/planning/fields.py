"""The fields that planning forms share: a game, its preset, a length of play, some pupils."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classroom.classes.models import Pupil
from classroom.classes.spelling import plain_words
from games.catalogue import all_games
from games.engine.game import AnyGame

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

LONGEST_MINUTES = 60
LENGTH = _("Durée de jeu, en minutes")
PRESETS = {
    "": _("Selon la section des enfants"),
    "PS": _("Petite section"),
    "MS": _("Moyenne section"),
    "GS": _("Grande section"),
    "classic": _("Règle classique"),
}


def games_by_name() -> list[type[AnyGame]]:
    return sorted(all_games().values(), key=lambda game: plain_words(game.about.name))


def game_field(*, required: bool = True) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Jeu"),
        required=required,
        choices=lambda: [(game.slug, game.about.name) for game in games_by_name()],
        error_messages={
            "required": _("Choisissez un jeu."),
            "invalid_choice": _("Aucun jeu ne s’appelle « %(value)s »."),
        },
    )


def preset_field() -> forms.ChoiceField:
    return forms.ChoiceField(label=_("Version du jeu"), choices=PRESETS, required=False)


def minutes_field(label: "StrOrPromise" = LENGTH, **more: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=1, max_value=LONGEST_MINUTES, **more)


class PupilsField(forms.MultipleChoiceField):
    """Cleans to pupils, in the order in which they were offered."""

    default_error_messages = {
        "required": _("Cochez au moins un élève."),
        "invalid_choice": _("Un des élèves cochés n’est plus dans la classe."),
    }

    def __init__(self, pupils: Sequence[Pupil]) -> None:
        self.pupils = {str(pupil.pk): pupil for pupil in pupils}
        self.grades = sorted({pupil.grade for pupil in pupils}, key=("TPS", "PS", "MS", "GS").index)
        super().__init__(choices=[(key, pupil.display_name) for key, pupil in self.pupils.items()])

    def clean(self, value: Any) -> list[Pupil]:
        ticked = super().clean(value)
        return [pupil for key, pupil in self.pupils.items() if key in ticked]
