"""What every game is made of: moves, states, facts, options and boards."""
