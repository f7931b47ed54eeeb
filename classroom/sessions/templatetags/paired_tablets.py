"""What a teacher is told and asked about paired tablets, at the top of a class's pages."""

from typing import Any

from django import template
from django.db.models import Count

from classroom.classes.access import classes_for
from classroom.classes.models import SchoolClass
from classroom.sessions.tablet.pairing import stranded

register = template.Library()


@register.inclusion_tag("sessions/address_warning.html")
def address_warning(school_class: SchoolClass) -> dict[str, Any]:
    return {"school_class": school_class, "stranded": stranded(school_class)}


@register.inclusion_tag("sessions/tablet_questions.html", takes_context=True)
def tablet_questions(context: template.Context, school_class: SchoolClass) -> dict[str, Any]:
    archived = classes_for(context["user"]).filter(is_archived=True, tablets__paired=True)
    return {
        "school_class": school_class,
        "in_doubt": school_class.tablets.filter(in_doubt=True).order_by("number"),
        "left_behind": [] if school_class.is_archived else archived.annotate(paired=Count("tablets")),
    }
