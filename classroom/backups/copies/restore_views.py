"""Restoring from the web: by the installation's owner, or from a new computer's first page."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.backups.copies import restoring
from classroom.backups.copies.candidate import Candidate
from classroom.backups.copies.restore_pages import RestoreEntry, restore_pages
from classroom.backups.copies.resuming import resume_copies
from classroom.backups.copies.views import for_the_owner
from classroom.backups.locking.keyring import Key
from classroom.backups.models import SavedBackup
from classroom.classes.first_run import FIRST_RUN, first_run_path
from classroom.classes.models import Pupil
from classroom.evidence.models import Answer
from classroom.teachers import links
from classroom.teachers.models import Teacher, has_owner
from classroom.teachers.passwords import takes_password
from classroom.teachers.views import dead_link, sign_in_without_password
from classroom.web.dates import written


@transaction.non_atomic_requests
@for_the_owner
def by_the_owner(request: HttpRequest) -> HttpResponse:
    pupils = Pupil.objects.filter(school_class__is_demo=False)
    present = {"pupils": pupils.count(), "answers": Answer.objects.filter(pupil__in=pupils).count()}
    context = {"back": reverse("backups:backup"), "present": present, "shows_names": True}
    return restore_pages(request, _entry(request, context))


@transaction.non_atomic_requests
@takes_password
def at_first_run(request: HttpRequest, token: str) -> HttpResponse:
    if links.find(FIRST_RUN, token) is None or has_owner():
        return dead_link(request)
    context = {"back": reverse("welcome:first_run", args=[token])}
    return restore_pages(request, _entry(request, context))


def _entry(request: HttpRequest, context: dict[str, Any]) -> RestoreEntry:
    def restore(candidate: Candidate, erase_again: bool) -> HttpResponse:
        header = candidate.summary.header
        with candidate.open() as file:
            restoring.restore(file, header, candidate.erased_since, erase_again=erase_again)
        key = resume_copies(candidate)
        if candidate.is_from_outside:
            SavedBackup.objects.get_or_create(made_at=header.made_at)
        when = written(timezone.localtime(header.made_at), "DATETIME_FORMAT")
        messages.success(request, _("Dédo est revenu à la sauvegarde du %(when)s.") % {"when": when})
        owner = Teacher.objects.filter(is_owner=True).first()
        return _sign_in_owner(request, owner, key) if owner and key else redirect(first_run_path() or "/")

    return RestoreEntry(restore, context)


def _sign_in_owner(request: HttpRequest, owner: Teacher, key: Key) -> HttpResponse:
    """Sign in the owner who has unlocked the backup. One who typed the words chooses a password first."""
    if not key.password_hash:
        return redirect(links.new_password_path(owner))
    # The copy may be older than the password that the owner has just typed.
    owner.password = key.password_hash
    owner.save(update_fields=["password"])
    sign_in_without_password(request, owner)
    return redirect("/")
