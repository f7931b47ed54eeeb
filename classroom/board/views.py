"""The board's page, and its presses."""

from typing import Any

import msgspec
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classroom.board import pressing
from classroom.board.addresses import BoardAddress
from classroom.board.keeping import usual_start
from classroom.board.labels import labels
from classroom.board.presses import BoardPress
from classroom.board.snapshots import snapshot_of
from classroom.board.together import project
from classroom.classes.access import class_for
from classroom.classes.models import SchoolClass
from classroom.sessions.tablet.speech import SENTENCES
from classroom.sessions.version_choice import ClassVersions
from games.engine.options import SetupError
from games.paper.lesson import closing_of, learning_of, skill_taught
from games.table.real_dice import real_dice_advice
from games.table.referee import Refused


@login_required
@require_safe
def board(request: HttpRequest, class_id: int) -> HttpResponse:
    """Show the board of a `BoardAddress`, or the five minutes. Otherwise, lead to the list of games."""
    school_class = class_for(request.user, class_id)
    if "game" not in request.GET and "activity" in request.GET:
        return project(request, school_class)
    if "game" not in request.GET:
        return redirect("catalogue:list", class_id)
    try:
        address = _address(request, school_class)
    except SetupError as error:
        messages.error(request, str(error))
        return redirect("catalogue:list", class_id)
    context = {
        "school_class": school_class,
        "address": address,
        "presses": f"{reverse('board:press', args=[class_id])}?{address.query}",
        "way_out": reverse("planning:today" if address.activity else "catalogue:list", args=[class_id]),
        "setup": _setup(address),
        "snapshot": msgspec.to_builtins(snapshot_of(address)),
        "labels": labels(),
        "sentences": SENTENCES,
    }
    return render(request, "board/board.html", context)


@login_required
@require_POST
def press(request: HttpRequest, class_id: int) -> HttpResponse:
    """Carry out one press, and return the whole screen."""
    school_class, error = class_for(request.user, class_id), ""
    try:
        address = _address(request, school_class)
        try:
            pressing.press(address, msgspec.json.decode(request.body, type=BoardPress))
        except Refused:
            error = _("Ce n’est pas possible à ce moment du jeu.")
    except (SetupError, msgspec.DecodeError, UnicodeError, RecursionError) as fault:
        return JsonResponse({"error": str(fault)}, status=400)
    return JsonResponse({"snapshot": msgspec.to_builtins(snapshot_of(address)), "error": error})


def _address(request: HttpRequest, school_class: SchoolClass) -> BoardAddress:
    if school_class.is_archived:
        raise SetupError(_("Cette classe est archivée"))
    return BoardAddress.from_query(school_class, request.GET)


def _setup(address: BoardAddress) -> dict[str, Any]:
    """Return what the screen of teams and dice shows and proposes."""
    version, usual = address.version, usual_start(address)
    game = version.game(version.tables[0])
    label = ClassVersions(address.school_class.pk).label(version)
    skill = skill_taught(version, address.need)
    return {
        "name": version.name,
        "summary": str(version.rules.about.summary),
        "version": " · ".join(filter(None, (address.group, label))),
        "opening": learning_of(skill),
        "closing": closing_of(skill),
        "fewest": version.rules.smallest_table(),
        "scene": msgspec.to_builtins(version.rules.scene),
        "line_ups": address.line_ups,
        "dice_advice": real_dice_advice(game),
        "numerals": game.numerals,
        "teams": usual.teams,
        "real_dice": usual.real_dice,
        "faces": usual.faces,
    }
