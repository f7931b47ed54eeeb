"""Where the teacher's browser is sent when Dédo starts, or is double-clicked again."""

from django.db import connections

from classroom import network
from classroom.installation.first_run import first_run_path
from classroom.installation.rescue.watching import watch


def first_page() -> str:
    """Until there is an account, it is a new link that makes one."""
    first_run = None if watch.trouble else first_run_path()
    connections.close_all()
    return network.own_address() + (first_run or "/")
