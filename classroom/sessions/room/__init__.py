"""The room: all that is known of one session and its tables, and the one way to change it."""
