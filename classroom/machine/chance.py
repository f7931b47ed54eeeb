"""Where every table and every board game gets its dice, tiles and questions."""

from random import SystemRandom

chance = SystemRandom()
