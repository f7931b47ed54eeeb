"""`dedo import_roster`."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.classroom.classes.rosters.lists import SAMPLES
from tests.serving import Server

EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def run(name, *options):
    printed = StringIO()
    call_command("import_roster", SAMPLES / name, *options, stdout=printed)
    return [json.loads(line) for line in printed.getvalue().splitlines()]


@pytest.mark.parametrize("name", [name for name, pupils in EXPECTED.items() if isinstance(pupils, list)])
def test_each_sample_gives_its_expected_pupils(name):
    assert run(name, "--dry-run") == EXPECTED[name]


@pytest.mark.parametrize(
    ("name", "cause"), [("onde-guardians.csv", "responsables"), ("absent.csv", "absent.csv")]
)
def test_a_refusal_names_its_cause_and_exits_1(name, cause):
    with pytest.raises(CommandError, match=cause) as refusal:
        run(name, "--dry-run")
    assert refusal.value.returncode == 1


def test_the_real_command_prints_utf_8_whatever_the_locale(tmp_path):
    dedo = Server(tmp_path, PYTHONIOENCODING="ascii").make_tables()
    done = dedo.run("import_roster", SAMPLES / "onde.csv", "--dry-run")
    assert [json.loads(line) for line in done.stdout.splitlines()] == EXPECTED["onde.csv"]


def test_importing_twice_duplicates_nobody(school_class):
    assert len(run("class.ods", "--into", "Les Hirondelles")) == 8
    assert run("excel-unicode.txt", "--into", str(school_class.pk)) == []
    assert run("first-names.txt", "--into", "Les Hirondelles") == []
    assert school_class.pupils.count() == 8


def test_a_file_of_several_classes_needs_a_choice(school_class):
    with pytest.raises(CommandError, match=r"--only.*GS Les Hirondelles"):
        run("onde.csv", "--into", "Les Hirondelles")
    run("onde.csv", "--into", "Les Hirondelles", "--only", "GS Les Hirondelles")
    assert [str(pupil) for pupil in school_class.pupils.all()] == ["Éden L.", "François S.", "Anna Lou T."]


def test_without_a_destination_the_classes_are_listed(school_class):
    with pytest.raises(CommandError, match=r"--into.*Les Hirondelles"):
        run("class.ods")
