"""Dice that fall the same way at each run, in the tests' own process and in their real servers."""

from random import Random

from classroom.machine.chance import chance


def load_the_dice():
    """Start the same throws over, and return what draws them."""
    seeded = Random(0)
    # Every other draw goes through these two.
    chance.random, chance.getrandbits = seeded.random, seeded.getrandbits
    return seeded
