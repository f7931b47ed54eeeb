"""The page of a class's groups, and the answer to a suggested move."""

from collections import Counter
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.classes.access import class_for, pupil_for
from classroom.classes.models import Group, Pupil
from classroom.form_safety.confirming import ask_first
from classroom.form_safety.editing import EditForm
from classroom.planning import changes
from classroom.planning.groups import PlanGroup
from classroom.planning.plan import Plan
from classroom.web.guards import open_to_phones

_NEW = "new"


class GroupsForm(EditForm, forms.Form):
    """A name for each group and for one more, and a group for each pupil."""

    def __init__(self, plan: Plan, data: QueryDict | None) -> None:
        super().__init__(data)
        self.plan = plan
        self.groups = {str(it.row.pk or f"proposed{rank}"): it for rank, it in enumerate(plan.groups)}
        choices = [*((key, it.name) for key, it in self.groups.items()), (_NEW, _("Nouveau groupe"))]
        for key, name in choices:
            self.fields[f"name-{key}"] = forms.CharField(
                label=name if key == _NEW else _("Nom du groupe"), max_length=60, required=key != _NEW
            )
            self.initial[f"name-{key}"] = "" if key == _NEW else name
        self.pupils = {f"pupil-{pupil.pk}": pupil for pupil in plan.pupils}
        for name, pupil in self.pupils.items():
            self.fields[name] = forms.ChoiceField(
                label=pupil.display_name, choices=[*choices, ("", _("Sans groupe"))], required=False
            )
            self.initial[name] = next((key for key, it in self.groups.items() if pupil.pk in it.ids), "")

    def cards(self) -> list[dict[str, Any]]:
        """Return the fields of each group, then those of the pupils who have none."""
        return [
            {
                "name": self[f"name-{key}"] if key else None,
                "pupils": [
                    (pupil, self[name]) for name, pupil in self.pupils.items() if self.initial[name] == key
                ],
            }
            for key in [*self.groups, *([""] if self.plan.ungrouped else [])]
        ]

    def new_name(self) -> forms.BoundField:
        return self[f"name-{_NEW}"]

    def clean(self) -> None:
        if self.errors:
            return
        names = {key: self.cleaned_data[f"name-{key}"] for key in (*self.groups, _NEW)}
        if names[_NEW] and not self._members(_NEW):
            self.add_error(f"name-{_NEW}", _("Choisissez « Nouveau groupe » en face de ses élèves."))
        elif self._members(_NEW) and not names[_NEW]:
            self.add_error(f"name-{_NEW}", _("Donnez un nom à ce groupe."))
        kept = {key: name.casefold() for key, name in names.items() if name and self._members(key)}
        uses = Counter(kept.values())
        for key, name in kept.items():
            if uses[name] > 1 and f"name-{key}" in self.changed_data:
                self.add_error(f"name-{key}", _("Un autre groupe porte déjà ce nom."))

    def emptied(self) -> list[PlanGroup]:
        return [group for key, group in self.groups.items() if not self._members(key)]

    @transaction.atomic
    def save(self) -> None:
        changes.adopt_groups(self.plan)
        rows = {key: group.row for key, group in self.groups.items()}
        if self._members(_NEW):
            rows[_NEW] = Group(school_class=self.plan.school_class)
        for key, row in rows.items():
            row.name = self.cleaned_data[f"name-{key}"]
            row.save()
        for name in self.pupils.keys() & self.changed_data:
            if key := self.cleaned_data[name]:
                changes.move_pupil(self.pupils[name], rows[key])
            else:
                self.pupils[name].groups.remove(*rows.values())
        for group in self.emptied():
            changes.delete_group(self.plan, group.row)
        changes.follow_groups(self.plan.school_class)

    def _members(self, key: str) -> list[Pupil]:
        """Return who will be in a group. A pupil who is left alone stays in every group that has them."""
        staying = self.groups[key].ids if key in self.groups else frozenset()
        return [
            pupil
            for name, pupil in self.pupils.items()
            if (self.cleaned_data[name] == key if name in self.changed_data else pupil.pk in staying)
        ]


@login_required
def groups(request: HttpRequest, class_id: int) -> HttpResponse:
    plan = Plan(class_for(request.user, class_id))
    if not plan.pupils:
        return redirect("classes:class", class_id)
    if "regroup" in request.POST:
        return _regroup(request, plan)
    form = GroupsForm(plan, request.POST if request.method == "POST" else None)
    if form.is_valid():
        emptied = ", ".join(f"« {group.name} »" for group in form.emptied() if group.row.pk)
        if emptied and (
            asking := ask_first(
                request,
                _("Supprimer %(names)s ?") % {"names": emptied},
                _("Un groupe vide est supprimé, avec ses ateliers à venir. Ce qu’il a fait est gardé."),
                yes=_("Supprimer"),
                back=request.path,
            )
        ):
            return asking
        form.save()
        messages.success(request, _("Vos groupes sont enregistrés."))
        return redirect("planning:groups", class_id)
    return render(request, "planning/groups.html", {"school_class": plan.school_class, "form": form})


@open_to_phones
@login_required
@require_POST
def answer_suggestion(request: HttpRequest, pupil_id: int, group_id: int) -> HttpResponse:
    """Move a pupil to a group or, with `refuse`, never suggest it again."""
    pupil = pupil_for(request.user, pupil_id)
    group = get_object_or_404(Group, pk=group_id, school_class=pupil.school_class_id)
    if "refuse" in request.POST:
        changes.refuse_move(pupil, group)
    else:
        changes.move_pupil(pupil, group)
        changes.follow_groups(pupil.school_class)
        said = _("%(pupil)s est maintenant dans « %(group)s ».")
        messages.success(request, said % {"pupil": pupil.display_name, "group": group.name})
    return redirect("planning:today", pupil.school_class_id)


def _regroup(request: HttpRequest, plan: Plan) -> HttpResponse:
    if asking := ask_first(
        request,
        _("Refaire les groupes ?"),
        _("Dédo répartira les élèves d’après ce qu’il sait d’eux. Votre répartition sera perdue."),
        yes=_("Refaire les groupes"),
        back=request.path,
    ):
        return asking
    changes.regroup(plan)
    return redirect("planning:groups", plan.school_class.pk)
