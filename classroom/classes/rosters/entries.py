"""What reading a class list gives: one entry for each pupil, or a refusal."""

import re
from dataclasses import dataclass

from django.utils.translation import gettext as _

from classroom.classes.grades import GRADES
from classroom.classes.models import MAX_NAME_LENGTH
from classroom.classes.spelling import initial_of, tidy_first_name

# What « Léa » becomes once a program has saved it under the wrong encoding.
BROKEN_ACCENT = re.compile(r"\ufffd|Ã[©¨«¯§´®ª¢‰ˆ‹]|[a-z][Ž‚]|^\w[Ž‚][a-z]|\w\?\w")


class RosterRefusal(Exception):
    """Its message, for the teacher, names the cause and the way out."""


@dataclass(frozen=True)
class RosterRow:
    line: int
    cells: tuple[str, ...]

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class RosterEntry:
    first_name: str
    initial: str = ""
    section: str = ""
    """From TPS to CM2, or empty if the list does not say."""
    class_name: str = ""

    @property
    def is_past_nursery(self) -> bool:
        return self.section not in ("", *GRADES)


def entry_at(line: int, first_name: str, surname: str, section: str, class_name: str = "") -> RosterEntry:
    name = tidy_first_name(first_name)
    detail = {"line": line, "name": name[:MAX_NAME_LENGTH], "most": MAX_NAME_LENGTH}
    if BROKEN_ACCENT.search(f"{first_name} {surname[:2]}"):
        raise RosterRefusal(
            _(
                "Ligne %(line)d : les accents sont abîmés (« %(name)s »). "
                "Corrigez-les, ou enregistrez la liste d’origine au format xlsx."
            )
            % detail
        )
    if len(name) > MAX_NAME_LENGTH:
        raise RosterRefusal(
            _("Ligne %(line)d : « %(name)s… » est trop long pour un prénom (%(most)d caractères au plus).")
            % detail
        )
    return RosterEntry(name, initial_of(surname), section, class_name[:80])
