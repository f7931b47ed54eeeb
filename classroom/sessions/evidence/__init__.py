"""What is known of pupils: their answers, what these add up to, and what a game is told of them."""
