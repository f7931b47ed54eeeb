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
from classroom.installation import disk

HELP = {"-h", "--help"}
WITHOUT_DATA = {"check", "help", "levels", "makemessages", "replay"}
WITHOUT_MIGRATING = {"makemigrations", "migrate", "showmigrations", "sqlmigrate"}
# These are of use on a damaged database or a full disk, so they examine it themselves.
ON_THEIR_OWN = {"backup", "restore", "serve"}
# On a new database these would succeed, and hide that the shell lacks the server's variables.
ON_EXISTING_DATA = {"backup", "reset_password"}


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
        try:
            _make_ready(arguments[0], data_folder.location())
        except (sqlite3.Error, DatabaseError) as error:
            sys.exit(unusable(error))
    execute_from_command_line(["dedo", *arguments])


def _make_ready(command: str, folder: Path) -> None:
    if command not in ON_EXISTING_DATA:
        prepare(folder, even_if_full=command == "serve")
    if command in ON_THEIR_OWN:
        return
    django.setup()
    expect_sound_data(existing=command in ON_EXISTING_DATA)
    if command in ON_EXISTING_DATA:
        prepare(folder)
    if command not in WITHOUT_MIGRATING:
        migrate(folder)


def prepare(folder: Path, *, even_if_full: bool = False) -> None:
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
    from classroom.installation.rescue import diagnosis  # noqa: PLC0415 (it imports models)

    if trouble := diagnosis.examine("pages"):
        sys.exit(trouble.for_a_terminal())
    if existing and diagnosis.is_absent():
        sys.exit(
            f"Dédo n’a pas de données dans {connection.settings_dict['NAME']}. "
            "Si elles sont ailleurs, donnez à cette commande le DEDO_DATA et le DATABASE_URL du serveur."
        )


def migrate(folder: Path) -> None:
    """A copy is kept first, by `installation.backups.copies.before_migrating`."""
    django.setup()
    from classroom.installation.upkeep import keep_up  # noqa: PLC0415 (it imports models)

    with data_folder.locked(folder):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False)
        keep_up()


def unusable(error: Exception) -> str:
    name = connection.settings_dict["NAME"]
    return f"Dédo ne peut pas ouvrir sa base de données {name} ({disk.cause_of(error)})."
