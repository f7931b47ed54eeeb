"""A teacher's classes, and the page of one class."""

from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.classes.access import class_for, classes_for
from classroom.classes.enrolment import ClassFull, enrol
from classroom.classes.forms import ClassForm, NamesForm, NewClassForm
from classroom.classes.models import Pupil
from classroom.teachers.models import Teacher
from classroom.teachers.views import sign_in


def home(request: HttpRequest) -> HttpResponseBase:
    if not request.user.is_authenticated:
        return sign_in(request)
    match list(classes_for(request.user)[:2]):
        case []:
            return redirect("classes:new")
        case [only]:
            return redirect("classes:class", only.pk)
    return redirect("classes:list")


@login_required
def class_list(request: HttpRequest) -> HttpResponse:
    classes = classes_for(request.user).order_by("-pk").prefetch_related("pupils")
    return render(request, "classes/list.html", {"classes": classes})


@login_required
def new_class(request: HttpRequest) -> HttpResponse:
    teacher = cast("Teacher", request.user)
    form = NewClassForm(request.POST or None)
    if form.is_valid():
        form.instance.owner, form.instance.is_demo = teacher, teacher.is_demo
        try:
            with transaction.atomic():
                added = enrol(form.save(), form.cleaned_data["names"])
        except ClassFull as full:
            form.refuse(full)
        else:
            _report(request, added)
            return redirect("classes:class", form.instance.pk)
    return render(request, "classes/new.html", {"form": form, "first": not classes_for(teacher).exists()})


@login_required
def class_page(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request.user, class_id)
    form = NamesForm(request.POST or None)
    if form.is_valid():
        try:
            _report(request, enrol(school_class, form.cleaned_data["names"]))
        except ClassFull as full:
            form.refuse(full)
        else:
            return redirect("classes:class", class_id)
    context = {"school_class": school_class, "pupils": school_class.pupils_by_name(), "form": form}
    return render(request, "classes/class.html", context)


@login_required
def edit_class(request: HttpRequest, class_id: int) -> HttpResponse:
    form = ClassForm(request.POST or None, instance=class_for(request.user, class_id))
    if form.is_valid():
        form.save()
        return redirect("classes:class", class_id)
    # Fetched again, as the form writes even refused values into its own copy.
    context = {"school_class": class_for(request.user, class_id), "form": form}
    return render(request, "classes/edit.html", context)


def _report(request: HttpRequest, added: list[Pupil]) -> None:
    if not added:
        return
    count = len(added)
    done = ngettext("%(count)d élève ajouté à la classe.", "%(count)d élèves ajoutés à la classe.", count)
    messages.success(request, done % {"count": count})
    everyone = [pupil.display_name for pupil in added[0].school_class.pupils.all()]
    shared = sorted({pupil.display_name for pupil in added if everyone.count(pupil.display_name) > 1})
    if shared:
        warning = _("Plusieurs enfants portent le même prénom, chacun avec son image : %(names)s")
        messages.warning(request, warning % {"names": ", ".join(shared)})
