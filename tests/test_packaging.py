"""Installed outside the checkout, Dédo serves its pages and its static files, and a game can be played."""

import site
import subprocess
import sys
import venv
from pathlib import Path
from random import Random

import pytest

from tests.project_copy import copy_project
from tests.serving import Server
from tests.sockets import is_over, play_until, seat_table


def run(*command, cwd):
    done = subprocess.run([*map(str, command)], cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree as one commit, so that the test needs no history and sees what is not yet committed."""
    copy = tmp_path_factory.mktemp("source") / "dedo"
    copy_project(copy, without=("tests", "docs"))
    run("git", "init", "-q", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=Dédo", "-c", "user.email=dedo@example.org", "commit", "-qm", "Dédo", cwd=copy)
    return copy


def install(source, folder):
    """A new environment that borrows this one's dependencies, but not its link to the checkout."""
    venv.create(folder / "venv")
    (packages,) = (folder / "venv").glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    python = folder / "venv/bin/python"
    run(
        python,
        "-m",
        "pip",
        "install",
        "-q",
        "--no-deps",
        "--no-build-isolation",
        "--ignore-installed",
        source,
        cwd=folder,
    )
    assert (packages / "classroom/static").is_dir()
    return python.with_name("dedo")


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_copy_serves_its_files_and_plays_a_game(repository, tmp_path, way):
    source = f"git+{repository.as_uri()}"
    if way == "wheel":
        run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, cwd=repository)
        (source,) = Path(tmp_path).glob("*.whl")
    # Both ways build the same wheel, so one first start shows that it has the migrations.
    with Server(tmp_path, dedo=[install(source, tmp_path)], first_start=way == "wheel") as server:
        files = ["tablet/main.js", "voice/clips.json", "pictures/fox.svg", "fonts/Andika-Bold.woff2"]
        for path in (server.first_run_path, "/healthz", *(f"/static/{file}" for file in files)):
            assert server.get(path).status == 200
        assert b"Join a session" in server.get("/join/", {"Cookie": "dedo_language=en"}).body
        (tablet,) = seat_table(server, "gain-du-roi", 1)
        assert play_until([tablet], Random(0), is_over).view["winners"]
        tablet.close()
