"""More browsers at once than the system, or the database, has room for."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.serving import PATIENCE, Server, dedo_after, wait_until

AS_ON_WINDOWS = """
import select, selectors

def limited(self, readers, writers, _others, timeout):
    if max(len(readers), len(writers)) > 512:
        raise ValueError("too many file descriptors in select()")
    return select.select(readers, writers, [], timeout)

selectors.SelectSelector._select = limited
selectors.DefaultSelector = selectors.SelectSelector
"""


def test_past_the_limit_of_select_comes_a_503_and_the_server_goes_on(tmp_path):
    with Server(tmp_path, dedo_after(AS_ON_WINDOWS)) as server:
        with ExitStack() as held:
            for _browser in range(600):
                held.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE))
            refusal = server.get("/healthz")
            assert (refusal.status, refusal.headers["Refresh"]) == (503, "5")
        wait_until(lambda: server.get("/healthz").status == 200)


def test_more_tablets_than_postgresql_has_connections_all_get_their_page(district):
    with ThreadPoolExecutor(150) as tablets:
        pages = tablets.map(district[0].get, [f"/tablet/unknown-{number}/" for number in range(150)])
        assert {page.status for page in pages} == {200}
