"""The forms of an import: the list, the choice of one of its classes, and the preview.

Nothing waits on the server between them. The entries travel in the page itself.
"""

from dataclasses import astuple
from typing import Any

from django import forms
from django.core import signing
from django.utils.translation import gettext_lazy as _

from classroom.classes.enrolment import NewPupil
from classroom.classes.forms import ClassForm, FirstNameField, InitialField
from classroom.classes.grades import GRADES
from classroom.classes.rosters.entries import RosterEntry, RosterRefusal
from classroom.classes.rosters.reader import read_file, read_text

# At four fields a row, this stays under Django's limit of 1,000 fields.
MAX_PREVIEW_ROWS = 200
SALT = "classroom.classes.roster"


class RosterForm(forms.Form):
    """A class list, pasted or uploaded. Once it is valid, `entries` holds its pupils."""

    names = forms.CharField(
        required=False,
        strip=False,
        label=_("Prénoms des élèves"),
        help_text=_(
            "Un enfant par ligne, ou une liste copiée d’un tableur. Dédo ne garde que l’initiale du nom."
        ),
        widget=forms.Textarea(
            attrs={"rows": 4, "spellcheck": "false", "placeholder": "Léa M.\nNoé\nJean-Baptiste GS"}
        ),
    )
    file = forms.FileField(
        required=False,
        allow_empty_file=True,
        label=_("Ou un fichier"),
        help_text=_("Extraction ONDE, xlsx, ods, CSV ou texte. Le fichier n’est pas conservé."),
    )
    may_be_empty = False
    entries: list[RosterEntry]

    def clean(self) -> None:
        text, file = self.cleaned_data.get("names", "").strip("\r\n "), self.cleaned_data.get("file")
        self.entries = []
        if text and file:
            self.add_error("file", _("Collez une liste ou choisissez un fichier, mais pas les deux."))
        elif text or file:
            try:
                self.entries = read_file(file.read()) if file else read_text(self.cleaned_data["names"])
            except RosterRefusal as refusal:
                self.add_error("file" if file else "names", str(refusal))
        elif not self.may_be_empty and not self.errors:
            self.add_error("names", _("Collez des prénoms, ou choisissez un fichier."))


class NewClassForm(ClassForm, RosterForm):
    may_be_empty = True
    field_order = ["name", "section", "names", "file"]

    def clean(self) -> None:
        RosterForm.clean(self)

    def shown(self) -> str:
        """Return no hidden input, since nothing is stored yet."""
        return ""


def pack(entries: list[RosterEntry]) -> str:
    """Return the entries as signed text, for a hidden input."""
    return signing.dumps([astuple(entry) for entry in entries], salt=SALT, compress=True)


def unpack(packed: str) -> list[RosterEntry]:
    """Return the entries that `pack` wrote. Raises BadSignature for any other text."""
    return [RosterEntry(*fields) for fields in signing.loads(packed, salt=SALT)]


class PreviewRow(forms.Form):
    """One pupil of the preview, which the teacher may correct or untick."""

    add = forms.BooleanField(required=False)
    first_name = FirstNameField(required=False)
    letter = InitialField()
    grade = forms.ChoiceField(choices=[(grade, grade) for grade in GRADES])

    def clean(self) -> None:
        if self.cleaned_data["add"] and self.cleaned_data.get("first_name") == "":
            self.add_error("first_name", _("Il manque le prénom."))

    @property
    def newcomer(self) -> NewPupil:
        row: dict[str, Any] = self.cleaned_data
        return NewPupil(row["first_name"], row["letter"], row["grade"])
