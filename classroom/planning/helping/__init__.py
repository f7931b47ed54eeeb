"""Helping one pupil: one target, three short sittings with objects, and a check."""
