"""`{% address_warning school_class %}` tells a teacher that paired tablets can no longer find Dédo."""

from typing import Any

from django import template

from classroom.classes.models import SchoolClass
from classroom.sessions.tablet.pairing import stranded

register = template.Library()


@register.inclusion_tag("sessions/address_warning.html")
def address_warning(school_class: SchoolClass) -> dict[str, Any]:
    return {"school_class": school_class, "stranded": stranded(school_class)}
