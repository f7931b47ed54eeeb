"""Which real dice the teacher is told to hand out."""

import pytest

from games.catalogue import game_named
from games.table.real_dice import real_dice_advice

THROW_AGAIN = "Avec un dé ordinaire, on relance quand il fait plus de 3."


@pytest.mark.parametrize(
    ("slug", "preset", "advice"),
    [
        ("gain-du-roi", "PS", f"Prévoyez 1 dé de 1 à 3. {THROW_AGAIN}"),
        ("gain-du-roi", "MS", "Prévoyez 1 dé ordinaire."),
        ("onze", "MS", f"Prévoyez 2 dés de 1 à 3. {THROW_AGAIN}"),
        ("yams", "GS", "Prévoyez 5 dés ordinaires."),
        ("cochon", "GS", "Prévoyez 2 dés ordinaires."),
        ("dominos-classiques", "PS", ""),
    ],
)
def test_the_advice_names_the_largest_throw_of_that_version(slug, preset, advice):
    rules = game_named(slug)
    assert real_dice_advice(rules(2, rules.preset(preset, 2))) == advice
