"""`scripts/check_js`, in a copy of the project that has new scripts, some sound and some faulty."""

import re
import subprocess

import pytest

from tests.project_copy import copy_project
from tests.serving import ROOT

pytestmark = pytest.mark.long

SOUND = """\
import { clamp } from "./geometry.js";
import { html, seatColour, useState } from "./ui.js";

/** @param {{seat: number}} props */
export function Counter({ seat }) {
  const [count, setCount] = useState(0);
  const add = () => setCount(clamp(count + 1, 0, window.innerWidth));
  return html`<button style=${{ color: seatColour(seat) }} onClick=${add}>${count}</button>`;
}
"""
UNUSED_AND_UNTYPED = "function twice(count) {\n  return 2 * count;\n}\n"
MISUSED_HOOK = 'import { useState } from "./ui.js";\n\nuseState(0)[1]("un");\n'
SOURCE = {"static/tablet/new.js", "static/new/folder.mjs", "scripts/new.cjs"}
NOT_SOURCE = {"tests/browser/new.js", "benchmarks/new.cjs"}


@pytest.fixture(scope="module")
def check(tmp_path_factory):
    """Adds files, runs the script, and gives its status with the files that ESLint and tsc blame."""
    if not (ROOT / "node_modules").exists():
        subprocess.run([ROOT / "scripts/check_js"], check=False)

    def run(files):
        root = copy_project(tmp_path_factory.mktemp("js") / "dedo", without=("*.py", "*.mp3", "docs"))
        (root / "node_modules").mkdir()
        for package in (ROOT / "node_modules").iterdir():
            if package.name != ".cache":
                (root / "node_modules" / package.name).symlink_to(package)
        for name, text in files.items():
            (root / name).parent.mkdir(exist_ok=True)
            with (root / name).open("a", encoding="utf-8") as file:
                file.write(text)
        done = subprocess.run([root / "scripts/check_js"], capture_output=True, text=True, check=False)
        linted = re.findall(rf"^{re.escape(str(root.resolve()))}/(.+)$", done.stdout, re.MULTILINE)
        typed = re.findall(r"^(\S+)\(\d+,\d+\): error TS", done.stdout, re.MULTILINE)
        return done.returncode, set(linted), set(typed)

    return run


def test_a_faulty_script_fails_eslint_anywhere_and_tsc_in_the_source_and_a_sound_one_neither(check):
    """The sound one imports exempt scripts, and one of those imports it."""
    sound = {"static/tablet/sound-one.js": SOUND, "static/tablet/main.js": 'import "./sound-one.js";\n'}
    faulty = dict.fromkeys(SOURCE | NOT_SOURCE, UNUSED_AND_UNTYPED) | {"static/tablet/hook.js": MISUSED_HOOK}
    assert check(sound | faulty) == (1, SOURCE | NOT_SOURCE, SOURCE | {"static/tablet/hook.js"})
