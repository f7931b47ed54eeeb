"""`dedo playtest`."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command


def playtest(game):
    printed = StringIO()
    call_command("playtest", "--json", "--game", game, stdout=printed)
    return {row["preset"]: row for row in json.loads(printed.getvalue())}


def test_a_game_of_known_length_is_timed_at_eight_seconds_a_move():
    rows = playtest("gain-du-roi")
    assert list(rows) == ["PS", "MS", "GS", "classic"]
    assert list(rows["classic"]) == [
        "game",
        "preset",
        "players",
        "median_minutes",
        "p95_minutes",
        "answers_per_child",
    ]
    # Four opening rolls, then five rounds of four.
    assert (rows["classic"]["players"], rows["classic"]["median_minutes"]) == (4, 24 * 8 / 60)
    assert rows["PS"]["answers_per_child"] >= 15


def test_an_unknown_game_is_named():
    with pytest.raises(CommandError, match="belote"):
        playtest("belote")
