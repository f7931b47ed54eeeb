"""The page from which the installation's owner downloads a backup."""

from io import BytesIO
from typing import cast

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from classroom.installation.backups import copies, writing
from classroom.installation.downloads import download
from classroom.installation.models import SavedBackup
from classroom.teachers.models import Teacher


@login_required
def backup(request: HttpRequest) -> HttpResponse:
    if not cast("Teacher", request.user).is_owner:
        raise PermissionDenied
    if request.method == "POST":
        file = BytesIO()
        SavedBackup.objects.create(made_at=writing.write(file).made_at)
        return download(file.getvalue(), "application/octet-stream", _("sauvegarde"), "dedo")
    context = {
        "backups": SavedBackup.objects.all(),
        "copies": copies.kept(),
        "folder": copies.folder(),
        "days": copies.LIFETIME.days,
    }
    return render(request, "installation/backup.html", context)
