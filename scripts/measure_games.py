#!/usr/bin/env python
"""Play every game with simulated pupils, and write which ones Dédo advises and plans for each need."""

from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec
from django.conf import settings

from games.advice import lessons, picks
from games.advice.measuring import best_lessons, best_picks
from games.counting.learner import Need
from games.counting.skills import Section


def write(file: Path, best: Callable[[Section, Need], Sequence[object]]) -> None:
    lines = []
    for section, need in picks.every_need():
        lines.append(f'"{picks.key_of(section, need)}": {msgspec.json.encode(best(section, need)).decode()}')
        print(lines[-1], flush=True)
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main() -> None:
    settings.configure(USE_I18N=False)
    write(picks.FILE, best_picks)
    write(lessons.FILE, best_lessons)


if __name__ == "__main__":
    main()
