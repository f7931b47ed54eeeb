"""Downloading a class's answers or levels, as a French spreadsheet expects them."""

from codecs import BOM_UTF8

from defusedcsv import csv
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from classroom.classes.access import class_for
from classroom.progress.exports import answers_for_teachers, levels_for_teachers


@login_required
def export(request: HttpRequest, class_id: int, what: str) -> HttpResponse:
    """Excel needs the mark to read UTF-8. LibreOffice needs the quotes, as it also splits at commas."""
    school_class = class_for(request.user, class_id)
    title, rows = (
        (_("niveaux"), levels_for_teachers) if what == "levels" else (_("réponses"), answers_for_teachers)
    )
    response = HttpResponse(BOM_UTF8, content_type="text/csv; charset=utf-8")
    name = slugify(f"dedo {title} {school_class.name} {timezone.localdate()}")
    response["Content-Disposition"] = content_disposition_header(True, f"{name}.csv") or ""
    csv.writer(response, delimiter=";", quoting=csv.QUOTE_ALL).writerows(rows(school_class))
    return response
