"""The whole class's five minutes, as the slides that the board shows."""

from itertools import groupby

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from msgspec import Struct

from classroom.board.labels import labels
from classroom.classes.models import SchoolClass
from classroom.planning.pages.addresses import way_back
from classroom.planning.pages.shown import ShownActivity
from classroom.planning.plan import Plan
from games.exercises.exercise import Prop


class Slide(Struct, frozen=True):
    title: str
    say: str
    show: tuple[Prop, ...]
    is_question: bool
    is_answer: bool


def project(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    """Show the five minutes that the address names by `activity`. Nothing is stored until they are done."""
    plan = Plan(school_class)
    activity = plan.find(request.GET["activity"])
    shown = ShownActivity(plan, activity) if activity else None
    if not (shown and shown.projected and shown.address):
        messages.error(request, _("Il n’y a rien à projeter à cette adresse. Voici la page à jour."))
        return redirect("planning:today", school_class.pk)
    context = {
        "school_class": school_class,
        "it": shown,
        "way_out": way_back(request, plan, shown.activity.day),
        "slides": msgspec.to_builtins(_slides(shown)),
        "labels": labels(),
    }
    return render(request, "board/together.html", context)


def _slides(shown: ShownActivity) -> list[Slide]:
    """Return every moment in order. Sections take a round each in turn, so that none waits long."""
    slides = []
    for exercise, variants in groupby(shown.projected, lambda variant: variant.exercise):
        own = list(variants)
        for rounds in zip(*(variant.rounds for variant in own), strict=True):
            for variant, each in zip(own, rounds, strict=True):
                title = f"{exercise.name} · {variant.section}" if len(shown.sections) > 1 else exercise.name
                slides += [
                    Slide(title, it.say, it.show, it is each.moments[-1], it is each.answer)
                    for it in (*each.moments, each.answer)
                ]
    return slides
