"""Short activities that an adult leads with dice, dominoes, tokens and fingers, and that are not games."""
