"""Encodings, workbooks, and files that are too large, damaged or no list at all."""

from random import Random

import pytest

from classroom.classes.models import MAX_NAME_LENGTH
from classroom.classes.rosters.entries import RosterRefusal
from classroom.classes.rosters.limits import MAX_FILE_BYTES, MAX_UNPACKED_BYTES
from classroom.classes.rosters.reader import read_file
from tests.classroom.classes.rosters.lists import SAMPLES, brief, cells, workbook, zipped


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("names", ["Léa", "Zoé, Noé", "Maëlys, Anaïs, François, Éden, Lætitia", "Tom"])
def test_accents_survive_each_encoding_even_in_a_short_file(encoding, names):
    assert brief(read_file(names.replace(", ", "\r\n").encode(encoding))) == names


def test_each_sheet_with_pupils_is_a_class():
    sheets = {
        "Notes": cells("Penser aux doudous"),
        "Lapins": cells("Prénom\nLéa"),
        "Loups": cells("Prénom\nNoé"),
        "Parents": cells("Nom responsable;Prénom responsable\nRoux;Claire"),
        "2019": cells("Prénom\nTom"),
    }
    assert brief(read_file(workbook(sheets, hidden=["2019"]))) == "Léa///Lapins, Noé///Loups"


def test_sheets_named_after_sections_are_one_class():
    assert brief(read_file(workbook({"PS": cells("Léa"), "Moyens": cells("Noé")}))) == "Léa//PS, Noé//MS"


def test_a_merged_section_applies_to_all_its_rows():
    sheet = cells("Section;Prénom\nPS;Léa\n;Noé\nGS;Tom")
    assert brief(read_file(workbook({"A": sheet}, merged=["A2:A3"]))) == "Léa//PS, Noé//PS, Tom//GS"


def test_a_fault_on_one_sheet_names_the_sheet_and_the_line():
    sheets = {"Lapins": cells("Prénom\nLéa"), "Loups": cells("\nNom;Prénom\nDurand;")}
    with pytest.raises(RosterRefusal, match=r"Loups.*Ligne 3"):
        read_file(workbook(sheets))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "aucun prénom"),
        (lambda: b"%PDF-1.7\nLea\n", "PDF"),
        (lambda: b"{\\rtf1 Lea}", "RTF"),
        (lambda: b'[{"prenom": "Lea"}]', "JSON"),
        (lambda: zipped({"word/document.xml": "Léa"}), "Word"),
        (lambda: bytes(range(256)), "ni un classeur"),
        (lambda: "Prénom\nLéa\nNoé".encode("mac_roman"), "accents"),
        (lambda: (SAMPLES / "class.xlsx").read_bytes()[:900], "abîmé"),
        (lambda: b"a" * (MAX_FILE_BYTES + 1), "dépasse 5 Mo"),
        (lambda: zipped({"xl/sharedStrings.xml": b" " * (MAX_UNPACKED_BYTES + 1)}), "décompressé"),
        (lambda: workbook({"A": {"A1": "Prénom", "XFD1048576": "Léa"}}), "démesuré"),
    ],
)
def test_a_file_that_is_no_readable_list_is_refused_with_its_cause(make, cause):
    with pytest.raises(RosterRefusal, match=cause):
        read_file(make())


PIECES = [
    b";",
    b",",
    b"\t",
    b'"',
    b"\n",
    b"\0",
    b"\xff",
    b":",
    b"(",
    b" ",
    b"MS",
    b"Nom",
    b"Prenom",
    b" et ",
    b".",
]


def damaged(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 8)):
        at = chance.randrange(len(data) + 1)
        data[at : at + chance.choice([0, 1, 5, 80])] = chance.choice([*PIECES, b"", chance.randbytes(2)])
    return bytes(data)


@pytest.mark.parametrize("sample", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_a_damaged_list_gives_valid_pupils_or_a_refusal(sample):
    chance = Random(sample.name)
    for _ in range(12 if sample.suffix in (".xlsx", ".ods") else 120):
        data = sample.read_bytes()
        try:
            entries = read_file(damaged(data[chance.choice([0, 0, data.find(b"\n") + 1]) :], chance))
        except RosterRefusal:
            continue
        assert entries
        for entry in entries:
            assert 0 < len(entry.first_name) <= MAX_NAME_LENGTH
            assert entry.first_name.isprintable()
            assert len(entry.initial) <= 1
