"""Parting the first name from the surname when both stand in one cell or on one line."""

import re
from collections.abc import Sequence

from classroom.classes.rosters.first_names import ends_a_first_name, is_common
from classroom.classes.rosters.sections import SECTION
from classroom.classes.spelling import LETTER

NUMBERING = re.compile(r"^\W*\d+\s*[.)°/-]+\s*|^[-–—•·*▪◦●☐]+\s*")
ASIDE = re.compile(r"(?:^|\s)[(\[][^()\[\]]*[)\]]|\bnée?(?:\(e\))? le\b.*|\b\d+ ans\b|(?<!\S)[^\s@]+@\S+")
INITIAL = re.compile(r"[^\W\d_]\.?")
PARTICLES = {"al", "ben", "da", "de", "del", "des", "di", "dos", "du", "el", "la", "le", "van", "von"}


def name_words(text: str) -> list[str]:
    """Without numbering, section, dates or remarks in brackets."""
    bare = SECTION.sub(" ", ASIDE.sub(" ", NUMBERING.sub("", text)))
    words = [word.strip('"«»“”:*') for word in re.split(r"[\s,;]+", bare)]
    return [word for word in words if LETTER.search(word) or re.match(r"=\w", word)]


def surnames_lead(names: Sequence[str], *, by_default: bool = False) -> bool:
    """Whether a list is written « Dupont Léa ». It keeps one order, so its common first names vote."""
    several = [words for words in map(name_words, names) if len(words) > 1]
    votes = sum(is_common(words[-1]) - is_common(words[0]) for words in several if not _is_double(words))
    return votes > 0 if votes else by_default


def shows_a_surname(first_name: str) -> bool:
    """Whether it is plainly more than a first name, as « Léa M. » and « Léa MARTIN » are."""
    first, *others = first_name.split() or [""]
    return any(INITIAL.fullmatch(word) or word.isupper() != first.isupper() for word in others)


def split_name(text: str, *, surname_first: bool) -> tuple[str, str]:
    """The first name and the surname, which may be empty."""
    words = name_words(text)
    capitals = [word for word in words if word.isupper() and not INITIAL.fullmatch(word)]
    others = [word for word in words if not word.isupper() and word.lower() not in PARTICLES]
    if capitals and others:
        surname = [word for word in words if word in capitals or word.lower() in PARTICLES]
        return " ".join(others), " ".join(surname)
    if len(words) > 1 and INITIAL.fullmatch(words[-1]):
        first_name, surname = words[:-1], words[-1:]
    elif len(words) > 1 and INITIAL.fullmatch(words[0]):
        first_name, surname = words[1:], words[:1]
    elif surname_first and not _is_double(words):
        double = len(words) > 2 and ends_a_first_name(words[-1]) and is_common(words[-2])
        cut = -2 if double else -1
        first_name, surname = words[cut:], words[:cut]
    else:
        cut = 2 if len(words) > 1 and ends_a_first_name(words[1]) else 1
        first_name, surname = words[:cut], words[cut:]
    return " ".join(first_name).rstrip("."), " ".join(surname)


def _is_double(words: list[str]) -> bool:
    return len(words) == 2 and is_common(words[0]) and ends_a_first_name(words[1])
