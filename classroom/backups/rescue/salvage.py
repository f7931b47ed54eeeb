"""Bringing later work back from a damaged file, into the copy that replaces it, and naming what is lost.

Pupils' histories are merged, as a class file's are. Accounts, classes and pupils come row by row. Any other
part, such as the sessions or the groups, comes whole or stays as in the copy: half of one would be no use.
"""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass

from django.apps import apps
from django.contrib.sessions.models import Session as SignIn
from django.db import IntegrityError, connection, transaction
from django.db.models import ForeignKey, Max, Model
from django.utils.translation import gettext_lazy as _

from classroom.backups.copies import loading, schema
from classroom.backups.merging.history import History, record_models, sheet_models
from classroom.backups.merging.storing import insert, merge_into, record_from, sheet_from
from classroom.backups.rescue.damaged_file import DamagedFile
from classroom.classes.models import Pupil, SchoolClass, Values, Withdrawal
from classroom.classes.pictures import PICTURES
from classroom.evidence.models import Answer, Note, StoredSummary
from classroom.teachers.models import Teacher

_ROW_BY_ROW: tuple[type[Model], ...] = (Teacher, SchoolClass, Pupil)
# The new file makes its own. A damaged file may have lost the end of a phone's access, so none is taken.
_APPS_LEFT = {"auth", "contenttypes", *schema.LEFT_OUT_APPS} - {SignIn._meta.app_label}
# What the teacher calls a model, or else its app.
_NAMES = {
    "evidence.answer": _("les réponses"),
    "evidence.note": _("les observations"),
    "classes.withdrawal": _("ce que vous aviez corrigé ou retiré"),
    "classes.schoolclass": _("les classes"),
    "classes.pupil": _("les élèves"),
    "classes.stay": _("les élèves"),
    "classes.absence": _("les absences"),
    "period.help": _("les aides"),
    "classes.group": _("les groupes"),
    "classes.group_pupils": _("les groupes"),
    "classes.tablet": _("les tablettes"),
    "progress.carnet": _("les carnets"),
    "teachers": _("les comptes"),
    "play_sessions": _("les séances"),
    "board": _("les parties au tableau"),
    "observing": _("les grilles imprimées"),
    "period": _("ce qui était prévu"),
}
_OTHER = _("les réglages")


@dataclass(frozen=True)
class Salvaged:
    """How much was added to the copy, and which models could not be read whole."""

    answers: int
    notes: int
    incomplete: frozenset[type[Model]]

    @property
    def lost(self) -> list[str]:
        """Return the names, for the teacher, of the parts in which later work may be missing."""
        options = (model._meta for model in self.incomplete)
        return sorted({str(_NAMES.get(it.label_lower) or _NAMES.get(it.app_label, _OTHER)) for it in options})


def bring_back(damaged: DamagedFile) -> Salvaged | None:
    """Add the file's later work, inside the caller's transaction.

    Returns None, with nothing changed, if its tables are not this release's or it is older than the copy.
    """
    stored = [it for it in apps.get_models(include_auto_created=True) if it._meta.app_label not in _APPS_LEFT]
    # An upgraded file has no sign-ins.
    stored = [model for model in stored if model is not SignIn or damaged.has_columns_of(model)]
    if not all(map(damaged.has_columns_of, stored)) or _is_behind(damaged):
        return None
    for model in stored:
        loading.retire_ids(model, damaged.last_ids.get(model._meta.db_table, 0))
    for model in _ROW_BY_ROW:
        _overlay(model, damaged)
    apart = {*_ROW_BY_ROW, *record_models(), *sheet_models(), Withdrawal, StoredSummary}
    for part in _parts([model for model in stored if model not in apart]):
        _replace(part, damaged)
    added, pupils = Counter[type[Model]](), set(Pupil.objects.values_list("pk", flat=True))
    for pupil_id, history in _later_histories(damaged).items():
        if pupil_id in pupils:
            added += merge_into(pupil_id, history).added
        else:
            damaged.incomplete.add(Pupil)
    drop_orphans(stored)
    return Salvaged(added[Answer], added[Note], frozenset(damaged.incomplete))


def _is_behind(damaged: DamagedFile) -> bool:
    """Return whether the file lacks the copy's last ids, as it may if it has lost its write-ahead log."""
    growing: list[type[Model]] = [*_ROW_BY_ROW, *record_models(), Withdrawal]
    for model in growing:
        last = model._base_manager.aggregate(last=Max("pk"))["last"] or 0
        if damaged.last_ids.get(model._meta.db_table, last) < last:
            return True
    return False


def _overlay(model: type[Model], damaged: DamagedFile) -> None:
    """Take every row that can be read, then the copy's others. The logs remove those that were deleted."""
    copied = {row["id"]: row for row in model._base_manager.values()}
    empty(model)
    for row in damaged.rows(model):
        if _fits(model, row):
            copied.pop(row["id"], None)
        else:
            damaged.incomplete.add(model)
    for row in copied.values():
        # A later pupil may have been given this one's picture.
        others = [row | {"picture": picture} for picture in PICTURES] if model is Pupil else []
        any(_fits(model, each) for each in (row, *others))


def _fits(model: type[Model], row: Values) -> bool:
    with suppress(IntegrityError), transaction.atomic():
        insert(model, [row])
        return True
    return False


def _parts(models: list[type[Model]]) -> list[set[type[Model]]]:
    """Group the models that cannot be without one another."""
    part_of = {model: {model} for model in models}
    for model in models:
        for key in _keys(model):
            if not key.null and key.related_model in part_of:
                joined = part_of[model] | part_of[key.related_model]
                part_of |= dict.fromkeys(joined, joined)
    return list({id(part): part for part in part_of.values()}.values())


def _replace(part: set[type[Model]], damaged: DamagedFile) -> None:
    try:
        with transaction.atomic():
            for model in part:
                empty(model)
                insert(model, damaged.rows(model))
            transaction.set_rollback(bool(part & damaged.incomplete))
    except IntegrityError:
        damaged.incomplete |= part


def _later_histories(damaged: DamagedFile) -> dict[int, History]:
    """Return, by pupil, what the file has and the copy has not."""
    histories, names = defaultdict[int, History](History), ["pupil_id", "uid", "revision"]
    for model in record_models():
        copied = set(map(hash, model._base_manager.values_list(*names).iterator()))
        for row in damaged.rows(model):
            if hash(tuple(row[name] for name in names)) not in copied:
                histories[row["pupil_id"]].records[model][row["uid"]] = record_from(model, row)
    for kind in set(sheet_models()) - {Pupil}:
        for row in damaged.rows(kind):
            histories[row["pupil_id"]].sheets[kind] = sheet_from(kind, row)
    for row in damaged.rows(Withdrawal):
        histories[row["pupil_id"]].withdrawn[row["uid"]] = row["revision"]
    return histories


def drop_orphans(models: list[type[Model]]) -> set[type[Model]]:
    """Blank each key to a row that is gone, or else delete its own row. Return the models that lost some."""
    thinned = set()
    with connection.cursor() as cursor:
        for model in models:
            for key in _keys(model):
                table, target = model._meta.db_table, key.related_model._meta.db_table
                change = f'UPDATE {table} SET "{key.column}" = NULL' if key.null else f"DELETE FROM {table}"
                is_gone = f'"{key.column}" NOT IN (SELECT "{key.target_field.column}" FROM {target})'
                cursor.execute(f"{change} WHERE {is_gone}")
                if cursor.rowcount and not key.null:
                    thinned.add(model)
    return thinned and thinned | drop_orphans(models)


def _keys(model: type[Model]) -> "list[ForeignKey[Model]]":
    return [field for field in model._meta.local_concrete_fields if isinstance(field, ForeignKey)]


def empty(model: type[Model]) -> None:
    """Delete a table's rows, and none of those that point at them."""
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {model._meta.db_table}")
