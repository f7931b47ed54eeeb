"""With an https address, Dédo is safe behind the proxy that ends TLS."""

from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.serving import Server

HOST = "dedo.school.test"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("hosted"), DEDO_URL=f"https://{HOST}") as server:
        yield server


def answer(server, path, **headers):
    """With no redirection followed."""
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("GET", path, headers={"Host": HOST, **headers})
        return connection.getresponse()


def test_the_deployment_check_has_nothing_to_say(server):
    assert "no issues (0 silenced)" in server.run("check", "--deploy").stdout


def test_cookies_are_secure_and_browsers_are_told_to_keep_to_https(server):
    response = answer(server, server.first_run_path, **{"X-Forwarded-Proto": "https"})
    assert response.status == 200
    assert "; Secure" in response.headers["Set-Cookie"]
    assert "max-age=31536000" in response.headers["Strict-Transport-Security"]


def test_plain_http_leads_to_https_except_for_the_health_check(server):
    assert answer(server, "/join/").headers["Location"] == f"https://{HOST}/join/"
    assert answer(server, "/healthz").status == 200
