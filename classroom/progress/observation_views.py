"""Recording what the teacher saw away from the screen, and taking it back."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from classroom.classes.access import class_for, pupil_for
from classroom.progress.forms import JUDGED, CellForm, ObservationsForm
from classroom.progress.programme import expected_band, proposed_targets
from classroom.sessions.evidence.learners import targets_of
from classroom.sessions.evidence.standings import standings_of


@login_required
def observe(request: HttpRequest, class_id: int) -> HttpResponse:
    """The whole class or, with `?pupil=`, one child."""
    school_class = class_for(request.user, class_id)
    everyone = school_class.pupils_by_name()
    alone = next((pupil for pupil in everyone if str(pupil.pk) == request.GET.get("pupil")), None)
    pupils = [alone] if alone else everyone
    asked = CellForm(request.GET)
    asked.is_valid()
    standings = standings_of(pupils)
    skill = asked.cleaned_data.get("skill") or (targets_of(class_id) or proposed_targets(standings))[0]
    usual = max((expected_band(skill, standing.section) or 0 for standing in standings), default=0)
    cell = {"skill": skill, "band": asked.cleaned_data.get("band") or usual}
    form = ObservationsForm(pupils, request.POST or None, initial=cell)
    if form.is_valid():
        if count := len(form.save()):
            done = ngettext("%(count)d observation notée.", "%(count)d observations notées.", count)
            messages.success(request, done % {"count": count})
            return redirect("progress:pupil", alone.pk) if alone else redirect("progress:class", class_id)
        form.add_error(None, _("Choisissez un niveau ou écrivez une note, pour un élève au moins."))
    context = {"school_class": school_class, "form": form, "levels": JUDGED, "alone": alone}
    return render(request, "progress/observe.html", context)


@login_required
@require_POST
def withdraw(request: HttpRequest, pupil_id: int, observation_id: int) -> HttpResponse:
    pupil = pupil_for(request.user, pupil_id)
    get_object_or_404(pupil.observations, pk=observation_id).delete()
    messages.success(request, _("Observation retirée."))
    return redirect("progress:pupil", pupil_id)
