"""A game as it is played at a table: moves, the questions that they raise, and what each seat sees."""
