"""The pages of a session that is prepared ahead, and repeating one."""

from collections.abc import Callable

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.sessions.access import session_for
from classroom.sessions.models import Session
from classroom.sessions.planning import repeating
from classroom.sessions.planning.plan_form import PlanForm
from classroom.sessions.seating.admission import current_session
from classroom.sessions.seating.moves import table_like


@login_required
@transaction.atomic
def plan(request: HttpRequest, session_id: int) -> HttpResponse:
    session = session_for(request.user, session_id)
    if not Session.objects.select_for_update().filter(pk=session.pk, opened_at=None).exists():
        messages.info(request, _("Cette séance a déjà été lancée."))
        return redirect("sessions:current", session.school_class_id)
    form = PlanForm(session, request.POST if request.method == "POST" else None)
    if form.is_valid():
        form.save()
        if "launch" in request.POST:
            return opened(request, session, repeating.launch)
        if "add" in request.POST:
            table_like(form.tables[-1])
        elif "keep" in request.POST:
            messages.success(request, _("La séance est prête : un clic suffira pour la lancer."))
            return redirect("sessions:new", session.school_class_id)
        return redirect("sessions:plan", session.pk)
    context = {
        "school_class": session.school_class,
        "session": session,
        "form": form,
        "playing": current_session(session.school_class_id),
    }
    return render(request, "sessions/plan.html", context)


@login_required
@require_POST
def launch(request: HttpRequest, session_id: int) -> HttpResponse:
    """A prepared session itself, or a copy of one that was played."""
    session = session_for(request.user, session_id)
    return opened(request, session, repeating.repeat if session.closed_at else repeating.launch)


@login_required
@require_POST
def discard(request: HttpRequest, session_id: int) -> HttpResponse:
    session = session_for(request.user, session_id)
    Session.objects.filter(pk=session.pk, opened_at=None).delete()
    return redirect("sessions:new", session.school_class_id)


def opened(request: HttpRequest, session: Session, opening: Callable[[Session], None]) -> HttpResponse:
    """The class's session page, after opening this session or saying why it cannot be."""
    if session.school_class.is_archived:
        messages.error(request, _("Cette classe est archivée"))
    else:
        try:
            opening(session)
        except repeating.NobodyLeft:
            messages.error(request, _("Les élèves de cette séance ne sont plus dans la classe."))
    return redirect("sessions:current", session.school_class_id)
