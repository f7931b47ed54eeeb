"""The domino games, one to a file. Files that start with an underscore hold what they share."""
