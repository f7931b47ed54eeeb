"""The tables and columns that a set of migrations gives, whichever release it comes from."""

from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import cache
from typing import Annotated, Any
from uuid import UUID

from django.db import connection, models
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from msgspec import Meta

Migrations = frozenset[tuple[str, str]]
StoredColumn = models.Field

# Sign-ins, phones and lock-outs belong to the machine, and a sign-in's key would let a backup's reader in.
LEFT_OUT_APPS = {"axes", "phones", "sending", "sessions"}

# A subclass comes before its parent.
_KINDS: dict[type[StoredColumn], Any] = {
    models.BooleanField: bool,
    models.IntegerField: Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)],
    models.FloatField: float,
    models.DecimalField: Decimal,
    models.DateTimeField: Annotated[datetime, Meta(tz=True)],
    models.DateField: date,
    models.TimeField: time,
    models.DurationField: timedelta,
    models.UUIDField: UUID,
    models.BinaryField: bytes,
    models.JSONField: Any,
}


@cache
def _loader() -> MigrationLoader:
    return MigrationLoader(None)


def known_migrations() -> Migrations:
    return frozenset(key for key in _loader().graph.nodes if key[0] not in LEFT_OUT_APPS)


def applied_migrations() -> Migrations:
    applied = MigrationRecorder(connection).applied_migrations()
    return frozenset(key for key in applied if key[0] not in LEFT_OUT_APPS)


def in_order(migrations: Migrations) -> list[tuple[str, str]]:
    """Return these migrations, with any that they depend on, in the order in which they apply."""
    graph = _loader().graph
    return list(dict.fromkeys(step for key in sorted(migrations) for step in graph.forwards_plan(key)))


@cache
def tables_after(migrations: Migrations) -> dict[str, type[models.Model]]:
    """Return each table's name, and its model as it was after these migrations."""
    registry = _loader().project_state(sorted(migrations)).apps
    stored = (model for model in registry.get_models(include_auto_created=True) if not model._meta.proxy)
    return dict(sorted((model._meta.db_table, model) for model in stored))


def columns_of(model: type[models.Model]) -> dict[str, StoredColumn]:
    return {str(field.column): field for field in model._meta.local_concrete_fields}


def row_type(columns: list[StoredColumn]) -> Any:
    """Return what msgspec must find in a row of these columns."""
    return tuple[*(value_type(column) | None if column.null else value_type(column) for column in columns)]  # type: ignore[misc]


def value_type(column: StoredColumn) -> Any:
    """Return what msgspec must find in a column, null aside."""
    if isinstance(column, models.ForeignKey):
        return value_type(column.target_field)
    return next((kind for field, kind in _KINDS.items() if isinstance(column, field)), str)
