"""What a class already has, and so is not printed: the teacher's own supplies, and earlier prints."""

from collections.abc import Mapping
from hashlib import sha256

from django import forms
from django.db import transaction
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from classroom.classes.enrolment import lock
from classroom.classes.models import SchoolClass
from classroom.form_safety.editing import EditForm

SUPPLIES = {
    "tokens": _("Des jetons, des pions et des barquettes"),
    "dice": _("Des dés"),
    "tiles": _("Des dominos"),
    "sleeves": _("Des pochettes et des feutres effaçables"),
}
_REPLACED_BY = {"tokens": "tokens", "pawns": "tokens", "boxes": "tokens", "die": "dice", "tiles": "tiles"}

Stock = Mapping[str, int]
"""How many the class has of each printed thing, by its `key_of`, and 1 or 0 for each of `SUPPLIES`."""


def key_of(*content: object) -> str:
    """Return a short name for a printed thing, which changes only with what is on it."""
    return sha256(" ".join(map(str, content)).encode()).hexdigest()[:10]


def usual_stock(school_class: SchoolClass) -> Stock:
    """Return a class's stock, with every supply that the teacher has not unticked."""
    return {**dict.fromkeys(SUPPLIES, 1), **school_class.stock}


def replaces(stock: Stock, part: str) -> bool:
    """Tell whether the class's own supplies stand in for a part of a kit."""
    return bool(stock.get(_REPLACED_BY.get(part, "")))


@transaction.atomic
def remember(school_class: SchoolClass, counts: Stock) -> None:
    """Store these counts, and leave the others as they are."""
    lock(school_class)
    school_class.refresh_from_db(fields=["stock"])
    school_class.stock |= counts
    school_class.save(update_fields=["stock"])


class StockForm(EditForm, forms.Form):
    """A tick for each supply, and for each printed thing of which the class has as many as it needs."""

    supplies = forms.MultipleChoiceField(
        label=_("J’ai déjà"), choices=SUPPLIES, required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, stock: Stock, needed: Stock, data: QueryDict | None) -> None:
        self._needed = {**dict.fromkeys(SUPPLIES, 1), **needed}
        self._had = {key for key, count in self._needed.items() if stock.get(key, 0) >= count}
        initial = {"supplies": sorted(self._had & SUPPLIES.keys()), "printed": sorted(self._had & {*needed})}
        super().__init__(data, initial=initial)
        self.fields["printed"] = forms.MultipleChoiceField(choices={it: it for it in needed}, required=False)

    def changes(self) -> Stock:
        """Return the new count of each thing whose tick was changed."""
        ticked = {*self.cleaned_data["supplies"], *self.cleaned_data["printed"]}
        return {key: self._needed[key] * (key in ticked) for key in ticked ^ self._had}
