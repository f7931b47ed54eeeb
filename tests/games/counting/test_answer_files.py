"""`dedo levels`, on good files and bad."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command

HEADER = "pupil,time,skill,number,choices,correct"


@pytest.fixture
def levels(tmp_path):
    def run(*lines, encoding="utf-8", **flags):
        (tmp_path / "answers.csv").write_text("\n".join(lines), encoding)
        output = StringIO()
        call_command("levels", tmp_path / "answers.csv", stdout=output, **flags)
        return output.getvalue().splitlines()

    return run


def test_there_is_a_row_for_each_pupil_skill_and_band(levels):
    rows = ["Léa,2026-09-07T09:00,give,3,6,1"] * 8 + [
        "Léa,2026-09-07,give,5,1,0",
        "Noé,2026-09-07,add,31,4,1",
    ]
    assert levels(HEADER, *rows, encoding="utf-8-sig") == [
        "pupil,skill,up_to,level",
        "Léa,give,3,acquired",
        "Léa,give,6,unknown",
    ]


def test_there_is_a_reach_for_each_pupil_and_skill_empty_where_nothing_can_be_said(levels):
    rows = [f"Léa,2026-09-07T09:00,give,{number},8,{int(number <= 4)}" for number in (3, 4, 5, 6) * 4]
    assert levels(HEADER, *rows, "Noé,2026-09-07,add,31,4,1", reach=True) == [
        "pupil,skill,reach,low,high",
        "Léa,give,4,4,4",
        "Noé,add,,0,30",
    ]


def test_answers_are_taken_in_order_of_time_whatever_their_zone(levels):
    later, earlier = ["a,2026-09-07T09:00Z,give,3,6,1"] * 12, ["a,2026-09-07T10:00+02:00,give,3,6,0"] * 12
    assert levels(HEADER, *later, *earlier)[1] == "a,give,3,acquired"


@pytest.mark.parametrize(
    ("rest", "level"),
    [("covered,alone", "acquired"), ("visible,alone", "on-the-way"), (",helped", "unknown")],
)
def test_form_and_setting_are_read_where_the_file_has_them(levels, rest, level):
    assert (
        levels(f"{HEADER},form,setting", *[f"a,2026-09-07,give,3,6,1,{rest}"] * 9)[1] == f"a,give,3,{level}"
    )


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([], "Ligne 1 : il manque les colonnes pupil"),
        (["pupil,time,skill,number,correct"], "il manque les colonnes choices"),
        ([HEADER, "a,hier,give,3,6,1"], "Ligne 2 : « hier » n’est pas une date"),
        ([HEADER, "a,2026-09-07,sing,3,6,1"], "skill vaut « sing »"),
        ([HEADER, "a,2026-09-07,give,-3,6,1"], "« -3 » n’est pas un nombre entier"),
        ([HEADER, "a,2026-09-07,give,3,6,oui"], "correct vaut « oui »"),
        ([HEADER, "a,2026-09-07,give"], "Ligne 2"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_cause(levels, lines, cause):
    with pytest.raises(CommandError, match=cause):
        levels(*lines)


def test_a_file_that_cannot_be_read_is_named(levels, tmp_path):
    with pytest.raises(CommandError, match="UTF-8"):
        levels(HEADER, "Léa", encoding="cp1252")
    with pytest.raises(CommandError, match="Impossible de lire"):
        call_command("levels", tmp_path / "absent.csv")
