"""The pages on which the installation's owner sees to the copies, and downloads a backup."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from io import BytesIO
from pathlib import Path
from typing import cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db import OperationalError, connection, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.backups.copies import (
    backup_state,
    copies,
    external_drive,
    locked,
    retention,
    withdrawal_log,
    writing,
)
from classroom.backups.copies.erased import erased_on_drive
from classroom.backups.copies.place_form import PlaceForm
from classroom.backups.copies.summary import account_mark, locking_key
from classroom.backups.locking import keyring
from classroom.backups.models import SavedBackup
from classroom.backups.rescue.watching import watch
from classroom.form_safety.confirming import ask_first
from classroom.machine import disk
from classroom.teachers.models import Teacher
from classroom.web.downloads import download

_View = Callable[[HttpRequest], HttpResponse]


def for_the_owner(view: _View) -> _View:
    @login_required
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        if not cast("Teacher", request.user).is_owner:
            raise PermissionDenied
        return view(request)

    return guarded


@transaction.non_atomic_requests
@for_the_owner
def backup(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        try:
            return _download()
        except OSError as error:
            refusal = _("Dédo ne peut pas verrouiller la sauvegarde : %(cause)s.")
            messages.error(request, refusal % {"cause": disk.cause_of(error)})
    context = {
        "backups": SavedBackup.objects.all(),
        "copies": copies.kept(),
        "folder": copies.folder(),
        "hourly": connection.vendor == "sqlite",
        "retention": retention,
        "noted": backup_state.read(),
        "within_reach": external_drive.within_reach(),
    }
    return render(request, "backups/backup.html", context)


@transaction.non_atomic_requests
def _download() -> HttpResponse:
    key, file = locking_key(), BytesIO()
    made_at = writing.write(file).made_at
    # A full disk is a good reason to make a backup elsewhere.
    with suppress(OperationalError):
        SavedBackup.objects.create(made_at=made_at)
    return download(
        locked.download(file.getvalue(), key), "application/octet-stream", _("sauvegarde"), "dedo"
    )


@transaction.non_atomic_requests
@for_the_owner
def recovery_words(request: HttpRequest) -> HttpResponse:
    """Show the sheet of recovery words, and note when the owner says that it is printed."""
    key = keyring.current(_account(request))
    if request.method == "POST":
        keyring.note_printed()
        return redirect("backups:backup")
    return render(request, "backups/recovery_words.html", {"words": key.words.split(), "on_words_page": True})


@require_POST
@for_the_owner
def copy_now(request: HttpRequest) -> HttpResponse:
    if watch.copy():
        messages.success(request, _("La dernière copie contient tout votre travail."))
    return redirect("backups:backup")


@transaction.non_atomic_requests
@for_the_owner
def choose_place(request: HttpRequest) -> HttpResponse:
    form = PlaceForm(request.POST if request.method == "POST" and "stop" not in request.POST else None)
    try:
        if "stop" in request.POST:
            external_drive.give_up()
            messages.success(request, _("Dédo ne copie plus rien là-bas. Pensez à y supprimer son dossier."))
            return redirect("backups:backup")
        if form.is_valid():
            if asking := _catch_up(request, external_drive.own_folders(form.parent, _account(request))):
                return asking
            external_drive.choose(form.parent, _account(request))
            _report_first_copy(request, form)
            is_printed = keyring.current(_account(request)).is_printed
            return redirect("backups:backup" if is_printed else "backups:recovery_words")
    except OSError as error:
        refusal = _("Dédo ne peut pas écrire à cet endroit : %(cause)s.") % {"cause": disk.cause_of(error)}
        if not form.is_bound:
            raise
        form.add_error(None, refusal)
    return render(request, "backups/external_drive.html", {"form": form, "noted": backup_state.read()})


def _catch_up(request: HttpRequest, folders: list[Path]) -> HttpResponse | None:
    """Erase and withdraw what the drive knows of and this computer does not, or return the question first."""
    back, logs = erased_on_drive(_account(request), *folders), (settings.DEDO_DATA, *folders)
    if back and (
        asking := ask_first(
            request,
            _("Effacer de nouveau %(names)s ?") % {"names": ", ".join(back.pupils.values())},
            _("Cette clé garde la trace d’un effacement fait après la sauvegarde que vous avez reprise."),
            yes=_("Effacer définitivement"),
            back=request.path,
        )
    ):
        return asking
    if back.lines or withdrawal_log.read(*logs) != withdrawal_log.read(settings.DEDO_DATA):
        owner = cast("Teacher", request.user)
        with transaction.atomic():
            back.reapply(erase=True)
            # It opened the backup, and may be the only one that the owner still knows.
            Teacher.objects.filter(pk=owner.pk).update(password=owner.password)
    return None


def _account(request: HttpRequest) -> str:
    return account_mark(cast("Teacher", request.user).date_joined)


def _report_first_copy(request: HttpRequest, form: PlaceForm) -> None:
    """Say how the drive's first copy went. The page that follows names any failure."""
    if watch.copy() and not backup_state.read().place_failure:
        messages.success(request, _("Une première copie y est déjà. Les suivantes se feront toutes seules."))
    if form.parent.stat().st_dev == settings.DEDO_DATA.stat().st_dev:
        messages.warning(
            request, _("Ce dossier est sur le même disque que Dédo : une panne emporterait les deux.")
        )
