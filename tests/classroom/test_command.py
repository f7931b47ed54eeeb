"""What `dedo` says of itself."""

import re
import sys

from tests.serving import ROOT, Server

OURS = {
    *("backup", "demo", "export_answers", "export_records", "import_roster", "levels", "playtest"),
    *("replay", "reset_password", "restore", "serve"),
}


def test_help_gives_a_line_to_each_of_our_commands_and_writes_nothing(tmp_path):
    dedo = Server(tmp_path, (sys.executable, "-m", "classroom"), PYTHONPATH=str(ROOT))
    listed = re.findall(r"(?m)^  (\w+) +[A-Z].*\.$", text := dedo.run("--help").stdout)
    assert set(listed) >= OURS
    assert "flush" not in text
    assert not dedo.data.exists()


def test_manage_py_lists_djangos_commands_too(tmp_path):
    manage = Server(tmp_path, (sys.executable, ROOT / "manage.py"))
    assert set(manage.run("--help").stdout.split()) >= {"flush", *OURS}
