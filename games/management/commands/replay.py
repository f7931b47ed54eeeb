"""`dedo replay FILE`: one verdict for each game record in a file."""

import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import gettext as _

from games.records import replay


class Command(BaseCommand):
    help = "Replay a file of game records, and print one JSON line for each."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            data = file.read_bytes()
        except OSError as error:
            detail = {"file": file, "cause": error.strerror}
            raise CommandError(_("Impossible de lire %(file)s : %(cause)s.") % detail) from error
        for line in data.decode(json.detect_encoding(data), errors="replace").split("\n"):
            if line.strip():
                self.stdout.write(json.dumps(replay(line), ensure_ascii=False))
