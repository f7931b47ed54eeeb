"""The rows of each sheet of an xlsx, xls or ods file."""

import json
import subprocess
import sys
import zipfile
from io import BytesIO
from pathlib import Path

from django.utils.translation import gettext as _

from classroom.classes.rosters.delimited import row_at
from classroom.classes.rosters.entries import RosterRefusal, RosterRow
from classroom.classes.rosters.limits import MAX_COLUMNS, MAX_ROWS, check_rows, check_unpacked_size

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
READER = Path(__file__).with_name("workbook_process.py")
SECONDS = 20


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLD_OFFICE))


def sheets_of(data: bytes) -> dict[str, list[RosterRow]]:
    command = [sys.executable, "-P", str(READER), str(MAX_ROWS + 1), str(MAX_COLUMNS)]
    try:
        if data.startswith(ZIP):
            with zipfile.ZipFile(BytesIO(data)) as archive:
                check_unpacked_size(sum(member.file_size for member in archive.infolist()))
        done = subprocess.run(command, input=data, capture_output=True, timeout=SECONDS, check=True)
    except (zipfile.BadZipFile, NotImplementedError, ValueError, subprocess.SubprocessError) as error:
        raise RosterRefusal(
            _(
                "Dédo ne peut pas ouvrir ce fichier : il est abîmé, démesuré ou protégé par un mot de passe, "
                "ou ce n’est pas un classeur xlsx, xls ou ods. "
                "Ouvrez-le, copiez la liste et collez-la dans Dédo."
            )
        ) from error
    sheets = json.loads(done.stdout)
    check_rows(sum(map(len, sheets.values())))
    return {
        name: [row for line, cells in rows if (row := row_at(line, cells)).filled]
        for name, rows in sheets.items()
    }
