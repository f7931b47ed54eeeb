"""`dedo import_roster FILE`: show the pupils of a class list, or add the new ones to a class."""

import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import transaction
from django.utils.translation import gettext as _

from classroom.classes.enrolment import ClassFull, enrol, lock, newcomer
from classroom.classes.models import SchoolClass
from classroom.classes.rosters.entries import RosterEntry, RosterRefusal
from classroom.classes.rosters.limits import MAX_FILE_BYTES
from classroom.classes.rosters.matching import already_enrolled
from classroom.classes.rosters.reader import class_names, read_file


class Command(BaseCommand):
    help = "Read a class list. Prints one JSON line for each pupil read (--dry-run) or added (--into)."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--dry-run", action="store_true", help="save nothing")
        parser.add_argument("--into", metavar="CLASS", help="the name or number of the class in Dédo")
        parser.add_argument("--only", metavar="NAME", help="the class to take from a file of several")

    def handle(
        self, *args: Any, file: Path, dry_run: bool, into: str | None, only: str | None, **options: Any
    ) -> None:
        try:
            with file.open("rb") as opened:
                entries = read_file(opened.read(MAX_FILE_BYTES + 1))
            if only is not None or not dry_run:
                entries = _of_one_class(entries, only)
            if not dry_run:
                entries = _add(entries, _class_named(into))
        except OSError as error:
            detail = {"file": file, "cause": error.strerror}
            raise CommandError(_("Impossible de lire %(file)s : %(cause)s.") % detail) from error
        except (RosterRefusal, ClassFull) as refusal:
            raise CommandError(refusal) from refusal
        for entry in entries:
            pupil = {"first_name": entry.first_name, "initial": entry.initial, "section": entry.section}
            self.stdout.write(json.dumps({**pupil, "class": entry.class_name}, ensure_ascii=False))
            if entry.doubt:
                self.stderr.write(f"{entry.first_name} — {entry.doubt_text}")


def _of_one_class(entries: list[RosterEntry], only: str | None) -> list[RosterEntry]:
    names = class_names(entries)
    if only is None and len(names) == 1:
        return entries
    if only not in names:
        listed = ", ".join(f'"{name}"' for name in names)
        raise RosterRefusal(
            _("Choisissez une classe du fichier avec --only : %(classes)s.") % {"classes": listed}
        )
    return [entry for entry in entries if entry.class_name == only]


def _class_named(name: str | None) -> SchoolClass:
    classes = SchoolClass.objects.filter(is_archived=False)
    found = [each for each in classes if name in (each.name, str(each.pk))]
    if len(found) != 1:
        listed = ", ".join(f"{each.pk} ({each.name})" for each in found or classes) or _("aucune")
        raise RosterRefusal(
            _("Ajoutez --dry-run, ou désignez une classe de Dédo avec --into. Classes : %(classes)s.")
            % {"classes": listed}
        )
    return found[0]


@transaction.atomic
def _add(entries: list[RosterEntry], school_class: SchoolClass) -> list[RosterEntry]:
    lock(school_class)
    known = already_enrolled(entries, list(school_class.pupils.all()))
    new = [
        entry for entry, pupil in zip(entries, known, strict=True) if not pupil and not entry.is_past_nursery
    ]
    enrol(school_class, [newcomer(entry) for entry in new])
    return new
