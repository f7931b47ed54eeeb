"""What spans the other apps: serving, the first run and the demo."""
