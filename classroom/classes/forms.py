"""The forms of a class and of one pupil."""

from django import forms
from django.utils.translation import gettext_lazy as _

from classroom.classes.adjustments import LABELS, SWITCHES, Adjustments
from classroom.classes.grades import GRADE_CHOICES, SECTION_CHOICES
from classroom.classes.models import MAX_INITIAL_LENGTH, MAX_NAME_LENGTH, Pupil, SchoolClass
from classroom.classes.pictures import PICTURES
from classroom.classes.spelling import initial_of, tidy_first_name, visible
from classroom.form_safety.editing import EditForm


class FirstNameField(forms.CharField):
    """A first name, tidied as in a class list."""

    def __init__(self, *, required: bool = True) -> None:
        super().__init__(label=_("Prénom"), max_length=MAX_NAME_LENGTH, required=required)

    def to_python(self, value: object) -> str:
        return tidy_first_name(super().to_python(value) or "")


class InitialField(forms.CharField):
    """Up to three letters of a surname. Of anything longer, only the initial is kept."""

    def __init__(self) -> None:
        super().__init__(
            label=_("Initiale du nom"),
            required=False,
            max_length=MAX_INITIAL_LENGTH,
            help_text=_("Utile quand deux enfants ont le même prénom. Jusqu’à trois lettres, s’il le faut."),
        )

    def to_python(self, value: object) -> str:
        typed = visible(super().to_python(value) or "").rstrip(".")
        is_short = len(typed) <= MAX_INITIAL_LENGTH and typed.isalpha()
        return typed.capitalize() if is_short else initial_of(typed)


class ClassForm(EditForm, forms.ModelForm):  # type: ignore[type-arg]
    section = forms.ChoiceField(
        label=_("Section"),
        choices=SECTION_CHOICES,
        widget=forms.RadioSelect,
        help_text=_("Plusieurs sections ? Choisissez-en une, et écrivez les autres après les prénoms."),
    )

    class Meta:
        model = SchoolClass
        fields = ["name", "section"]
        labels = {"name": _("Nom de la classe")}
        widgets = {"name": forms.TextInput(attrs={"autofocus": True, "placeholder": "Les Hirondelles"})}

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        others = self.instance.owner.own_classes.filter(is_archived=False).exclude(pk=self.instance.pk)
        if "name" in self.changed_data and others.filter(name=name).exists():
            raise forms.ValidationError(
                _("Une classe porte déjà ce nom : retrouvez-la dans « Mes classes ».")
            )
        return name


class PupilForm(EditForm, forms.ModelForm):  # type: ignore[type-arg]
    first_name = FirstNameField()
    # Django takes fields out of the class, so this does not hide the form's own `initial`.
    initial = InitialField()  # type: ignore[assignment]
    grade = forms.ChoiceField(label=_("Section"), choices=GRADE_CHOICES, widget=forms.RadioSelect)
    picture = forms.ChoiceField(label=_("Image"), choices=[(key, key) for key in PICTURES])
    switches = forms.TypedChoiceField(
        label=_("Pour jouer"),
        choices=SWITCHES,
        coerce=int,
        required=False,
        widget=forms.RadioSelect,
        help_text=_(
            "Un contacteur agit comme la touche Espace ou Entrée d’un clavier. Avec un seul, un cadre passe "
            "d’un choix à l’autre, et l’enfant appuie au bon moment. Avec deux, Espace avance le cadre et "
            "Entrée choisit. Le robot ne joue alors jamais à sa place."
        ),
    )

    class Meta:
        model = Pupil
        fields = ["first_name", "initial", "picture", "no_screen", *Adjustments.__struct_fields__]
        labels = LABELS | {"no_screen": _("Sans écran")}
        help_texts = {
            "no_screen": _(
                "Jamais sur une tablette ni au tableau. L’enfant joue sur papier, et un adulte note ses "
                "réponses : ses niveaux et son carnet avancent comme les autres."
            ),
            "more_time": _(
                "Le robot ne joue jamais à sa place, et rien ne se cache avant que l’enfant le décide."
            ),
            "few_choices": _("Moins de réponses proposées à la fois, sur de plus gros boutons."),
            "pictured": _(
                "Chaque consigne est dessinée, et une main la montre. Aucune question ne demande d’entendre."
            ),
            "calm": _("Un décor immobile, sans effets ni bruitages."),
        }

    def clean_switches(self) -> int:
        return self.cleaned_data["switches"] or 0

    def adjustment_boxes(self) -> list[forms.BoundField]:
        return [self[name] for name in LABELS]
