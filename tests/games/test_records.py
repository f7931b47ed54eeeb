"""Game records, and `dedo replay`."""

import json
from io import StringIO
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from django.core.management import CommandError, call_command

from games.catalogue import all_games
from games.engine.options import Count, MaybeCount
from games.playtest import states_of_a_game
from games.records import replay

RECORDS = Path(__file__).parent / "records"
GAME = {
    "game": "gain-du-roi",
    "players": 2,
    "options": {"first": 1, "rounds": 1},
    "moves": ["1 roll 4", "0 roll 6"],
}
RESULT = {"over": True, "scores": [6, 4], "winners": [0]}


def verdict(**changes):
    return replay(json.dumps(GAME | changes))


def replayed(path):
    printed = StringIO()
    call_command("replay", path, stdout=printed)
    return [json.loads(line) for line in printed.getvalue().splitlines()]


def without_wording(result):
    return {key: key == "error" or value for key, value in result.items() if key != "reason"}


@pytest.mark.parametrize("slug", all_games())
def test_every_record_replays_to_its_result(slug):
    path = RECORDS / f"{slug}.jsonl"
    expected = [json.loads(line)["result"] for line in path.read_text(encoding="utf-8").splitlines()]
    assert expected
    assert [*map(without_wording, replayed(path))] == [*map(without_wording, expected)]


def test_the_bell_leaves_scores_as_they_are_and_ends_the_game():
    assert verdict(moves=["1 roll 4", "- bell"]) == {"over": True, "scores": [0, 4], "winners": [1]}
    assert verdict(moves=["- bell", "1 roll 4"])["illegal"] == 1


@pytest.mark.parametrize(
    "move", ["0 roll 4", "1 roll 7", "1 roll", "1 roll 4 4", "1 bell", "", "roll", 4, None]
)
def test_a_move_that_is_forbidden_or_unreadable_is_named_by_its_index(move):
    assert verdict(moves=[move])["illegal"] == 0


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"game": "belote"}, "belote"),
        ({"players": 9}, "de 2 à 8 joueurs"),
        ({"players": True}, "players"),
        ({"options": {"rounds": 0}}, "rounds"),
        ({"options": {"rounds": "3"}}, "rounds"),
        ({"options": {"rounds": True}}, "rounds"),
        ({"options": {"faces": 4}}, "faces"),
        ({"options": {"first": 2}}, "first"),
        ({"options": {"colour": 1}}, "colour"),
        ({"game": "dominos-classiques", "options": {"highest": 3}}, "ne suffisent pas"),
        ({"moves": "1 roll 4"}, "moves"),
    ],
)
def test_an_invalid_record_gets_an_error_that_names_the_cause(changes, cause):
    assert cause in verdict(**changes)["error"]


@pytest.mark.parametrize("slug", all_games())
def test_a_count_at_its_largest_is_played_unless_it_cannot_be_dealt(slug):
    rules, rng = all_games()[slug], Random(slug)
    for name, option in rules.options().items():
        if isinstance(option, Count | MaybeCount) and name != "hand":
            players, options = rules.seats[-1], {name: option.most}
            states = islice(states_of_a_game(rules(players, options), rng), 30)
            assert all(len(state.scores) == players for state in states)


def test_a_count_may_be_far_beyond_what_a_class_would_play():
    assert verdict(game="cage", options={"tokens": 10**6}, moves=[])["scores"] == [10**6, 10**6]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_replay_goes_on_after_a_bad_line_however_the_file_was_saved(tmp_path, encoding, newline):
    path = tmp_path / "records.jsonl"
    path.write_bytes(newline.join([json.dumps(GAME), "{oups", "", json.dumps(GAME), ""]).encode(encoding))
    first, bad, last = replayed(path)
    assert (first, list(bad), last) == (RESULT, ["error"], RESULT)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"absent\.jsonl"):
        replayed(tmp_path / "absent.jsonl")


@pytest.mark.parametrize("slug", all_games())
def test_damaged_records_always_get_a_verdict(slug):
    rng = Random(slug)
    odd = [
        None,
        True,
        -1,
        0,
        1,
        2,
        7,
        10**30,
        1.5,
        "",
        "x",
        "²",
        "\ud800",
        [],
        ["1"],
        [[]],
        {},
        "0 roll ٣",
        "- deal 9-9",
    ]
    lines = (RECORDS / f"{slug}.jsonl").read_text(encoding="utf-8").splitlines()
    names = [*all_games()[slug].options(), "other"]
    for _ in range(120):
        record = json.loads(rng.choice(lines))
        record["moves"] = record["moves"][:40]
        match rng.randrange(4):
            case 0:
                record[rng.choice(["game", "players", "options", "moves"])] = rng.choice(odd)
            case 1:
                record["options"] = {**record.get("options", {}), rng.choice(names): rng.choice(odd)}
            case 2:
                record["moves"].insert(rng.randint(0, len(record["moves"])), rng.choice(odd))
            case 3:
                rng.shuffle(record["moves"])
        line = json.dumps(record)
        result = replay(line[: rng.randrange(len(line))] if rng.random() < 0.1 else line)
        assert set(result) in [{"error"}, {"illegal", "reason"}, {"over", "scores", "winners"}]
