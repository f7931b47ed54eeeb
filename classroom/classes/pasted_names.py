"""Reading the names that a teacher types or pastes. Of a surname, only the initial leaves this module."""

import re
import unicodedata
from collections.abc import Iterator

from classroom.classes.enrolment import NewPupil
from games.counting.skills import SECTIONS

# Letters, joined by hyphens or apostrophes, hold a name; numbering, bullets and dates have none.
LETTER = re.compile(r"[^\W\d_]")
NUMBERING = re.compile(r"^\s*(\d+[.)-]|[-–•*])\s*")
HEADINGS = {"prénom", "prénoms", "prenom", "nom", "noms", "élève", "élèves", "section", "niveau", "classe"}
# « Anna Lou » is one first name, « Léa Martin » is not. In doubt the second word is taken for a surname.
SECOND_FIRST_NAMES = {
    "ali", "amine", "anne", "baptiste", "charlotte", "lee", "lise", "lou", "louise", "luc", "lys", "mae",
    "marie", "may", "noël", "rose", "sophie", "zahra",
}  # fmt: skip
SECTION_BY_NAME = {str(section): section for section in SECTIONS}


def read_names(text: str) -> list[NewPupil]:
    """One pupil for each name, in order. Two children with one name stay two."""
    lines = [NUMBERING.sub("", line) for line in unicodedata.normalize("NFC", text).splitlines()]
    lines = [line for line in lines if line.strip()]
    entries = [entry for line in lines for entry in _children(line, alone=len(lines) == 1)]
    return [pupil for entry in entries if (pupil := _pupil(entry))]


def tidy_first_name(name: str) -> str:
    """As typed, unless it is all capitals or all lower case."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    return name.title() if name.isupper() or name.islower() else name


def initial_of(surname: str) -> str:
    letter = LETTER.search(unicodedata.normalize("NFC", surname))
    return letter[0].upper()[0] if letter else ""


def _children(line: str, *, alone: bool) -> list[str]:
    """Commas part children, except in « MARTIN, Léa ». In a list, semicolons part one child's columns."""
    children: list[str] = []
    for piece in re.split("[,;]" if alone else ",", line):
        if children and not _name_words(piece):
            children[-1] += f" {piece}"
        else:
            children.append(piece)
    capitals = [" ".join(_name_words(child)).isupper() for child in children]
    return [" ".join(children)] if sorted(capitals) == [False, True] else children


def _words(entry: str) -> Iterator[str]:
    for word in re.split(r"[\s;]+", entry):
        if LETTER.search(word):
            yield word.strip('()[]"«»:\ufeff\u200b')


def _name_words(entry: str) -> list[str]:
    return [word for word in _words(entry) if word.upper() not in SECTION_BY_NAME]


def _pupil(entry: str) -> NewPupil | None:
    words = _name_words(entry)
    if all(word.lower() in HEADINGS for word in words):
        return None
    sections = [SECTION_BY_NAME[word.upper()] for word in _words(entry) if word.upper() in SECTION_BY_NAME]
    first_name, surname = _split(words)
    return NewPupil(
        tidy_first_name(" ".join(first_name)),
        initial_of(" ".join(surname)),
        sections[-1] if sections else None,
    )


def _split(words: list[str]) -> tuple[list[str], list[str]]:
    """The words of the first name, and those of the surname."""
    capitals = [word for word in words if word.isupper()]
    if 0 < len(capitals) < len(words) and words[0].isupper():
        return [word for word in words if not word.isupper()], capitals
    if 0 < len(capitals) < len(words):
        cut = words.index(capitals[0])
    else:
        cut = 2 if len(words) > 1 and words[1].lower() in SECOND_FIRST_NAMES else 1
    return words[:cut], words[cut:]
