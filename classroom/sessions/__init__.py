"""Sessions of play: tables, seats, moves, answers and their websockets."""
