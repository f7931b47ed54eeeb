"""« Noter » on the laptop, a phone or a tablet, and the address that takes its taps."""

from dataclasses import replace
from typing import Annotated, Any, cast

import msgspec
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme, urlencode
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from classroom.classes.access import class_for
from classroom.evidence.standings import topics_of
from classroom.evidence.topics import SKILL_TOPICS
from classroom.noting import tablets
from classroom.noting.access import access_for
from classroom.noting.cards import cards_of
from classroom.noting.grids import grids_of
from classroom.noting.items import NEW_ITEMS, ItemForm
from classroom.noting.labels import labels
from classroom.noting.selection import Selection
from classroom.noting.taps import TapRefused, take_tap
from classroom.teachers.models import Teacher
from classroom.web.guards import open_to_phones

PADLOCK_COOKIE = "dedo_adult"
"""Set by a tablet's page once its padlock is passed. Like the padlock, it stops children and no one else."""
_GRIDS_IN_SIGHT = 3
_Taps = Annotated[list[msgspec.Raw], msgspec.Meta(max_length=100)]


@open_to_phones
@login_required
@require_safe
def for_teacher(request: HttpRequest, class_id: int) -> HttpResponse:
    """Show the page for `pupil`, `skill`, `game` and `day`, with `back` as the way out. All are optional."""
    school_class = class_for(request.user, class_id)
    if school_class.is_archived or not school_class.pupils.exists():
        return redirect("classes:class", class_id)
    selection, back = Selection.read(school_class, request.GET), request.GET.get("back", "")
    kept = {"back": back} if back.startswith("/") and url_has_allowed_host_and_scheme(back, None) else {}
    context = _context(request, selection, kept)
    context |= {"frame": "base.html", "school_class": school_class}
    if cast("Teacher", request.user).on_phone:
        return render(request, "noting/page.html", context | {"back": kept.get("back", "/")})
    entries = {pupil.pk: reverse("progress:pupil", args=[pupil.pk]) for pupil in selection.pupils}
    home = next(iter(entries.values())) if len(entries) == 1 else reverse("progress:class", args=[class_id])
    grids = grids_of(school_class)
    context["setup"]["entries"] = entries
    context |= {
        "back": kept.get("back", home),
        "on_laptop": True,
        "phone_path": f"{request.path}?{context['setup']['query']}",
        "tablets": tablets.paired_tablets(school_class),
        "open_tablets": tablets.open_tablet_ids(school_class),
        "grids": grids[:_GRIDS_IN_SIGHT],
        "older_grids": grids[_GRIDS_IN_SIGHT:],
    }
    return render(request, "noting/page.html", context)


@require_safe
def on_tablet(request: HttpRequest, token: str) -> HttpResponse:
    """Show the same page to an adult who has passed the padlock of a tablet on which it is open."""
    access, games_url = access_for(request, token=token), reverse("sessions:tablet", args=[token])
    if PADLOCK_COOKIE not in request.COOKIES:
        return redirect(games_url)
    if access is None or access.ended_at:
        return render(request, "noting/closed.html", {"games_url": games_url}, status=403)
    if not request.GET and (opening := tablets.opening_for(token)) and opening.query:
        return redirect(f"{request.path}?{opening.query}")
    context = _context(request, Selection.read(access.school_class, request.GET), {})
    return render(
        request, "noting/page.html", context | {"frame": "noting/frame.html", "games_url": games_url}
    )


@csrf_exempt
@require_POST
def take_taps(request: HttpRequest, class_id: int = 0, token: str = "") -> HttpResponse:
    """Store a list of taps, and return their pupils' cards for the page that the query names.

    A tap may wait longer than a CSRF token lasts. No other site can send JSON here, so none is needed.
    """
    access = access_for(request, class_id, token)
    if access is None or request.content_type != "application/json":
        return HttpResponse(status=403)
    try:
        taps = msgspec.json.decode(request.body, type=_Taps)
    except (msgspec.DecodeError, RecursionError):
        return JsonResponse({"cards": [], "refusals": [_("Cet envoi est illisible.")]}, status=400)
    pupils, refusals = set(), []
    with transaction.atomic():
        for tap in taps:
            try:
                pupils.add(take_tap(access, tap))
            except TapRefused as refusal:
                refusals.append(str(refusal))
    cards = []
    if "skill" in request.GET and not access.ended_at:
        selection = Selection.read(access.school_class, request.GET)
        theirs = replace(selection, chosen=[each for each in selection.everyone if each.pupil in pupils])
        cards = cards_of(theirs.sittings(theirs.named_topic), theirs.game_slug) if theirs.named_topic else []
    return JsonResponse({"cards": msgspec.to_builtins(cards), "refusals": list(dict.fromkeys(refusals))})


@login_required
@require_POST
def open_on_tablet(request: HttpRequest, class_id: int) -> HttpResponse:
    """Open the page that the query names on the tablet `open`, or close noting on the tablet `close`."""
    school_class = class_for(request.user, class_id)
    paired = {str(tablet.pk): tablet for tablet in tablets.paired_tablets(school_class)}
    if tablet := paired.get(request.POST.get("open", "")):
        selection = Selection.read(school_class, request.GET)
        tablets.open_on(tablet, cast("Teacher", request.user), urlencode(selection.query(selection.topic())))
        said = _(
            "Sur la tablette %(number)s, touchez le cadenas, puis « Noter ». C’est ouvert jusqu’à ce soir."
        )
        messages.success(request, said % {"number": tablet.number})
    elif tablet := paired.get(request.POST.get("close", "")):
        tablets.close_on(tablet)
    else:
        messages.error(request, _("Cette tablette n’est plus associée à la classe."))
    return redirect(reverse("noting:ask", args=[class_id], query=request.GET))


def _context(request: HttpRequest, selection: Selection, kept: dict[str, str]) -> dict[str, Any]:
    """Return what the page shows on every device. Its links to itself keep the parameters in `kept`."""
    topic = selection.topic()
    query, sittings = selection.query(topic), [] if topic in NEW_ITEMS else selection.sittings(topic)
    following = selection.following(topic) if topic.skill else None
    return {
        "selection": selection,
        "topic": topic,
        "query": query | kept,
        "query_string": urlencode(query | kept),
        "skills": SKILL_TOPICS.values(),
        "by_hand": [each for each in topics_of(selection.everyone) if not each.skill],
        "new_items": NEW_ITEMS,
        "name_form": ItemForm() if topic in NEW_ITEMS else None,
        "following": following,
        "following_query": following and urlencode(following.query(following.topic()) | kept),
        "today": timezone.localdate(),
        "setup": {
            "taps": f"{request.path}taps/",
            "query": urlencode(query),
            "schoolClass": selection.school_class.pk,
            "topic": {"topic": topic.key, "name": str(topic.label), "in_numbers": topic.in_numbers},
            "day": query.get("day"),
            "asks": any(sitting.interview for sitting in sittings),
            "largest": topic.largest,
            "entries": {},
            "labels": labels(),
            "cards": msgspec.to_builtins(cards_of(sittings, selection.game_slug)),
            "now": timezone.now().timestamp() * 1000,
        },
    }
