"""Which game to advise for a need, from what the games were measured to ask."""
