"""A game as children play it: its moves cut into steps, with questions, help and the robot. Still pure."""
