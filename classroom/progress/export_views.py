"""Downloading a class's answers or levels, as a French spreadsheet expects them."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from classroom.classes.access import class_for
from classroom.progress.exports import answers_for_teachers, levels_for_teachers, spreadsheet


@login_required
def export(request: HttpRequest, class_id: int, what: str) -> HttpResponse:
    school_class = class_for(request.user, class_id)
    title, rows = (
        (_("niveaux"), levels_for_teachers) if what == "levels" else (_("réponses"), answers_for_teachers)
    )
    content = spreadsheet(rows(school_class.pupils_by_name()))
    response = HttpResponse(content, content_type="text/csv; charset=utf-8")
    name = slugify(f"dedo {title} {school_class.name} {timezone.localdate()}")
    response["Content-Disposition"] = content_disposition_header(True, f"{name}.csv") or ""
    return response
