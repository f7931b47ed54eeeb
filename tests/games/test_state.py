"""Pots, which a game uses without laying them out."""

from games.engine.facts import Collected, Paid
from games.engine.state import Play, State


def test_a_pot_appears_with_its_first_tokens():
    go = Play(State(scores=(5, 1)))
    go.put(0, 2)
    go.put(1, 3, pot=2)
    assert (go.state.scores, go.state.pots) == ((3, 0), (2, 0, 1))
    assert [each.fact for each in go.effects] == [Paid(0, 2, 5), Paid(1, 1, 1)]
    assert [each.before.in_pot() for each in go.effects] == [0, 2]


def test_putting_into_one_pot_leaves_the_others():
    go = Play(State(scores=(5,), pots=(1, 2, 3)))
    go.put(0, 4)
    assert go.state.pots == (5, 2, 3)


def test_a_pot_that_was_never_filled_gives_nothing():
    go = Play(State(scores=(0,), pots=(4,)))
    go.collect(0, 1)
    go.collect(0, 0, 1)
    assert (go.state.scores, go.state.pots) == ((4,), (0,))
    assert [each.fact for each in go.effects] == [Collected(0, 4)]
