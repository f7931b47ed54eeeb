"""From a sentence to its clip."""
