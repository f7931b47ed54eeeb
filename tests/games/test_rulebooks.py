"""The written rules are those of the very version that is played."""

import re
from itertools import islice
from random import Random

import pytest

from games.catalogue import all_games, game_named
from games.dice.puce import Puce
from games.engine.game import About
from games.engine.options import Choice, Count, MaybeCount, SetupError, Several, Starter, Switch
from games.playtest import moves_of_a_game, presets_of

WRITERS = {slug: rules for slug, rules in all_games().items() if rules._writes_its_rules}
every_game = pytest.mark.parametrize("rules", WRITERS.values(), ids=WRITERS)


def text_of(game):
    book = game.rulebook()
    return " ".join((*book.rules, *book.rulings))


def numbers_in(game):
    return {*map(int, re.findall(r"\d+", text_of(game)))}


def version(slug, preset="classic", players=3, **changes):
    rules = game_named(slug)
    return rules(players, {**rules.preset(preset, players), **changes})


def other_values(option, now):
    if isinstance(option, Switch):
        values = [True, False]
    elif isinstance(option, Starter):
        values = [None, 0, 1, "turns"]
    elif isinstance(option, Choice):
        values = [*option.choices]
    elif isinstance(option, Several):
        values = [
            tuple(each for each in option.choices if (each in now) != (each == one)) for one in option.choices
        ]
    else:
        values = [option.default, option.least, (now or option.least) + 1, (now or 0) - 1]
    return [value for value in values if value != now]


def changes_of(rules):
    """Each preset, beside itself with one option changed."""
    players = min(3, rules.seats[-1])
    for preset in presets_of(rules):
        usual = rules.preset(preset, players)
        for name, option in rules.options().items():
            for value in other_values(option, usual.get(name, option.default)):
                try:
                    yield name, value, rules(players, usual), rules(players, {**usual, name: value})
                except SetupError:
                    continue


def played(game):
    moves = islice(moves_of_a_game(game, Random(0)), 300)
    return [(move, game.scores(state), state.winners) for move, state in moves]


def test_the_first_games_all_write_their_rules():
    assert len(WRITERS) >= 34


@every_game
def test_changing_an_option_changes_the_text_unless_it_changes_nothing_in_that_version(rules):
    told = set()
    for name, value, usual, changed in changes_of(rules):
        if text_of(usual) != text_of(changed):
            told.add(name)
        else:
            assert played(usual) == played(changed), (name, value)
    assert told == set(rules.options())


@every_game
def test_a_number_that_she_sets_is_the_one_that_is_written(rules):
    for name, value, usual, changed in changes_of(rules):
        counts = isinstance(rules.options()[name], Count | MaybeCount)
        if counts and value and value > 1 and text_of(usual) != text_of(changed):
            assert value in numbers_in(changed), (name, text_of(changed))


@every_game
def test_every_version_is_in_whole_sentences_and_about_holds_the_classic_one(rules):
    for preset in presets_of(rules):
        for players in range(rules.smallest_table(), rules.seats[-1] + 1):
            game = rules(players, rules.preset(preset, players))
            book = game.rulebook()
            assert len(book.rules) >= 3
            for sentence in (*book.rules, *book.rulings):
                assert re.fullmatch(r"[A-ZÀ«][^%]*\.", sentence)
                assert not re.search(r"None| [:;?!»]", sentence)
            if hasattr(game, "hand_size"):
                assert f"À {players} joueurs, chacun reçoit {game.hand_size()} domino" in text_of(game)
                assert f"les {len(game.tile_set())} dominos" in text_of(game)
            else:
                assert ("un dé spécial" in text_of(game)) == (game.faces == 3)
                assert ("le plus grand commence" in text_of(game)) == bool(game.start().opening)
    (paragraph,) = rules.about.rules
    assert str(paragraph)
    assert " ".join(rules(rules.smallest_table(), {}).rulebook().rules).endswith(str(paragraph))


@pytest.mark.parametrize(
    ("slug", "numbers"),
    [
        ("puce", {1, 3, 10}),
        ("progression", {1, 2, 3}),
        ("vingt-et-unieme", {1, 3, 5}),
        ("martinetti", {1, 2, 3, 4, 5, 6}),
        ("onze", {1, 3, 5, 6, 15}),
        ("fermez-la-boite", {1, 3, 5}),
        ("cochon", {1, 2, 3, 9}),
        ("marathon", {1, 3, 4, 6}),
    ],
)
def test_a_younger_version_names_no_number_of_the_classic_one(slug, numbers):
    assert numbers_in(version(slug, "MS")) == numbers


def test_the_traps_that_are_named_are_those_of_the_board():
    for target in (10, 11, 30, 47):
        game = version("puce-a-chicanes", target=target)
        assert numbers_in(game) == {target, *game.blank_widget().traps}


def test_a_variant_that_has_only_its_about_is_told_by_it_and_may_quote_its_parent():
    class Variant(Puce):
        about = About("La variante", "", "", (*Puce.about.rules, "On joue debout."), ("Sans courir.",))

    book = Variant(2, {"first": 1}).rulebook()
    assert book.rules[0].startswith("Le joueur n° 2 commence")
    assert "la case 50" in book.rules[1]
    assert (book.rules[2:], book.rulings) == (("On joue debout.",), ("Sans courir.",))
