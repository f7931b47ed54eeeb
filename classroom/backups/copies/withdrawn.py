"""What a restore must not give back: noting each withdrawal of access, and making it again afterwards."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import Model, signals

from classroom.backups.copies import withdrawal_log
from classroom.backups.copies.summary import account_mark, first_account
from classroom.backups.copies.withdrawal_log import Entry, mark
from classroom.backups.locking import keyring
from classroom.classes import sharing
from classroom.classes.enrolment import pupils_changed, send_pupils_changed
from classroom.classes.grades import GRADES
from classroom.classes.models import ClassWeek, PairingCode, Pupil, SchoolClass, Tablet
from classroom.classes.week import SCREENS, Screen
from classroom.noting.tablets import close_everywhere
from classroom.sessions.tablet.pairing import revoke
from classroom.teachers.models import OneTimeLink, Teacher

# Each row that lets someone in, and what tells it from any other installation's. None if its end is routine.
_WAYS_IN: dict[type[Model], Callable[[Any], tuple[object, ...] | None]] = {
    Teacher: lambda row: None if row.is_owner or row.is_demo else ("account", row.pk, row.date_joined),
    Tablet: lambda row: ("tablet", row.pk, row.created_at) if row.paired else None,
    PairingCode: lambda row: ("code", row.pk, row.code),
    OneTimeLink: lambda row: None if row.teacher_id is None else ("link", row.token_hash),
}


def watch() -> None:
    """Have every withdrawal noted, whichever page or command makes it."""
    for model in _WAYS_IN:
        signals.post_delete.connect(_note_removal, model)
    signals.pre_save.connect(_note_password, Teacher)
    signals.pre_save.connect(_note_heir, SchoolClass)
    signals.m2m_changed.connect(_note_sharing, SchoolClass.co_teachers.through)
    signals.post_save.connect(_note_sections, ClassWeek)
    pupils_changed.connect(note_screens)


def note_screens(class_id: int | None = None, **_signal: Any) -> None:
    """Note who is « Sans écran », or no longer is, in one class or in all."""
    pupils = Pupil.objects.filter(revisions__has_key="no_screen")
    pupils = pupils.filter(school_class=class_id) if class_id else pupils
    _note({_screen(it): Entry(it.no_screen, revision=it.revisions["no_screen"]) for it in pupils})


def reapply(*beside: Path) -> None:
    """Withdraw again what the logs say, in the transaction that has loaded a backup."""
    log = withdrawal_log.read(settings.DEDO_DATA, *beside)
    _note(log)
    standing = {key: entry for key, entry in log.items() if entry.stands}
    for model, identify in _WAYS_IN.items():
        for row in list(model._base_manager.all()):
            if (identity := identify(row)) and mark(*identity) in standing:
                _remove(row, standing)
    # Noting may have been closed on a tablet since the backup, and one click opens it again.
    close_everywhere()
    for school_class in SchoolClass.objects.prefetch_related("co_teachers"):
        for teacher in list(school_class.co_teachers.all()):
            if _share(school_class.pk, teacher) in standing:
                sharing.withdraw_access(school_class, teacher)
    for teacher in Teacher.objects.all():
        if _password(teacher.password) in standing:
            Teacher.objects.filter(pk=teacher.pk).update(password=_present_password(teacher, standing))
    for pupil in Pupil.objects.filter(no_screen=False):
        if (entry := standing.get(_screen(pupil))) and entry.revision >= pupil.revisions.get("no_screen", 0):
            Pupil.objects.filter(pk=pupil.pk).update(no_screen=True)
            send_pupils_changed([pupil.school_class_id])
    for school_class in SchoolClass.objects.select_related("owner"):
        _lower_screens(ClassWeek.of(school_class), standing)


def _lower_screens(week: ClassWeek, standing: Mapping[str, Entry]) -> None:
    """Put each section back to the screens that the teacher last chose for it, if they are fewer."""
    lowered = {
        grade: screen
        for grade in GRADES
        for screen in SCREENS[: SCREENS.index(week.screen_of(grade))]
        if _section(week, grade, screen) in standing
    }
    if lowered:
        week.screens |= lowered
        week.save()
        send_pupils_changed([week.pk])


def _note_sections(instance: ClassWeek, **_signal: Any) -> None:
    chosen = instance.screens.items()
    _note({_section(instance, grade, it): Entry(it == screen) for grade, screen in chosen for it in SCREENS})


def _remove(row: Model, standing: Mapping[str, Entry]) -> None:
    if isinstance(row, Tablet):
        revoke(row)
    elif isinstance(row, Teacher):
        staying = {_account(it): it for it in Teacher.objects.exclude(pk=row.pk)}
        heirs = {
            it.pk: staying.get(standing.get(_inheritance(it.pk, row), Entry()).heir) or first_account() or row
            for it in row.own_classes.all()
        }
        sharing.remove_teacher(row, heirs)
    else:
        row.delete()


def _present_password(teacher: Teacher, standing: Mapping[str, Entry]) -> str:
    """Return the account's present password if this computer knows it, and else one that opens nothing."""
    known = [standing.get(_account(teacher), Entry()).password]
    if teacher.is_owner:
        # On a new computer, the owner has just typed it to unlock the copy.
        accounts = {"", account_mark(teacher.date_joined)}
        with suppress(OSError):
            known += [key.password_hash for key in reversed(keyring.keys()) if key.account in accounts]
    return next((it for it in known if it and _password(it) not in standing), make_password(None))


def _note_removal(sender: type[Model], instance: Model, origin: Any = None, **_signal: Any) -> None:
    # What goes with an erased class comes back with it, if the owner undoes that erasure.
    is_direct = getattr(origin, "model", type(origin)) is sender
    if is_direct and (identity := _WAYS_IN[sender](instance)):
        _note({mark(*identity): Entry()})


def _note_password(instance: Teacher, update_fields: Any = None, **_signal: Any) -> None:
    if instance.pk and (update_fields is None or "password" in update_fields):
        stored = Teacher.objects.filter(pk=instance.pk).exclude(password=instance.password)
        for old in stored.values_list("password", flat=True):
            new = instance.password
            entries = {_password(old): Entry(), _password(new): Entry(stands=False)}
            _note(entries | {_account(instance): Entry(password=new)})


def _note_heir(instance: SchoolClass, update_fields: Any = None, **_signal: Any) -> None:
    if update_fields and "owner" in update_fields:
        for former in Teacher.objects.filter(own_classes=instance.pk):
            _note({_inheritance(instance.pk, former): Entry(heir=_account(instance.owner))})


def _note_sharing(instance: Any, action: str, reverse: bool, pk_set: Any, **_signal: Any) -> None:
    if action in {"post_add", "post_remove"}:
        teachers = [instance] if reverse else Teacher.objects.filter(pk__in=pk_set)
        class_ids = pk_set if reverse else [instance.pk]
        _note({_share(pk, it): Entry(action == "post_remove") for pk in class_ids for it in teachers})


def _note(entries: Mapping[str, Entry]) -> None:
    transaction.on_commit(lambda: withdrawal_log.add(entries), robust=True)


def _account(teacher: Teacher) -> str:
    return mark("password of", teacher.pk, teacher.date_joined)


def _password(stored: str) -> str:
    """Return a stored password's mark. It is made of the salt alone, so no guess can be tried on it."""
    return mark("password", stored.rpartition("$")[0])


def _share(class_id: int, teacher: Teacher) -> str:
    return mark("share", class_id, teacher.pk, teacher.date_joined)


def _inheritance(class_id: int, former_owner: Teacher) -> str:
    return mark("heir", class_id, former_owner.pk, former_owner.date_joined)


def _screen(pupil: Pupil) -> str:
    return mark("screen", pupil.pk, pupil.passport)


def _section(week: ClassWeek, grade: str, screen: Screen) -> str:
    return mark("section", week.pk, week.school_class.owner.date_joined, grade, screen)
