"""Who plays where and when: the queue, and the commands that seat children and call groups."""
