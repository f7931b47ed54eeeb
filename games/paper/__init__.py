"""What a version of a game needs to be played with no screen, as data. `kit.kit_of` gives all of it."""
