"""The whole class at the teacher's own screen, with no tablet."""
