"""What a teacher calls a table."""

from django.utils.translation import gettext as _

from classroom.sessions.models import Table


def short_title(table: Table) -> str:
    return _("Table %(number)d") % {"number": table.number}


def title_of(table: Table) -> str:
    """With its group, if it has one."""
    return " · ".join(filter(None, (short_title(table), table.name)))
