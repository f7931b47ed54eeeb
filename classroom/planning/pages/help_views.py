"""The teacher's answer to an offer of help."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.classes.access import pupil_for
from classroom.form_safety.confirming import ask_first
from classroom.planning.helping import recording
from classroom.planning.pages.follow_ups import ShownHelp
from classroom.planning.plan import Plan
from classroom.web.guards import open_to_phones


@open_to_phones
@login_required
@require_POST
def answer_offer(request: HttpRequest, pupil_id: int) -> HttpResponse:
    """As `do` says, `accept` or `refuse` the help that is offered in `skill`, or `stop` the one under way."""
    pupil = pupil_for(request.user, pupil_id)
    plan, asked, name = Plan(pupil.school_class), request.POST.get("do"), {"pupil": pupil.display_name}
    if asked not in {"accept", "refuse", "stop"}:
        raise BadRequest("Help can only be accepted, refused or stopped.")
    back = reverse("planning:today", args=[pupil.school_class_id])
    if request.GET.get("from") == "pupil":
        back = reverse("progress:pupil", args=[pupil.pk])
    given = plan.offers.under_way.get(pupil.pk) if asked == "stop" else plan.offers.offer_to(pupil)
    if given is None or given.row.skill != request.POST.get("skill"):
        messages.error(request, _("Cette aide a changé entre-temps. Voici la page à jour."))
    elif asked == "accept":
        recording.accept(plan, given)
        plan = Plan(pupil.school_class)
        dates = ShownHelp(plan, plan.offers.under_way[pupil.pk]).dates
        messages.success(request, _("L’aide pour %(pupil)s est prévue.") % name + f" {dates}")
    else:
        lost = _("Ce qui était prévu sera retiré. Ce qui est fait reste sur sa page.")
        title = _("Arrêter l’aide pour %(pupil)s ?") % name
        if asked == "stop" and (asking := ask_first(request, title, lost, yes=_("Arrêter"), back=back)):
            return asking
        recording.stop(plan, given)
        messages.success(
            request, _("Dédo ne proposera pas d’aide pour %(pupil)s avant six semaines de classe.") % name
        )
    return redirect(back)
