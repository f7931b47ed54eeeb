"""The `dedo` command: make the data folder ready, then run a Django command, `serve` by default."""

import os
import sqlite3
import sys
from importlib.metadata import version
from io import TextIOWrapper
from pathlib import Path

import django
from django.core.management import call_command, execute_from_command_line
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from classroom import data_folder

HELP = {"-h", "--help"}
WITHOUT_DATA = {"check", "help", "levels", "makemessages", "replay"}
# `restore` migrates by itself, since the database that it replaces may be beyond opening.
WITHOUT_MIGRATING = {"makemigrations", "migrate", "restore", "showmigrations", "sqlmigrate"}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "classroom.settings"
    for stream in (sys.stdout, sys.stderr):
        # A redirected stream has the system's encoding, which may lack a letter of a pupil's name.
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        print(version("dedo"))
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in HELP):
        arguments = ["serve", *arguments]
    if arguments[0] not in WITHOUT_DATA and HELP.isdisjoint(arguments):
        folder = data_folder.location()
        prepare(folder)
        if arguments[0] not in WITHOUT_MIGRATING:
            migrate(folder)
    execute_from_command_line(["dedo", *arguments])


def prepare(folder: Path) -> None:
    try:
        data_folder.prepare(folder)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", error)
        sys.exit(
            f"Dédo ne peut pas écrire dans le dossier de données {folder} ({cause}). "
            "Choisissez-en un autre avec DEDO_DATA."
        )


def migrate(folder: Path) -> None:
    """A copy is kept first, by `installation.backups.copies.before_migrating`."""
    django.setup()
    from classroom.installation.upkeep import keep_up  # noqa: PLC0415 (it imports models)

    try:
        with data_folder.locked(folder):
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                call_command("migrate", verbosity=0, interactive=False)
            keep_up()
    except DatabaseError as error:
        cause = " ".join(str(error).split())
        sys.exit(f"Dédo ne peut pas ouvrir sa base de données {connection.settings_dict['NAME']} ({cause}).")
