"""The page of a fiche, whose address says everything."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classroom.catalogue.addresses import version_asked
from classroom.catalogue.fiches.queries import lesson_asked, tables_of
from classroom.catalogue.fiches.sheet import LEADERS, Fiche
from classroom.classes.access import class_for
from classroom.classes.models import ClassWeek
from classroom.web.guards import open_to_phones
from games.exercises.catalogue import EXERCISES

_CHOSEN_HERE = ("tables", "leader", "known")
_GROUP_SIZES = range(2, 11)


@open_to_phones
@login_required
def fiche(request: HttpRequest, class_id: int, slug: str) -> HttpResponse:
    school_class, asked = class_for(request.user, class_id), request.GET
    version = None if slug in EXERCISES else version_asked(request, school_class, slug)
    content = version or EXERCISES[slug]
    lesson = lesson_asked(content, asked, ClassWeek.of(school_class))
    groups = {size: tables_of(size, content) for size in _GROUP_SIZES} | {sum(lesson.tables): lesson.tables}
    context = {
        "school_class": school_class,
        "fiche": Fiche(lesson),
        "version": version,
        "leaders": {key: label for key, label in LEADERS.items() if version or key != "alone"},
        "groups": sorted(groups.items()),
        "known": "known" in asked,
        "kept": [(name, value) for name, value in asked.items() if name not in _CHOSEN_HERE],
    }
    return render(request, "fiche/page.html", context)
