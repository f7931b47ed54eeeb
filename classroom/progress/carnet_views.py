"""Preparing the carnets de suivi, and the ways to print them."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.classes.access import class_for
from classroom.classes.models import SchoolClass
from classroom.classes.periods import Period, SchoolCalendar
from classroom.progress.carnet_forms import SheetForm
from classroom.progress.carnets import CarnetSheet, sheets_of
from classroom.progress.forms import JUDGED
from classroom.progress.illustrations import illustration
from classroom.progress.year_summaries import last_periods_of
from games.counting.skills import SECTIONS

PRINTS = ("pages", "vignettes", "summaries", "help")


@login_required
def prepare(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request.user, class_id)
    sheets = _sheets(request, school_class)
    sent = [request.POST if f"{sheet.pupil.pk}-offered" in request.POST else None for sheet in sheets]
    sheet_forms = [SheetForm(sheet, data) for sheet, data in zip(sheets, sent, strict=True)]
    bound = [form for form in sheet_forms if form.is_bound]
    # Every form is cleaned, since cleaning is what merges it with the changes made on another page.
    refused = [form for form in bound if not form.is_valid()]
    if bound and not refused:
        for form in bound:
            form.save()
        if (kind := request.POST.get("print")) == "cp":
            query = {"section": "GS", "cp": "on"}
            return redirect(reverse("progress:carnet_summaries", args=[class_id], query=query))
        if kind in PRINTS:
            return redirect(reverse(f"progress:carnet_{kind}", args=[class_id], query=request.GET))
        messages.success(request, _("Vos choix et vos commentaires sont enregistrés."))
        return redirect(request.get_full_path())
    context = {
        "school_class": school_class,
        "forms": sheet_forms,
        "refused": bool(refused),
        "new": sum(len(sheet.new) for sheet in sheets),
        "has_gs": any(sheet.pupil.section == "GS" for sheet in sheets),
    }
    return render(request, "progress/carnets.html", context)


@login_required
def preview(request: HttpRequest, class_id: int, kind: str) -> HttpResponse:
    """Show one of the prints. A POST says that it was printed, which a browser cannot tell."""
    school_class = class_for(request.user, class_id)
    calendar = SchoolCalendar.of(class_id)
    past = calendar.named(request.GET.get("period", "")) if kind == "summaries" else None
    sheets = _sheets(request, school_class, past)
    if request.method == "POST":
        for sheet in sheets:
            _note_printed(sheet, request.POST.get(f"{sheet.pupil.pk}-printed", "").split())
        messages.success(request, _("C’est noté : les prochaines vignettes ne porteront que les nouveautés."))
        return redirect(reverse("progress:carnets", args=[class_id], query=request.GET))
    if kind == "vignettes":
        sheets = [sheet for sheet in sheets if sheet.new]
    elif kind == "help":
        # The page is for one family, so a pupil who has left never brings up the others'.
        sheets = [it for it in sheets if it.helps and request.GET.get("pupil") in {None, str(it.pupil.pk)}]
    sections = [each for each in SECTIONS if any(sheet.pupil.section == each for sheet in sheets)]
    if kind == "summaries" and request.GET.get("section") in sections:
        sheets = [sheet for sheet in sheets if sheet.pupil.section == request.GET["section"]]
    for_cp = "cp" in request.GET and request.GET.get("section") == "GS" and "GS" in sections
    reported = (gauges for sheet in sheets if for_cp for gauges in sheet.secure_and_fragile)
    context = {
        "for_cp": for_cp,
        "school_class": school_class,
        "sheets": sheets,
        "topics_seen": dict.fromkeys(it.topic for gauges in reported for it in gauges),
        "sections": sections,
        "past": past,
        "last_periods": last_periods_of(school_class.pupils_by_name(), calendar),
        "levels": JUDGED,
        "dice": illustration("match", 3),
    }
    return render(request, f"progress/carnet_{kind}.html", context)


def _sheets(request: HttpRequest, school_class: SchoolClass, past: Period | None = None) -> list[CarnetSheet]:
    """Return the sheets of the whole class or, with `?pupil=`, of one child."""
    pupils = school_class.pupils_at(past.enrolment_time) if past else school_class.pupils_by_name()
    return sheets_of([pupil for pupil in pupils if str(pupil.pk) == request.GET.get("pupil")] or pupils, past)


def _note_printed(sheet: CarnetSheet, keys: list[str]) -> None:
    if printed := {success.key for success in sheet.successes}.intersection(keys):
        sheet.carnet.printed = sorted({*sheet.carnet.printed, *printed})
        sheet.carnet.printed_at = timezone.now()
        sheet.carnet.save()
