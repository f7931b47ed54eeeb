"""What the reader guesses, it says; and what it cannot read, it refuses."""

import tracemalloc
import zipfile
from io import BytesIO

import pytest

from classroom.classes.rosters.entries import RosterRefusal
from classroom.classes.rosters.reader import read_file, read_text
from tests.classroom.classes.rosters.lists import brief, cells, workbook, zipped


def doubts(text):
    return {entry.first_name: entry.doubt for entry in read_text(text) if entry.doubt}


@pytest.mark.parametrize("heading", ["", "Élèves\n"])
def test_among_lone_first_names_two_words_are_one_first_name(heading):
    text = heading + "Léa M.\nEl Hadj\nNoé\nMarie Claire\nInès DURAND\nAnna Lou\nZoé\nMalo"
    assert brief(read_text(text)) == "Léa/M, El Hadj, Noé, Marie Claire, Inès/D, Anna Lou, Zoé, Malo"
    assert doubts(text) == {"El Hadj": "whole", "Marie Claire": "whole"}


def test_among_full_names_two_words_are_cut_and_marked():
    text = "Léa Martin\nNoé Durand\nZoé"
    assert brief(read_text(text)) == "Léa/M, Noé/D, Zoé"
    assert doubts(text) == {"Léa": "cut", "Noé": "cut"}


@pytest.mark.parametrize(
    "text", ["Djibril\nLéa", "Léa, Noé et Inès", "MARTIN;Léa\nDIOP;Djibril", "Nom;Prénom\nDiop;El Hadj"]
)
def test_a_plain_list_leaves_no_doubt(text):
    assert doubts(text) == {}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Léa\tDjibril\nNoé\tOumou", {"Léa": "columns", "Noé": "columns"}),
        ("Léa\tNoé\nZoé\tOumou", {"Oumou": "alone"}),
        ("Vorname\nLéa\nNoé", {"Vorname": "heading"}),
        ("Etunimi;Sukunimi\nLéa;MARTIN\nNoé;DURAND", {"Etunimi": "heading"}),
    ],
)
def test_guessed_columns_and_possible_headings_are_marked(text, expected):
    assert doubts(text) == expected


def test_two_letters_and_a_dot_are_an_initial():
    assert brief(read_text("Léa Mo.\nLéa Ma.\nNoé")) == "Léa/Mo, Léa/Ma, Noé"


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
@pytest.mark.parametrize(
    "name", ["Gaëlle", "Zoë", "Zoé", "Léa", "Inès", "Anaïs", "Émile", "François", "Benoît", "Côme"]
)
def test_accents_of_an_old_encoding_are_refused(name, encoding):
    with pytest.raises(RosterRefusal, match="accents sont abîmés"):
        read_file(f"Adam\n{name}\n".encode(encoding))


def test_unusual_letters_are_not_taken_for_broken_accents():
    names = ["N‘Golo", "Šimon", "Željko", "Œdipe", "Dušan", "M’Barka"]
    assert [entry.first_name for entry in read_file("\n".join(names).encode("cp1252"))] == names


def test_a_number_in_a_workbook_reads_as_it_is_shown():
    with zipfile.ZipFile(BytesIO(workbook({"Liste": cells("Prénom;Classe\nLéa;1")}))) as book:
        text, number = b't="inlineStr"><is><t>1</t></is>', b"><v>1</v>"
        members = {name: book.read(name).replace(text, number) for name in book.namelist()}
    assert brief(read_file(zipped(members))) == "Léa///1"


@pytest.mark.parametrize("end", ["\n", "\r", "\u2028"])
def test_millions_of_line_ends_are_refused_before_they_are_cut(end):
    text = end * 5_000_000
    tracemalloc.start()
    try:
        with pytest.raises(RosterRefusal, match="lignes"):
            read_text(text)
        assert tracemalloc.get_traced_memory()[1] < len(text)
    finally:
        tracemalloc.stop()
