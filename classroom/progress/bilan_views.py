"""Launching a bilan for any pupils, outside the plan."""

from collections.abc import Sequence

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from classroom.classes.access import class_for
from classroom.classes.models import Pupil, SchoolClass
from classroom.evidence.standings import Standing, standings_of
from classroom.planning.models import BILAN
from classroom.planning.preparing.settings_form import last_settings
from classroom.sessions.fields import NO_SCREEN_LEFT, players_field
from classroom.sessions.seating.lifecycle import NobodyLeft, give_a_turn
from classroom.sessions.seating.plans import TablePlan
from games.bilan import MINUTES
from games.counting.skills import CORE_SKILLS


class BilanForm(forms.Form):
    def __init__(self, school_class: SchoolClass, data: QueryDict | None, ticked: Sequence[Pupil]) -> None:
        super().__init__(data, initial={"pupils": [str(pupil.pk) for pupil in ticked]})
        self.fields["pupils"] = players_field(school_class, school_class.pupils_by_name())


@login_required
def bilan(request: HttpRequest, class_id: int) -> HttpResponse:
    """Give the ticked pupils a turn at the tablets. Those of whom little is known come ticked."""
    school_class = class_for(request.user, class_id)
    pupils = school_class.pupils_by_name()
    unknown = [each.pupil for each in standings_of(pupils) if _is_little_known(each)]
    form = BilanForm(school_class, request.POST if request.method == "POST" else None, unknown or pupils)
    if form.is_valid() and not school_class.is_archived:
        plans = [TablePlan(BILAN, [pupil], 0, BILAN.name, MINUTES) for pupil in form.cleaned_data["pupils"]]
        try:
            give_a_turn(school_class, plans, by_arrival=True, **last_settings(school_class))
        except NobodyLeft:
            messages.error(request, NO_SCREEN_LEFT)
        return redirect("planning:current", class_id)
    context = {"school_class": school_class, "form": form, "some": 0 < len(unknown) < len(pupils)}
    return render(request, "progress/bilan.html", context)


def _is_little_known(standing: Standing) -> bool:
    return sum(standing.reach(skill).value is None for skill in CORE_SKILLS) > 1
