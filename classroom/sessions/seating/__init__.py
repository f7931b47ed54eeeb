"""Who plays where, and when: the queue of children, and the commands that seat and call them."""
