"""The page from which a game's kit is printed."""

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classroom.catalogue.addresses import table_asked, version_asked
from classroom.catalogue.cards import still
from classroom.catalogue.printing.booklet import PARTS, Booklet
from classroom.classes.access import class_for
from classroom.sessions.version_choice import ClassVersions

_CHOSEN_HERE = ("players", "parts")


@login_required
def paper(request: HttpRequest, class_id: int, slug: str) -> HttpResponse:
    school_class = class_for(request.user, class_id)
    version = version_asked(request, school_class, slug)
    table = table_asked(request, version)
    label = ClassVersions(class_id).label(version)
    booklet = Booklet(version, table["game"].players, _wanted(request), label)
    board = booklet.tablets_board
    context = {
        "school_class": school_class,
        "about": version.rules.about,
        "label": label,
        "booklet": booklet,
        "parts": [(part, PARTS[part]) for part in booklet.parts],
        "kept": [(name, value) for name, value in request.GET.items() if name not in _CHOSEN_HERE],
        "still": board and still(board, bare=True, felt=540),
    }
    return render(request, "printing/kit.html", context | table)


def _wanted(request: HttpRequest) -> set[str]:
    """Return the parts that are ticked.

    The form sends an empty part too, so that no tick at all is not taken for the whole kit.
    """
    wanted = set(request.GET.getlist("parts", list(PARTS))) - {""}
    if unknown := wanted - PARTS.keys():
        raise BadRequest(f"A kit has no part called {min(unknown)!r}.")
    return wanted
