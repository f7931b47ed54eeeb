"""The forms of a class and of its pupils."""

from django import forms
from django.utils.translation import gettext_lazy as _

from classroom.classes.enrolment import ClassFull, NewPupil
from classroom.classes.models import MAX_NAME_LENGTH, MAX_PUPILS, Pupil, SchoolClass
from classroom.classes.pasted_names import initial_of, read_names, tidy_first_name
from classroom.classes.pictures import PICTURES

SECTION_CHOICES = [("PS", _("Petite section")), ("MS", _("Moyenne section")), ("GS", _("Grande section"))]


class NamesField(forms.CharField):
    def __init__(self, *, required: bool) -> None:
        super().__init__(
            required=required,
            max_length=20_000,
            label=_("Prénoms des élèves"),
            help_text=_(
                "Un enfant par ligne. D’un nom de famille, Dédo ne garde que l’initiale. "
                "Ajoutez PS, MS ou GS après un prénom si sa section n’est pas celle de la classe."
            ),
            widget=forms.Textarea(
                attrs={"rows": 7, "spellcheck": "false", "placeholder": "Léa M.\nNoé\nJean-Baptiste GS"}
            ),
        )


class NamesForm(forms.Form):
    names = NamesField(required=True)

    def clean_names(self) -> list[NewPupil]:
        newcomers = read_names(self.cleaned_data["names"])
        if self.cleaned_data["names"] and not newcomers:
            raise forms.ValidationError(_("Dédo n’a trouvé aucun prénom dans ce texte."))
        for newcomer in newcomers:
            if len(newcomer.first_name) > MAX_NAME_LENGTH:
                raise forms.ValidationError(
                    _("« %(start)s… » est trop long pour un prénom : %(most)d caractères au plus."),
                    params={"start": newcomer.first_name[:20], "most": MAX_NAME_LENGTH},
                )
        return newcomers

    def refuse(self, full: ClassFull) -> None:
        message = _(
            "Une classe compte %(most)d élèves au plus, un par image. Avec cette liste, elle en aurait "
            "%(total)d : retirez-en %(extra)d. Personne n’a été ajouté."
        )
        extra = full.asked - full.places
        self.add_error("names", message % {"most": MAX_PUPILS, "total": MAX_PUPILS + extra, "extra": extra})


class ClassForm(forms.ModelForm):  # type: ignore[type-arg]
    section = forms.ChoiceField(
        label=_("Section"),
        choices=SECTION_CHOICES,
        widget=forms.RadioSelect,
        help_text=_("Plusieurs sections ? Choisissez la plus nombreuse : chaque élève garde la sienne."),
    )

    class Meta:
        model = SchoolClass
        fields = ["name", "section"]
        labels = {"name": _("Nom de la classe")}
        widgets = {"name": forms.TextInput(attrs={"autofocus": True, "placeholder": "Les Hirondelles"})}


class NewClassForm(ClassForm, NamesForm):
    names = NamesField(required=False)


class PupilForm(forms.ModelForm):  # type: ignore[type-arg]
    # Django takes fields out of the class, so this does not hide the form's own `initial`.
    initial = forms.CharField(  # type: ignore[assignment]
        label=_("Initiale du nom"),
        required=False,
        help_text=_("Utile quand deux enfants ont le même prénom."),
    )
    section = forms.ChoiceField(label=_("Section"), choices=SECTION_CHOICES, widget=forms.RadioSelect)
    picture = forms.ChoiceField(label=_("Image"), choices=[(key, key) for key in PICTURES])

    class Meta:
        model = Pupil
        fields = ["first_name", "initial", "section", "picture"]
        labels = {"first_name": _("Prénom")}

    def clean_first_name(self) -> str:
        return tidy_first_name(self.cleaned_data["first_name"])[:MAX_NAME_LENGTH]

    def clean_initial(self) -> str:
        return initial_of(self.cleaned_data["initial"])
