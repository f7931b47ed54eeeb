"""Reading a pupil's history from the database, and merging another into it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, islice

from django.db import models, transaction
from django.db.models import Model

from classroom.backups.merging.history import (
    History,
    Record,
    Records,
    Sheet,
    merged,
    record_models,
    sheet_models,
)
from classroom.classes.models import Pupil, PupilRecord, PupilSheet, Values, Withdrawal
from classroom.evidence.models import StoredSummary

_DELETED_AT_ONCE = 500
# Each statement lets other threads run, and has to wait for its turn again with the database locked.
_INSERTED_AT_ONCE = 200
# Preparing these changes nothing, and would be much of the time for which a merge holds the database.
_STORED_AS_IS = {
    models.CharField,
    models.TextField,
    models.FloatField,
    models.IntegerField,
    models.BigIntegerField,
    models.PositiveIntegerField,
    models.PositiveSmallIntegerField,
}


@dataclass
class Changes:
    """What a merge does to a history."""

    added: Counter[type[Model]] = field(default_factory=Counter)
    # Records that are corrected or withdrawn, and fields of sheets that change.
    corrected: int = 0

    def __bool__(self) -> bool:
        return bool(self.added.total() or self.corrected)


def history_of(pupil_id: int) -> History:
    """Return everything that is stored about the pupil and that a class file carries."""
    history = History(
        withdrawn=dict(Withdrawal.objects.filter(pupil=pupil_id).values_list("uid", "revision"))
    )
    for model in record_models():
        for row in _rows(model, pupil_id=pupil_id):
            history.records[model][row["uid"]] = record_from(model, row)
    for kind in sheet_models():
        for row in _rows(kind, **_key_of(kind, pupil_id)):
            history.sheets[kind] = sheet_from(kind, row)
    return history


def record_from(model: type[PupilRecord], row: Values) -> Record:
    """Return the record that a stored row makes."""
    carried, local = _columns(model)
    values = model.to_file({name: row[name] for name in carried})
    return Record(row["revision"], values, {name: row[name] for name in local})


def sheet_from(model: type[PupilSheet], row: Values) -> Sheet:
    """Return the sheet that a stored row makes."""
    return Sheet(row["revisions"], model.to_file({it.name: row[it.name] for it in model.carried_fields()}))


def changes_between(before: History, after: History) -> Changes:
    """Count what a merge has added and changed."""
    changes = Changes()
    for model in record_models():
        old, new = before.records[model], after.records[model]
        changes.added[model] = len(new.keys() - old.keys())
        changes.corrected += sum(uid not in new or new[uid].values != it.values for uid, it in old.items())
    for kind, sheet in after.sheets.items():
        usual = {column.name: column.get_default() for column in kind.carried_fields()}
        was = before.sheets[kind].values if kind in before.sheets else usual
        changes.corrected += sum(value != was[name] for name, value in sheet.values.items())
    return changes


def merge_into(pupil_id: int, other: History) -> Changes:
    """Merge a history into the pupil's, inside the caller's transaction."""
    own = history_of(pupil_id)
    result = merged(own, other)
    for model in record_models():
        _store_records(model, pupil_id, own.records[model], result.records[model])
    for kind, sheet in result.sheets.items():
        columns, key = kind.from_file(sheet.values) | {"revisions": sheet.revisions}, _key_of(kind, pupil_id)
        if sheet != own.sheets.get(kind) and not kind._base_manager.filter(**key).update(**columns):
            insert(kind, [columns | key])
    traces = result.withdrawn.items() - own.withdrawn.items()
    Withdrawal.store([Withdrawal(pupil_id=pupil_id, uid=uid, revision=revision) for uid, revision in traces])
    Withdrawal.objects.filter(pupil=pupil_id, uid__in=own.withdrawn.keys() - result.withdrawn.keys()).delete()
    if changes := changes_between(own, result):
        # A tie changes a record and not its revision, which a summary would not notice.
        StoredSummary.objects.filter(pupil=pupil_id).delete()
    return changes


def insert(model: type[Model], rows: Iterable[Values]) -> None:
    """Insert rows as they are, which `save` would date anew. Columns that they lack get their default."""
    database = transaction.get_connection()
    fields, quote = list(model._meta.local_concrete_fields), database.ops.quote_name

    def parameters(row: Values) -> list[object]:
        values = (row[it.attname] if it.attname in row else it.get_default() for it in fields)
        return [
            value if type(it) in _STORED_AS_IS else it.get_db_prep_save(value, database)
            for it, value in zip(fields, values, strict=True)
        ]

    with database.cursor() as cursor:
        if (first := next(rest := iter(rows), None)) is not None:
            fields = [it for it in fields if it.attname in first or it is not model._meta.auto_field]
            names, blanks = ", ".join(quote(str(it.column)) for it in fields), ", ".join(["%s"] * len(fields))
            statement = f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES "
            prepared = map(parameters, chain([first], rest))
            while batch := list(islice(prepared, _INSERTED_AT_ONCE)):
                cursor.execute(statement + ", ".join([f"({blanks})"] * len(batch)), list(chain(*batch)))


def _rows(model: type[Model], **lookup: int) -> Iterable[Values]:
    return model._base_manager.filter(**lookup).order_by("pk").values()


def _store_records(model: type[PupilRecord], pupil_id: int, old: Records, new: Records) -> None:
    """Store the merged records. Ids give their order, so all from the first misplaced one get new ids."""
    in_place, last_id = set(), 0
    for uid in new:
        if uid not in old or old[uid].local["id"] < last_id:
            break
        in_place.add(uid)
        last_id = old[uid].local["id"]
    stored, gone = model._base_manager, [it.local["id"] for uid, it in old.items() if uid not in in_place]
    for start in range(0, len(gone), _DELETED_AT_ONCE):
        stored.filter(pk__in=gone[start : start + _DELETED_AT_ONCE]).delete()
    for uid in in_place:
        if (record := new[uid]) is not old[uid]:
            columns = model.from_file(record.values)
            stored.filter(pk=record.local["id"]).update(revision=record.revision, **columns)
    insert(model, (_row(model, pupil_id, uid, it) for uid, it in new.items() if uid not in in_place))


def _row(model: type[PupilRecord], pupil_id: int, uid: int, record: Record) -> Values:
    row = record.local | model.from_file(record.values)
    row.pop("id", None)
    return row | {"pupil_id": pupil_id, "uid": uid, "revision": record.revision}


@cache
def _columns(model: type[PupilRecord]) -> tuple[list[str], list[str]]:
    carried = [column.name for column in model.carried_fields()]
    others = {column.attname for column in model._meta.concrete_fields} - {"pupil_id", "uid", "revision"}
    return carried, sorted(others - set(carried))


def _key_of(model: type[PupilSheet], pupil_id: int) -> Values:
    return {"id" if model is Pupil else "pupil_id": pupil_id}
