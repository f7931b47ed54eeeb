"""The page from which a game's kit is printed."""

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classroom.catalogue.addresses import table_asked, version_asked
from classroom.catalogue.cards import still
from classroom.catalogue.fiches.sheet import Fiche
from classroom.catalogue.printing.booklet import PARTS, Booklet
from classroom.catalogue.printing.stock import Stock, StockForm, remember, replaces
from classroom.classes.access import class_for
from classroom.classes.models import ClassWeek
from classroom.sessions.version_choice import ClassVersions
from games.paper.lesson import lesson_of

_CHOSEN_HERE = ("players", "parts")


@login_required
def paper(request: HttpRequest, class_id: int, slug: str) -> HttpResponse:
    school_class = class_for(request.user, class_id)
    version = version_asked(request, school_class, slug)
    table = table_asked(request, version)
    label = ClassVersions(class_id).label(version)
    booklet = Booklet(version, table["game"].players, _wanted(request, school_class.stock), label)
    form = StockForm(school_class.stock, {}, request.POST if request.method == "POST" else None)
    if form.is_valid():
        if "print" in request.POST:
            had, pieces = school_class.stock, (it for it in booklet.pieces if it.part in booklet.wanted)
            remember(school_class, {it.key: max(it.copies, had.get(it.key, 0)) for it in pieces if it.rows})
            return redirect(f"{request.get_full_path()}#print")
        remember(school_class, form.changes())
        return redirect(f"{request.path}?{version.query}&players={booklet.players}")
    board = booklet.tablets_board
    context = {
        "school_class": school_class,
        "about": version.rules.about,
        "label": label,
        "booklet": booklet,
        "form": form,
        "fiche": Fiche(
            lesson_of(version, None, (booklet.players,), minutes=ClassWeek.of(school_class).minutes)
        ),
        "parts": [(part, PARTS[part]) for part in booklet.parts],
        "kept": [(name, value) for name, value in request.GET.items() if name not in _CHOSEN_HERE],
        "still": board and still(board, bare=True, felt=540),
    }
    return render(request, "printing/kit.html", context | table)


def _wanted(request: HttpRequest, stock: Stock) -> set[str]:
    """Return the parts that are ticked, by default all but those that the class's supplies replace.

    The form sends an empty part too, so that no tick at all is not taken for the whole kit.
    """
    usual = [part for part in PARTS if not replaces(stock, part)]
    wanted = set(request.GET.getlist("parts", usual)) - {""}
    if unknown := wanted - PARTS.keys():
        raise BadRequest(f"A kit has no part called {min(unknown)!r}.")
    return wanted
