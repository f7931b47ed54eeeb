#!/usr/bin/env python
"""Play every game with simulated pupils, and write which ones Dédo advises for each need."""

import msgspec
from django.conf import settings

from games.advice.measuring import best_picks
from games.advice.picks import FILE, every_need, key_of


def main() -> None:
    settings.configure(USE_I18N=False)
    lines = []
    for section, need in every_need():
        picks = best_picks(section, need)
        lines.append(f'"{key_of(section, need)}": {msgspec.json.encode(picks).decode()}')
        print(lines[-1], flush=True)
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
