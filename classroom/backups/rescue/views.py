"""The pages that stand in for all others while the database cannot be used. They never read it."""

from collections.abc import Callable
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.csrf import csrf_protect

from classroom.backups.copies import copies, copy_files, external_drive
from classroom.backups.copies.archive import BackupError
from classroom.backups.copies.candidate import Candidate
from classroom.backups.copies.restore_pages import RestoreEntry, restore_pages
from classroom.backups.rescue.watching import watch
from classroom.web.guards import is_from_here

_View = Callable[[HttpRequest], HttpResponseBase]


def rescue_when_needed(get_response: _View) -> _View:
    def respond(request: HttpRequest) -> HttpResponseBase:
        return rescue_page(request) if watch.trouble else get_response(request)

    return respond


def rescue_page(request: HttpRequest) -> HttpResponse:
    """Answer any request during a trouble. Nobody can sign in, so being at this computer is the proof."""
    if request.path == reverse("welcome:health"):
        return HttpResponse("database unusable\n", content_type="text/plain", status=503)
    # A page that has just failed may still carry its teacher, whom templates would look up.
    request.__dict__.pop("user", None)
    if not is_from_here(request):
        return render(request, "backups/rescue_elsewhere.html", status=503)
    if request.path == reverse("backups:rescue"):
        return _explain(request)
    if request.path == reverse("backups:rescue_restore") and watch.trouble and watch.trouble.needs_a_copy:
        return _restore(request)
    return redirect("backups:rescue")


def after_rescue(request: HttpRequest) -> HttpResponse:
    """Answer at the rescue pages' addresses once all is well, so that a second click or Back lands here."""
    if watch.recovery is None or not is_from_here(request):
        return redirect("/")
    if watch.recovery.made_at is None:
        return redirect(watch.recovery.way_back)
    return render(request, "backups/rescued.html", {"recovery": watch.recovery})


@csrf_protect
def _explain(request: HttpRequest) -> HttpResponse:
    trouble = watch.trouble
    waiting = trouble is None or not trouble.needs_a_copy
    candidate = None if waiting else _last_good(external_drive.within_reach())
    if request.POST.get("afresh") and not (waiting or candidate):
        watch.rescue(None)
        return redirect("backups:rescue")
    context = {"trouble": trouble, "waiting": waiting, "candidate": candidate, "folder": settings.DEDO_DATA}
    return render(request, "backups/rescue.html", context)


@csrf_protect
def _restore(request: HttpRequest) -> HttpResponse:
    def restore(candidate: Candidate, erase_again: bool) -> HttpResponse:
        watch.rescue(candidate, erase_again=erase_again)
        return redirect("backups:rescue")

    context = {"back": reverse("backups:rescue"), "rescuing": True}
    return restore_pages(request, RestoreEntry(restore, context))


def _last_good(places: list[Path]) -> Candidate | None:
    for copy in copy_files.backups_in(copies.folder(), *places):
        try:
            candidate = Candidate.at(copy.path, *places)
        except (BackupError, OSError):
            continue
        if candidate.summary.accounts:
            return candidate
    return None
