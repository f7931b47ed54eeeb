"""Making the data folder and the database ready for a command. It can be imported before Django is set up."""

import os
import sqlite3
import sys
from pathlib import Path

import django
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from classroom.machine import data_folder, disk


def prepare(folder: Path, *, even_if_full: bool = False) -> None:
    """Make the data folder ready, or end the command with one line."""
    try:
        data_folder.prepare(folder)
    except (OSError, sqlite3.Error) as error:
        full = disk.is_for_want_of_room(error)
        if full and even_if_full:
            return
        # Another folder would be an empty installation.
        advice = "Rendez-le de nouveau modifiable ; « dedo backup » peut le sauvegarder tel quel."
        if full:
            advice = "Libérez de la place sur ce disque."
        elif not os.path.isdir(folder):  # noqa: PTH112 (it raises nothing)
            advice = "Choisissez-en un autre avec DEDO_DATA."
        cause = getattr(error, "strerror", error)
        sys.exit(f"Dédo ne peut pas écrire dans le dossier de données {folder} ({cause}). {advice}")


def expect_sound_data(*, existing: bool) -> None:
    """End the command with one line if the database is damaged, or is absent and must be `existing`."""
    from classroom.backups.rescue import diagnosis, rebuilding  # noqa: PLC0415 (they import models)

    rebuilding.finish_swap(diagnosis.database_file())
    if trouble := diagnosis.examine("pages"):
        sys.exit(trouble.for_a_terminal())
    if existing and diagnosis.is_absent():
        sys.exit(
            f"Dédo n’a pas de données dans {connection.settings_dict['NAME']}. "
            "Si elles sont ailleurs, donnez à cette commande le DEDO_DATA et le DATABASE_URL du serveur."
        )


def migrate(folder: Path) -> None:
    """Run the migrations that are due, then the upkeep. `copies.before_migrating` keeps a copy first."""
    django.setup()
    from classroom.backups.upkeep import run_upkeep  # noqa: PLC0415 (it imports models)

    with data_folder.locked(folder):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False)
        run_upkeep()


def unusable_message(error: Exception) -> str:
    name = connection.settings_dict["NAME"]
    return f"Dédo ne peut pas ouvrir sa base de données {name} ({disk.cause_of(error)})."
