"""What a whole class's play tells the teacher, and how fast her page shows it."""
