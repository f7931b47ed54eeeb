"""The `dedo` command: make the data folder ready, then run a Django command, `serve` by default."""

import atexit
import gc
import os
import sqlite3
import sys
from importlib.metadata import version
from io import TextIOWrapper
from pathlib import Path

import django
from django.core.management import execute_from_command_line, get_commands, load_command_class
from django.db import DatabaseError

from classroom.backups.data_setup import expect_sound_data, migrate, prepare, unusable_message
from classroom.machine import data_folder

USAGE = "usage: dedo [--version] [COMMAND [OPTIONS]]\n\nWith no command, it runs `serve`."
HELP = {"-h", "--help"}
WITHOUT_DATA = {"check", "help", "levels", "makemessages", "replay"}
WITHOUT_MIGRATING = {"makemigrations", "migrate", "showmigrations", "sqlmigrate"}
# These are of use on a damaged database or a full disk, so they examine it themselves.
ON_THEIR_OWN = {"backup", "restore", "serve"}
# On a new database these would succeed, and hide that the shell lacks the server's variables.
ON_EXISTING_DATA = {"backup", "reset_password"}
# At Python's 700, the collector takes a sixth of a start, in which nearly nothing is garbage.
OBJECTS_BETWEEN_COLLECTIONS = 10_000


def main(*, djangos_help: bool = False) -> None:
    """Run the command line. Django's own commands run too, but only `manage.py` lists them."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    # Python would otherwise search all that is loaded for garbage, several times, just before it exits.
    atexit.register(gc.freeze)
    os.environ["DJANGO_SETTINGS_MODULE"] = "classroom.settings"
    for stream in (sys.stdout, sys.stderr):
        # A redirected stream has the system's encoding, which may lack a letter of a pupil's name.
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        print(version("dedo"))
        return
    if arguments in (["-h"], ["--help"], ["help"]) and not djangos_help:
        print(_help())
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in HELP):
        arguments = ["serve", *arguments]
    if arguments[0] not in WITHOUT_DATA and HELP.isdisjoint(arguments):
        try:
            _make_ready(arguments[0], data_folder.location())
        except (sqlite3.Error, DatabaseError) as error:
            sys.exit(unusable_message(error))
    execute_from_command_line(["dedo", *arguments])


def _help() -> str:
    """Return the usage, with a line for each of Dédo's own commands."""
    django.setup()
    ours = {name: app for name, app in get_commands().items() if app.split(".")[0] in {"classroom", "games"}}
    width = max(map(len, ours))
    lines = [f"  {name:{width}}  {load_command_class(ours[name], name).help}" for name in sorted(ours)]
    return "\n".join([USAGE, "", *lines, "", "`dedo COMMAND --help` gives a command's options."])


def _make_ready(command: str, folder: Path) -> None:
    """Create, examine and migrate the data, as far as this command needs."""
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
