"""A table in play: what is known of it, what changes it, and how each change is stored and then shown."""
