"""What a double click does that needs no Windows. tests/windows has the rest."""

import logging
import socket
import sys
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from django.core.management import call_command
from django.utils import timezone

from classroom.machine import logs
from classroom.server import ports
from classroom.server.desktop import actions
from tests.answering import answered
from tests.seated import opened


def test_the_port_is_the_same_from_day_to_day_and_a_busy_day_does_not_change_it(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        first = ports.choose(tmp_path, taken)
    assert first != taken
    assert ports.choose(tmp_path, taken) == first
    with socket.create_server(("127.0.0.1", first)):
        assert ports.choose(tmp_path, taken) != first
    assert ports.choose(tmp_path, taken) == first


def test_a_port_that_is_taken_during_an_upgrade_is_not_used(data, monkeypatch):
    usual, served = ports.choose(data, 20_000), []
    with ExitStack() as other_program:
        serve = "classroom.server.management.commands.serve"
        upgrading = SimpleNamespace(
            open=lambda: other_program.enter_context(socket.create_server(("127.0.0.1", usual))),
            guarding=lambda application: application,
        )
        monkeypatch.setattr(f"{serve}.watch", upgrading)
        monkeypatch.setattr(f"{serve}.Command.copy_on_quitting", lambda _command: None)
        monkeypatch.setitem(sys.modules, "classroom.asgi", SimpleNamespace(application=None))
        monkeypatch.setattr(f"{serve}.web_server.run", lambda _app, _host, port, _ready: served.append(port))
        call_command("serve", "--port", "auto")
    assert served[0] > usual


def test_the_window_lets_the_owner_choose_a_new_password(transactional_db, owner, client, monkeypatch):
    pages = []
    monkeypatch.setattr("webbrowser.open", pages.append)
    actions.open_password_page()
    client.post(
        urlsplit(pages[0]).path, dict.fromkeys(("new_password1", "new_password2"), "six gros dominos")
    )
    owner.refresh_from_db()
    assert owner.check_password("six gros dominos")


def test_a_garbled_port_file_is_replaced(tmp_path):
    (tmp_path / ports.FILE).write_bytes(b"\xff\x00")
    assert ports.choose(tmp_path) == int((tmp_path / ports.FILE).read_text())


def test_the_journal_says_where_an_error_happened_and_names_nobody(tmp_path, monkeypatch):
    monkeypatch.setenv("DEDO_JOURNAL", str(tmp_path / "journal.txt"))
    logger, handler = logging.Logger("django.request"), logs.handler()  # noqa: LOG001
    logger.addHandler(handler)
    try:
        int("Inès")
    except ValueError:
        logger.exception("Internal Server Error: /tablet/%s/", "Adam")
    handler.close()
    written = (tmp_path / "journal.txt").read_text(encoding="utf-8")
    assert "ValueError" in written
    assert "test_desktop.py" in written
    assert not {"Inès", "Adam"} & set(written.replace("/", " ").replace("'", " ").split())


@pytest.mark.parametrize("use", ["session", "board", "noting"])
def test_windows_keeps_its_display_on_only_while_a_class_uses_dedo(
    transactional_db, school_class, pupils, clock, monkeypatch, use
):
    asked = []
    kernel = SimpleNamespace(SetThreadExecutionState=lambda flags: asked.append(flags.value))
    monkeypatch.setattr(actions.ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(actions, "sys", SimpleNamespace(platform="win32"))
    actions.stay_awake_if_in_use()
    if use == "session":
        opened(school_class, pupils[:2])
    elif use == "board":
        school_class.board_games.create(game="puce", preset="MS", changed_at=timezone.now())
    else:
        answered(pupils[0], "1", kind="observed")
        pupils[0].answers.update(time=timezone.now())
    actions.stay_awake_if_in_use()
    clock.advance(24 * 3600)
    actions.stay_awake_if_in_use()
    assert asked == [0x80000000, 0x80000003, 0x80000000]
