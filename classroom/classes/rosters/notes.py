"""Telling a title, a total or a footnote from a child’s name."""

import re

from classroom.classes.rosters.full_names import ASIDE
from classroom.classes.spelling import plain_words

NOTE_WORDS = {
    "annee", "atsem", "classe", "directeur", "directrice", "ecole", "edite", "effectif", "effectifs",
    "eleves", "enfants", "enseignant", "enseignante", "export", "exporte", "filles", "garcons", "groupe",
    "imprime", "liste", "madame", "maitresse", "maternelle", "mme", "monsieur", "nombre", "noms", "prenom",
    "prenoms", "rentree", "scolaire", "source", "total", "totaux",
}  # fmt: skip
NOTE_OPENING = re.compile(
    r"#|(?:les|mes|nos|mise? [àa] jour|fait le) |page \d|sep=|(?:note|nb|remarque)s? ?:", re.IGNORECASE
)
SCHOOL_YEAR = re.compile(r"\b20\d\d ?[-–/] ?20\d\d\b")


def is_note(text: str) -> bool:
    bare = ASIDE.sub(" ", text)
    return bool(NOTE_OPENING.match(text) or SCHOOL_YEAR.search(bare)) or not NOTE_WORDS.isdisjoint(
        plain_words(bare)
    )
