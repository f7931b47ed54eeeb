"""`scripts/test`, in a folder whose tools only say that they ran, and the marks that `--quick` relies on."""

import os
import shutil
import subprocess

import pytest

from tests.serving import ROOT

CHECKS = ["ruff check .", "ruff format --check .", "mypy", "lint-imports", "check_js"]
TOOLS = [f".venv/bin/{name}" for name in ("ruff", "mypy", "lint-imports", "python", "pytest")]
TOOLS += [f"scripts/{name}" for name in ("install", "check_js", "debian_packages")]


@pytest.fixture
def run(tmp_path):
    """`run(*arguments)` gives the script's status and each command that it ran. The tool `failing` fails."""
    for name in TOOLS:
        (tool := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        tool.write_text(f"""#!/bin/sh\n(IFS='|'; echo "{tool.name}|$*")\n[ "$FAILING" != {tool.name} ]\n""")
        tool.chmod(0o755)
    script = shutil.copy(ROOT / "scripts/test", tmp_path / "scripts")

    def ran(*arguments, failing=""):
        variables = os.environ | {"FAILING": failing}
        done = subprocess.run(
            [script, *arguments], env=variables, capture_output=True, text=True, check=False
        )
        return done.returncode, [line.rstrip("|").split("|") for line in done.stdout.splitlines()]

    return ran


@pytest.mark.parametrize("quick", [[], ["--quick"]])
def test_both_runs_make_every_check_and_only_the_quick_one_leaves_tests_out(run, quick):
    status, commands = run("-k", "puce or yams", *quick, "-x")
    assert status == 0
    assert [check for check in CHECKS if check.split() not in commands] == []
    [tests] = [command for command in commands if command[0] == "pytest"]
    assert tests[-3:] == ["-k", "puce or yams", "-x"]
    assert ("not (browser or server or long)" in tests) == bool(quick)


@pytest.mark.parametrize("tool", ["install", "check_js", "mypy", "pytest"])
def test_any_tool_that_fails_fails_the_run(run, tool):
    assert run("--quick", failing=tool)[0] == 1


def test_tests_are_marked_by_what_their_fixtures_start(request):
    for item in request.session.items:
        marks, fixtures = {mark.name for mark in item.iter_markers()}, set(item.fixturenames)
        assert "browser" in marks or not fixtures & {"chromium", "devices"}, item.nodeid
        assert "server" in marks or not fixtures & {"server", "laptop", "postgres", "upgraded"}, item.nodeid
    assert not {"browser", "server"} & {mark.name for mark in request.node.iter_markers()}
