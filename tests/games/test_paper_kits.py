"""What each version needs on paper."""

from random import Random

import msgspec
import pytest

from games.catalogue import all_games, game_named
from games.counting.skills import SKILLS
from games.dice._figures import is_straight, shape
from games.dice._turns import DiceGame, DiceState
from games.dice.poker import KINDS, STRAIGHT
from games.engine.game import About
from games.engine.moves import Roll
from games.engine.options import Count, Option
from games.paper.coaching import COACHING
from games.paper.kit import kit_of
from games.paper.materials import (
    BlankBoard,
    DieNet,
    NumberLine,
    Pawns,
    Pot,
    RoundCounter,
    ScoreSheet,
    Tiles,
    Tokens,
)
from games.playtest import presets_of, states_of_a_game
from games.widgets.piles import Pile, Piles
from games.widgets.track import Track

every_game = pytest.mark.parametrize("rules", all_games().values(), ids=all_games())


def kit(slug, preset="classic", players=3, **changes):
    rules = game_named(slug)
    return kit_of(rules(players, {**rules.preset(preset, players), **changes}))


@every_game
def test_a_table_has_all_that_a_game_takes(rules):
    rng = Random(1)
    for preset in presets_of(rules):
        players = rng.randint(rules.smallest_table(), rules.seats[-1])
        options = rules.preset(preset, players)
        game = rules(players, options)
        whole = kit_of(game)
        gathered = whole.materials
        for state in (game.start(), *states_of_a_game(game, rng)):
            for roll in (offer for offer in game.moves(state) if isinstance(offer, Roll)):
                assert (roll.dice <= gathered.dice, roll.faces) == (True, gathered.faces)
            assert game.scored_in != "tokens" or sum(state.scores) + sum(state.pots) <= gathered.tokens
        assert gathered.tiles == (game.tile_set() if hasattr(game, "tile_set") else ())
        assert gathered.in_words()
        assert whole.cut_outs
        assert len(whole.home) >= 2
        assert msgspec.json.encode(whole)


@every_game
def test_its_difficulty_names_its_own_options_and_their_values(rules):
    for name, values in rules.difficulty.items():
        assert [rules.options()[name].expected(value) for value in values] == [None] * len(values)


@pytest.mark.parametrize(("players", "pair", "faces"), [(2, False, 3), (4, False, 6), (7, True, 6)])
def test_the_kings_tokens_last_99_games_in_100_with_few_to_spare(players, pair, faces):
    rng, dice = Random(0), players * 4 * (1 + pair)
    taken = sorted(sum(rng.randint(1, faces) for _die in range(dice)) for _game in range(2000))
    tokens = kit("gain-du-roi", players=players, rounds=4, pair=pair, faces=faces).materials.tokens
    assert 0 <= tokens - taken[1980] <= 12


def test_every_skill_has_its_coaching():
    assert COACHING.keys() == SKILLS.keys()


def test_a_race_has_its_own_track_a_pawn_each_and_the_net_of_its_die():
    assert kit("puce", "MS", target=14).cut_outs == (
        BlankBoard(Track(14, (0, 0, 0), 0), 1, personal=False),
        DieNet((1, 2, 3, 1, 2, 3), 1),
        Pawns(3, 1),
    )
    assert kit("saut-de-la-mort").cut_outs[0].widget.length == 50
    assert kit("grande-course", players=2).materials.pawns_each == 3


def test_sheets_tiles_and_tokens_follow_the_options_and_the_players():
    assert kit("yams", rows=["5", "6", "full"], bonus_from=40).cut_outs == (
        ScoreSheet(("Les 5", "Les 6", "full", "Prime", "Total"), 3, ((5,), (6,), (3, 3, 3, 2, 2))),
    )
    chests, *others = kit("gain-du-roi", players=5, rounds=7).cut_outs
    assert (chests.copies, others) == (5, [RoundCounter(7, "après chaque tour de table"), Tokens(150)])
    assert kit("grand-coeur", "PS").cut_outs[0].copies == 6
    (tiles,) = kit("dominos-classiques", highest=3, hand=2).cut_outs
    assert tiles == Tiles(tuple((low, high) for low in range(4) for high in range(low, 4)))


def test_paper_gets_what_a_tablet_shows_or_does_by_itself():
    assert [Pot() in kit(slug).cut_outs for slug in ("poker", "justice", "quinze")] == [True, True, False]
    assert NumberLine(12) in kit("quinze", target=12).cut_outs
    assert {place for _seat, place in kit("marathon", target=10).cut_outs[0].widget.stars} == {5, 8}
    assert kit("zanzi").cut_outs[0].lines[:2] == (((1,), "100"), ((2,), "20"))
    assert [type(each) for each in kit("zanzi", "GS").cut_outs] == [ScoreSheet]


def test_the_chart_of_poker_hands_is_in_the_order_of_the_rules():
    lines = kit("poker").cut_outs[0].lines
    hands = [tuple(face for face in faces if face) for faces, _name in lines]
    kinds = [STRAIGHT if is_straight(hand) else shape(hand) for hand in hands]
    assert [*kinds, ()] == list(reversed(KINDS))


def test_stakes_are_those_of_the_version():
    booklet = {"cage", "jackpot", "jeu-du-sept", "onze", "poker", "quinze", "sultan"}
    others = {"gain-du-roi", "justice", "un-malefique", "dominos-normands", "yams"}
    assert {slug for slug in booklet | others if game_named(slug)(3, {}).has_stakes()} == booklet
    assert kit("un-malefique", "MS").stakes
    assert kit("dominos-normands", "GS").stakes


def test_a_game_that_declares_nothing_for_paper_has_a_kit():
    class Plain(DiceGame[DiceState]):
        about = About("Le tas", "", "", ("On prend des jetons.",))
        skills, presets, state_type, scored_in, dice = (
            ("give",),
            {"GS": {"target": 10}},
            DiceState,
            "tokens",
            2,
        )
        faces, target = Option(4), Count(30, "But")

        def rolled(self, go, seat, faces):
            go.gain(seat, sum(faces))
            go.finish([seat]) if go.state.scores[seat] >= self.target else self.end_turn(go)

        def widget(self, state, seat):
            return Piles(tuple(Pile(tokens, owner) for owner, tokens in enumerate(state.scores)))

    whole = kit_of(Plain(3, {"target": 10}))
    assert whole.rulebook.rules[-1] == "On prend des jetons."
    assert whole.materials.tokens >= 3 * 9 + 8
    assert whole.cut_outs[1] == DieNet((1, 2, 3, 4, 0, 0), 2)
    assert not whole.stakes
