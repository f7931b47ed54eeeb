"""What a teacher is told, on every page, when the data is no longer safe."""

from typing import Any

from django import template

from classroom.backups.copies import backup_state, copy_files, external_drive, routine
from classroom.backups.locking import keyring
from classroom.machine import disk
from classroom.teachers.models import Teacher

register = template.Library()


@register.inclusion_tag("backups/copy_alerts.html", takes_context=True)
def copy_alerts(context: template.Context, teacher: Teacher) -> dict[str, Any]:
    if not teacher.is_owner or teacher.on_phone:
        return {"disk_is_low": disk.is_low()}
    noted = backup_state.read()
    return {
        "disk_is_low": disk.is_low(),
        "failure": routine.attempts.failure,
        "overdue": external_drive.is_overdue(noted),
        "reached_at": noted.reached_at,
        "place_failure": noted.place_failure,
        "words_unprinted": not context.get("on_words_page") and _has_words_to_print(noted),
    }


@register.simple_tag
def latest_copy_on_a_drive() -> copy_files.Copy | None:
    """Return the latest copy on any drive that is plugged in, for a new computer's first page."""
    latest = (copy for place in external_drive.on_any_drive() for copy in copy_files.backups_in(place)[:1])
    return max(latest, key=lambda copy: copy.made_at, default=None)


def _has_words_to_print(noted: backup_state.BackupState) -> bool:
    """Return whether copies leave the computer, or will, under words that are on no sheet yet."""
    try:
        key = next((key for key in keyring.keys()[:1] if key.account), None)
    except OSError:
        return False
    return not key.is_printed and bool(key.by_words or noted.place) if key else bool(noted.place)
