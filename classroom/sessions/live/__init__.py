"""The teacher's view of an open session, and her controls."""
