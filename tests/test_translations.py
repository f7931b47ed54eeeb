"""The committed catalogues against the source. When one of these fails, run scripts/translate."""

import ast
import gettext
import re
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
from django.utils import formats, translation

ROOT = Path(__file__).parent.parent
PLACEHOLDER = re.compile(r"%\(\w+\)\w|\{\w+\}|</?\w+>")


def catalogue(root, language):
    """Keyed by message, or by message and plural form. The compiler leaves out what is untranslated."""
    entries = gettext.translation("django", root / "classroom/locale", [language])._catalog
    return {key: text for key, text in entries.items() if key}


@pytest.fixture(scope="module")
def rebuilt(tmp_path_factory):
    """A copy of the project, after scripts/translate. Its French catalogue lists every message."""
    root = tmp_path_factory.mktemp("translated")
    for folder in ("classroom", "games", "scripts", "templates"):
        shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("__pycache__", "*.mo"))
    (root / ".venv").symlink_to(sys.prefix)
    subprocess.run([root / "scripts/translate"], check=True)
    return root


def test_every_message_has_an_english_translation(rebuilt):
    assert catalogue(rebuilt, "fr").keys() - catalogue(rebuilt, "en").keys() == set()


def test_no_message_is_inside_an_f_string_where_xgettext_would_miss_it():
    hidden = [
        f"{path}:{call.lineno}"
        for folder in ("classroom", "games")
        for path in (ROOT / folder).rglob("*.py")
        for string in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(string, ast.JoinedStr)
        for call in ast.walk(string)
        if isinstance(call, ast.Call) and re.fullmatch(r"_|\w*gettext\w*", ast.unparse(call.func))
    ]
    assert hidden == []


def test_a_translation_keeps_the_placeholders_and_tags_of_its_message(rebuilt):
    french = catalogue(rebuilt, "fr")
    for key, english in catalogue(rebuilt, "en").items():
        assert sorted(PLACEHOLDER.findall(english)) == sorted(PLACEHOLDER.findall(french[key])), english


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_compiled_catalogue_is_up_to_date(rebuilt, language):
    assert catalogue(ROOT, language) == catalogue(rebuilt, language)


@pytest.mark.parametrize(
    ("language", "expected"),
    [("fr", ["0 élève", "1 élève", "2 élèves"]), ("en", ["0 pupils", "1 pupil", "2 pupils"])],
)
def test_zero_is_singular_in_french_and_plural_in_english(language, expected):
    with translation.override(language):
        said = [
            translation.ngettext("%(count)s élève", "%(count)s élèves", n) % {"count": n} for n in range(3)
        ]
    assert said == expected


def test_english_dates_put_the_day_first():
    day = date(2026, 3, 4)
    with translation.override("en"):
        assert formats.date_format(day) == "4 March 2026"
        assert formats.date_format(day, "SHORT_DATE_FORMAT") == "04/03/2026"
