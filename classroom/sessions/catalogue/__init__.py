"""The teacher's catalogue: finding a game, reading its rules, setting its options, and trying it."""
