"""What a new game adds to the project besides its own file."""
