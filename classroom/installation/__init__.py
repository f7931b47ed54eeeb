"""What spans the other apps: serving, the first run, the demo, backups and erasure."""
