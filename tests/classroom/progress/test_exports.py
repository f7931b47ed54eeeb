"""Answers and levels, for a spreadsheet and for `dedo levels`."""

import csv
from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse

from classroom.classes.enrolment import NewPupil, enrol
from classroom.installation.demo_history import add_history
from classroom.sessions.evidence.standings import standings_of
from tests.answering import answered, observed


@pytest.fixture
def download(owner_client, school_class):
    def rows(what):
        content = owner_client.get(reverse(f"progress:export_{what}", args=[school_class.pk])).content
        assert content.startswith(b"\xef\xbb\xbf")
        return list(csv.DictReader(StringIO(content.decode("utf-8-sig")), delimiter=";"))

    return rows


def printed(*arguments):
    output = StringIO()
    call_command(*arguments, stdout=output)
    return output.getvalue()


def test_the_answers_of_this_class_come_as_a_french_spreadsheet_reads_them(download, pupils, outsider):
    answered(pupils[0], "1", form="covered", seconds=2.5)
    answered(outsider.own_classes.create(name="Ailleurs").pupils.create(section="MS", picture="fox"), "1")
    (row,) = download("answers")
    assert (row["Élève"], row["Forme"], row["Secondes"], row["Réussi"]) == ("Léa", "dé caché", "2,5", "1")


def test_levels_say_whose_they_are(download, pupils):
    answered(pupils[0], "1" * 8)
    observed(pupils[1], "not-yet", note="Fatigué; à revoir")
    known = [row for row in download("levels") if row["Depuis le"]]
    assert [(row["Élève"], row["Niveau de réussite"], row["Selon"], row["Notes"]) for row in known] == [
        ("Léa", "Réussit souvent", "Dédo", ""),
        ("Noé", "Ne réussit pas encore", "l’enseignant", "Fatigué; à revoir"),
    ]


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-A1", "@SUM(A1)"])
def test_a_name_that_looks_like_a_formula_stays_text(download, school_class, name):
    answered(*enrol(school_class, [NewPupil(name)]), "1")
    assert download("answers")[0]["Élève"] == download("levels")[0]["Élève"] == f"'{name}"
    assert next(csv.DictReader(StringIO(printed("export_answers"))))["name"] == f"'{name}"


def test_the_exported_answers_give_the_levels_that_the_pages_show(school_class, pupils, tmp_path):
    add_history(school_class, 4)
    (tmp_path / "answers.csv").write_text(printed("export_answers"), encoding="utf-8")
    rows = csv.reader(printed("levels", tmp_path / "answers.csv").splitlines()[1:])
    shown = {
        (str(standing.pupil.pk), mark.skill, str(mark.band), mark.level)
        for standing in standings_of(pupils)
        for mark in standing.known()
    }
    assert {tuple(row) for row in rows if row[3] != "unknown"} == shown != set()
