"""The pages of an open session."""

from typing import cast
from urllib.parse import urlsplit

import msgspec
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.classes.models import ClassWeek, SchoolClass
from classroom.machine import network
from classroom.sessions.access import session_for, sessions_for
from classroom.sessions.live.consumers import page_after
from classroom.sessions.live.order_form import OrderForm
from classroom.sessions.live.overview import OverviewBuilder
from classroom.sessions.live.words import live_words
from classroom.sessions.models import ABANDONED_AFTER_HOURS, Session
from classroom.sessions.room.state import Room
from classroom.sessions.seating.lifecycle import close_session
from classroom.sessions.tablet.addresses import address_for, qr_code
from classroom.teachers.models import Teacher
from classroom.web.guards import open_to_phones
from games.table.referee import Refused

PLAIN_TEXT = "text/plain; charset=utf-8"


def live_page(request: HttpRequest, school_class: SchoolClass, session: Session, room: Room) -> HttpResponse:
    """Render the live view of an open session."""
    address, code = address_for(school_class), session.code or ""
    join_url = address + reverse("sessions:join", args=[code])
    week = ClassWeek.of(school_class)
    context = {
        "school_class": school_class,
        "session": session,
        "is_equipped": week.is_set and week.tablets and not school_class.has_tablets_to_pair,
        "code": f"{code[:4]} {code[4:]}",
        "join_url": join_url,
        "qr_code": qr_code(join_url),
        "address": address,
        "addresses": {each: urlsplit(each).hostname for each in network.tablet_addresses()},
        "unreachable": network.is_loopback(address),
        "abandoned_after": ABANDONED_AFTER_HOURS,
        "overview": msgspec.to_builtins(OverviewBuilder(session.pk).overview(room)),
        "words": live_words(school_class.pk),
    }
    return render(request, "sessions/live.html", context)


@open_to_phones
@login_required
@require_POST
def control(request: HttpRequest, session_id: int) -> HttpResponse:
    """Carry out an order from the live view's script, which shows a refusal's text.

    The result comes by websocket.
    """
    order = OrderForm(session_for(request.user, session_id), request.POST)
    if not order.is_valid():
        return HttpResponse(order.errors.as_text(), content_type=PLAIN_TEXT, status=400)
    try:
        order.carry_out()
    except Refused as refusal:
        cause = str(refusal) or _("Ce n’est plus possible : la séance a changé entre-temps.")
        return HttpResponse(cause, content_type=PLAIN_TEXT, status=409)
    return HttpResponse(status=204)


@open_to_phones
@login_required
def projector(request: HttpRequest, table_id: int) -> HttpResponse:
    session = get_object_or_404(sessions_for(request.user), tables=table_id, opened_at__isnull=False)
    return render(request, "sessions/projector.html", {"session": session, "table_id": table_id})


@open_to_phones
@login_required
@require_POST
def pick_address(request: HttpRequest, session_id: int) -> HttpResponse:
    session = session_for(request.user, session_id)
    if (address := request.POST.get("address")) in network.tablet_addresses():
        Session.objects.filter(pk=session.pk).update(address=address)
    return redirect("planning:current", session.school_class_id)


@open_to_phones
@login_required
@require_POST
def close(request: HttpRequest, session_id: int) -> HttpResponse:
    session = get_object_or_404(sessions_for(request.user), pk=session_id, opened_at__isnull=False)
    close_session(session)
    return redirect(page_after(session.pk, cast("Teacher", request.user)))
