"""What is drawn in every version's kit, read from its SVG."""

from collections import Counter
from xml.etree import ElementTree

import pytest

from classroom.catalogue.printing.booklet import Booklet
from classroom.catalogue.printing.line_art import symbol
from classroom.catalogue.printing.pieces import CAPTION, PAWN, TOKEN
from games.catalogue import all_games, game_named
from games.engine.options import Count, MaybeCount, Switch
from games.playtest import presets_of
from games.version import LARGEST_IN_CLASS, Version
from tests.serving import ROOT

every_game = pytest.mark.parametrize("rules", all_games().values(), ids=all_games())


def booklet(slug, preset="classic", players=2, **changes):
    return Booklet(Version(game_named(slug), preset, changes), players)


def marks(whole, part, tag, kind):
    portions = (each for leaf in whole.leaves for each in leaf.portions if each.piece.part == part)
    drawn = (mark for each in portions for mark in ElementTree.fromstring(each.drawing.svg).iter(tag))
    return [mark for mark in drawn if mark.get("class") == kind]


def hints(whole):
    return " ".join(each.piece.hint for leaf in whole.leaves for each in leaf.portions)


def numbers(whole):
    return [int(text.text) for text in marks(whole, "board", "text", "number")]


def assert_it_fits(whole):
    assert whole.tablets_board is None
    assert whole.page_count <= 12
    for leaf in whole.leaves:
        width, height = (270, 184) if leaf.wide else (184, 270)
        assert sum(CAPTION + each.drawing.height for each in leaf.portions) <= height + 0.01
        for svg in (ElementTree.fromstring(each.drawing.svg) for each in leaf.portions):
            _left, _top, across, down = map(float, svg.get("viewBox").split())
            assert across <= width
            for box in svg.iter("rect"):
                x, y, wide, tall = (float(box.get(name)) for name in ("x", "y", "width", "height"))
                assert min(x, y) >= 0
                assert 0 < wide <= across - x + 0.02
                assert 0 < tall <= down - y + 0.02


@every_game
def test_every_preset_has_all_its_pieces_and_they_fit_their_pages(rules):
    for preset in presets_of(rules):
        for players in {rules.smallest_table(), rules.seats[-1]}:
            whole = booklet(rules.slug, preset, players)
            assert_it_fits(whole)
            assert whole.too_large == []
            needed = whole.kit.materials
            assert len(marks(whole, "tiles", "rect", "cut")) == len(needed.tiles)
            assert len(marks(whole, "pawns", "rect", "cut")) == needed.pawns_each * players
            drawn = len(marks(whole, "tokens", "rect", "cut"))
            assert drawn >= needed.tokens or "photocopiez cette page" in hints(whole)
            assert ("die" in whole.parts) == (0 < needed.faces < 6)


def extremes(option):
    if isinstance(option, Count | MaybeCount):
        return {option.least, min(option.most, LARGEST_IN_CLASS)}
    return {not option.default} if isinstance(option, Switch) else set()


@every_game
def test_the_least_and_the_most_of_every_option_fit_too(rules, monkeypatch):
    monkeypatch.setattr("games.rehearsal._GAMES", 1)
    for name, option in rules.options().items():
        for value in extremes(option):
            if tables := Version(rules, "classic", {name: value}).tables:
                assert_it_fits(booklet(rules.slug, players=tables[-1], **{name: value}))


@pytest.mark.parametrize("target", [1, 9, 10, 11, 21, 50, 51, 200])
def test_a_track_has_each_of_her_cells_once_and_room_for_a_pawn_on_it(target):
    whole = booklet("puce", target=target)
    assert_it_fits(whole)
    assert numbers(whole) == list(range(1, target + 1))
    assert min(float(cell.get("width")) for cell in marks(whole, "board", "rect", "line")) > PAWN


def test_boards_bear_the_numbers_of_their_version():
    assert numbers(booklet("martinetti", top=3)) == [1, 2, 3, 2, 1]
    assert numbers(booklet("martinetti")) == [*range(1, 13), *range(11, 0, -1)]
    assert numbers(booklet("grand-coeur", "PS", 3)) == [1, 2, 3] * 6
    assert numbers(booklet("douze-barre", players=3)) == [*range(2, 13)] * 3
    assert numbers(booklet("fermez-la-boite", "MS")) == [1, 2, 3, 4, 5]
    assert sorted(numbers(booklet("cage"))) == list(range(2, 13))
    places = marks(booklet("jackpot"), "board", "circle", "spot")
    assert [2 * float(place.get("r")) for place in places] == [TOKEN] * 40


def test_the_tiles_have_the_pips_of_the_set():
    whole = booklet("dominos-classiques", "PS")
    (portion,) = (each for leaf in whole.leaves for each in leaf.portions if each.piece.part == "tiles")
    tiles = ElementTree.fromstring(portion.drawing.svg).findall("g/g")
    halves = [Counter(float(pip.get("cy")) > 36 for pip in tile.iter("circle")) for tile in tiles]
    assert tuple((half[False], half[True]) for half in halves) == whole.kit.materials.tiles


def test_each_special_die_has_a_net_with_seven_tabs():
    whole = booklet("onze", "MS")
    assert len(marks(whole, "die", "path", "tab")) == 2 * 7
    assert len(marks(whole, "die", "circle", "solid")) == 2 * 2 * (1 + 2 + 3)


def test_hundreds_of_tokens_are_one_page_to_photocopy():
    assert "Il en faut 400, et en voici 70" in hints(booklet("cage", players=8))


def test_a_sheet_that_the_last_few_tokens_need_is_filled_with_spare_ones():
    assert [booklet("jackpot", "GS", players).page_count for players in (2, 8)] == [4, 5]
    tokens = Booklet(Version(game_named("gain-du-roi"), "MS", {"rounds": 6}), 6, ["tokens"])
    assert (len(tokens.leaves), len(marks(tokens, "tokens", "rect", "cut"))) == (3, 210)
    assert "Il en faut 150 en tout" in hints(tokens)


def test_every_drawing_is_printed_in_greys_alone():
    for folder in ("scenes", "icons", "pictures"):
        for file in (ROOT / "static" / folder).rglob("*.svg"):
            drawn = ElementTree.fromstring(
                symbol(file.relative_to(ROOT / "static").with_suffix("").as_posix())
            )
            paints = {each.get(name, "none") for each in drawn.iter() for name in ("fill", "stroke")}
            assert all(
                paint == "none" or paint[1:] == paint[1:3] * 3 or len({*paint}) == 2 for paint in paints
            )
