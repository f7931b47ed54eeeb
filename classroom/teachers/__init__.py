"""Teachers' accounts and their one-time links."""
