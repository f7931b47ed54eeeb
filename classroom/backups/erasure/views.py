"""The pages that say what will go, then export a pupil, or erase a pupil or a class."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from classroom.backups.copies import copies
from classroom.backups.erasure import erasing
from classroom.backups.erasure.holdings import count_what_goes
from classroom.backups.erasure.mentions import Mention, mentions_of
from classroom.backups.erasure.pupil_file import pupil_file
from classroom.backups.models import SavedBackup
from classroom.classes.access import classes_for, own_class_for, pupil_for
from classroom.classes.models import Pupil
from classroom.classes.year import is_playing
from classroom.sessions.models import Session
from classroom.web.downloads import download


@transaction.non_atomic_requests
@login_required
def export_pupil(request: HttpRequest, pupil_id: int) -> HttpResponse:
    pupil = pupil_for(request.user, pupil_id)
    if request.method == "POST":
        return download(pupil_file(pupil), "application/zip", pupil.display_name, "zip")
    context = {
        "school_class": pupil.school_class,
        "pupil": pupil,
        "tally": count_what_goes(Pupil.objects.filter(pk=pupil.pk)),
    }
    return render(request, "backups/export_pupil.html", context)


@transaction.non_atomic_requests
@login_required
def erase_pupil(request: HttpRequest, pupil_id: int) -> HttpResponse:
    pupil = pupil_for(request.user, pupil_id)
    mentions = mentions_of(pupil)
    if request.method == "POST":
        ticked = _ticked(request, mentions)
        # With no name, since the message travels in a cookie.
        _report(request, _("L’élève est effacé."), scrubbed=erasing.erase_pupil(pupil, ticked))
        return redirect("classes:class", pupil.school_class_id)
    context = {
        "school_class": pupil.school_class,
        "pupil": pupil,
        **_offer(request, mentions),
        "is_playing": pupil.seats.filter(table__session__in=Session.objects.open()).exists(),
        **_what_goes_and_stays(Pupil.objects.filter(pk=pupil.pk)),
    }
    return render(request, "backups/erase_pupil.html", context)


@transaction.non_atomic_requests
@login_required
def erase_class(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = own_class_for(request.user, class_id)
    pupils = school_class.pupils_by_name()
    mentions = [each for each in mentions_of(*pupils) if each.class_id != class_id]
    if request.POST.get("confirmed"):
        scrubbed = erasing.erase_class(school_class, _ticked(request, mentions))
        _report(request, _("La classe est effacée."), scrubbed=scrubbed)
        return redirect("classes:list")
    context = {
        "school_class": school_class,
        "pupils": pupils,
        **_offer(request, mentions),
        "is_playing": is_playing(school_class),
        "unconfirmed": request.method == "POST",
        **_what_goes_and_stays(school_class.pupils.all()),
    }
    return render(request, "backups/erase_class.html", context)


def _offer(request: HttpRequest, mentions: list[Mention]) -> dict[str, Any]:
    return {
        # A group's name is also in each of its activities and tables.
        "mentions": list({(each.class_id, each.text): each for each in mentions}.values()),
        "readable": set(classes_for(request.user).values_list("pk", flat=True)),
        "has_namesake": any(mention.ambiguous for mention in mentions),
    }


def _ticked(request: HttpRequest, mentions: list[Mention]) -> list[Mention]:
    ticked = {(it.class_id, it.text) for it in mentions if it.key in request.POST.getlist("strike_out")}
    return [mention for mention in mentions if (mention.class_id, mention.text) in ticked]


def _what_goes_and_stays(pupils: QuerySet[Pupil]) -> dict[str, Any]:
    return {
        "tally": count_what_goes(pupils),
        "copies": copies.kept(),
        "backups": SavedBackup.objects.all(),
    }


def _report(request: HttpRequest, done: str, *, scrubbed: bool) -> None:
    messages.success(request, done)
    if not scrubbed:
        later = _(
            "Il en reste des traces dans le fichier de la base, que Dédo n’a pas pu nettoyer tout de suite. "
            "Il réessaiera chaque heure et à chaque démarrage, en dehors des séances."
        )
        messages.warning(request, later)
    if SavedBackup.objects.exists():
        messages.warning(
            request, _("Les sauvegardes déjà téléchargées ne changent pas : pensez à les remplacer.")
        )
