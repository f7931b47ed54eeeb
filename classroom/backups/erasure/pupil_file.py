"""Everything held about one child, as a ZIP file: a page to read, two spreadsheets, and the raw rows."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.conf import settings
from django.db.models import Count, Q
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.backups.erasure.holdings import holdings
from classroom.classes.models import Pupil
from classroom.classes.periods import SchoolCalendar
from classroom.evidence.standings import standings_of, topics_of
from classroom.planning.helping.given import helps_of
from classroom.progress.exports import answers_for_teachers, reach_for_teachers, spreadsheet
from classroom.progress.gauges import gauge_of
from classroom.progress.models import Carnet
from games.advice.families import name_for_families


def pupil_file(pupil: Pupil) -> bytes:
    content, calendar = BytesIO(), SchoolCalendar.of(pupil.school_class_id)
    with ZipFile(content, "w", ZIP_DEFLATED) as file:
        file.writestr(_("a-lire.html"), _page(pupil))
        file.writestr(_("reponses.csv"), spreadsheet(answers_for_teachers([pupil])))
        file.writestr(_("niveaux.csv"), spreadsheet(reach_for_teachers(calendar, [pupil])))
        file.writestr(_("donnees-brutes.json"), msgspec.json.format(msgspec.json.encode(_raw_rows(pupil))))
    return content.getvalue()


def _raw_rows(pupil: Pupil) -> dict[str, list[dict[str, Any]]]:
    own = Pupil.objects.filter(pk=pupil.pk)
    return {rows.model._meta.db_table: list(rows.order_by("pk").values()) for rows in (own, *holdings(own))}


def _page(pupil: Pupil) -> str:
    (standing,) = standings_of([pupil])
    period = SchoolCalendar.of(pupil.school_class_id).at(timezone.now())
    gauges = (gauge_of(standing, topic, period) for topic in topics_of([standing]))
    counts = {"total": Count("id"), "right": Count("id", filter=Q(correct=True))}
    days = pupil.answers.values("time__date", "game").annotate(**counts).order_by("time__date", "game")
    context = {
        "pupil": pupil,
        "gauges": [gauge for gauge in gauges if gauge.seen],
        "notes": standing.notes,
        "carnet": Carnet.objects.filter(pupil=pupil).first(),
        "mistakes": list(standing.summary.mistakes.recurring()),
        "helps": [given for given in helps_of([standing])[pupil.pk] if given.sittings],
        "days": [{**day, "game": name_for_families(day["game"]) or _("Un jeu de nombres")} for day in days],
        # The page must look right alone, opened from inside the ZIP file.
        "stylesheet": _data_url("text/css", "css/pupil-file.css"),
        "picture": _data_url("image/svg+xml", f"pictures/{pupil.picture}.svg"),
    }
    return render_to_string("backups/pupil_file.html", context)


def _data_url(media_type: str, static_file: str) -> str:
    content = Path(settings.ASSETS, "static", static_file).read_bytes()
    return f"data:{media_type};base64,{b64encode(content).decode()}"
