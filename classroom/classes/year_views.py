"""The page on which a class's owner moves its pupils on, and archives it."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from classroom.classes import year
from classroom.classes.access import classes_for, own_class_for
from classroom.classes.enrolment import ClassFull, lock
from classroom.classes.grades import GRADES
from classroom.classes.models import Pupil, SchoolClass
from classroom.teachers.models import Teacher, colleagues_of


class MoveForm(forms.Form):
    def __init__(self, data: QueryDict | None, school_class: SchoolClass) -> None:
        super().__init__(data)
        # A choice names the section too, so that a form sent twice moves nobody up twice.
        self.movable = {f"{pupil.pk}-{pupil.grade}": pupil for pupil in school_class.pupils_by_name()}
        self.grades = [grade for grade in GRADES if any(p.grade == grade for p in self.movable.values())]
        others = classes_for(school_class.owner).filter(is_archived=False).exclude(pk=school_class.pk)
        classes = {f"class-{other.pk}": other for other in others.order_by("name")}
        colleagues = {f"teacher-{teacher.pk}": teacher for teacher in colleagues_of(school_class.owner)}
        self.destinations: dict[str, SchoolClass | Teacher] = {**classes, **colleagues}
        groups = [
            (_("Une de mes classes"), classes.items()),
            (_("Confier à une ou un collègue"), colleagues.items()),
        ]

        self.fields["pupils"] = forms.MultipleChoiceField(
            choices=list(self.movable.items()),
            error_messages={
                "required": _("Cochez au moins un élève."),
                "invalid_choice": _("La classe a changé entre-temps. Vérifiez les élèves cochés."),
            },
        )
        self.fields["up"] = forms.BooleanField(
            required=False,
            label=_("Passer à la section suivante"),
            help_text=_("De TPS en PS, de PS en MS, de MS en GS. Les GS restent en GS."),
        )
        self.fields["destination"] = forms.ChoiceField(
            required=False,
            label=_("Où vont-ils ?"),
            choices=[
                ("", _("Ils restent dans cette classe")),
                *((name, list(group)) for name, group in groups if group),
            ],
            help_text=_(
                "Confiés à une ou un collègue, ils arrivent dans une classe à part, "
                "et vous ne les voyez plus."
            ),
        )

    def clean(self) -> None:
        if not self.cleaned_data["up"] and self.cleaned_data.get("destination") == "":
            raise forms.ValidationError(_("Choisissez la section suivante, une autre classe, ou les deux."))


@login_required
def move_pupils(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = own_class_for(request.user, class_id)
    if request.method != "POST" or _must_wait(request, school_class):
        form = MoveForm(None, school_class)
    else:
        try:
            with transaction.atomic():
                lock(school_class)
                form = MoveForm(request.POST, school_class)
                if form.is_valid():
                    _move(request, school_class, form)
                    return redirect("classes:class", class_id)
        except ClassFull as full:
            form = MoveForm(request.POST, school_class)
            form.add_error("destination", str(full))
    return render(request, "classes/year.html", {"school_class": school_class, "form": form})


@login_required
@require_POST
def archive(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = own_class_for(request.user, class_id)
    if "restore" not in request.POST and _must_wait(request, school_class):
        return redirect("classes:year", class_id)
    school_class.is_archived = "restore" not in request.POST
    school_class.save(update_fields=["is_archived"])
    if not school_class.is_archived:
        return redirect("classes:class", class_id)
    messages.success(request, _("La classe « %(name)s » est archivée.") % {"name": school_class})
    return redirect("classes:list")


def _must_wait(request: HttpRequest, school_class: SchoolClass) -> bool:
    if playing := year.is_playing(school_class):
        messages.error(request, _("Une séance est en cours : terminez-la d’abord. Rien n’a été modifié."))
    return playing


def _move(request: HttpRequest, school_class: SchoolClass, form: MoveForm) -> None:
    pupils = [pupil for key, pupil in form.movable.items() if key in form.cleaned_data["pupils"]]
    rising = [pupil for pupil in pupils if form.cleaned_data["up"] and pupil.grade != "GS"]
    year.move_up(rising)
    if chosen := form.destinations.get(form.cleaned_data["destination"]):
        destination = year.arrivals_class(chosen, school_class) if isinstance(chosen, Teacher) else chosen
        _report_move(request, pupils, str(chosen), year.move_to(destination, pupils))
        year.follow_the_majority(destination)
    year.follow_the_majority(school_class)
    if form.cleaned_data["up"]:
        count = len(rising)
        done = ngettext(
            "%(count)d élève passe à la section suivante.",
            "%(count)d élèves passent à la section suivante.",
            count,
        )
        messages.success(request, done % {"count": count})


def _report_move(request: HttpRequest, pupils: list[Pupil], where: str, changed: list[Pupil]) -> None:
    count = len(pupils)
    done = ngettext(
        "%(count)d élève rejoint « %(where)s », avec ses progrès.",
        "%(count)d élèves rejoignent « %(where)s », avec leurs progrès.",
        count,
    )
    messages.success(request, done % {"count": count, "where": where})
    if changed:
        names = ", ".join(f"{pupil} ({pupil.portrait.name})" for pupil in changed)
        messages.warning(
            request, _("Nouvelle image, car l’ancienne était déjà prise : %(names)s.") % {"names": names}
        )
