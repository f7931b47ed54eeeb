"""What carries websockets' work and notices: the database thread, topics, and Redis. It knows no table."""
