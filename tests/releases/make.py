"""Store a small database and a backup made by this release: `python -m tests.releases.make`."""

import json
import os
import tempfile
from importlib.metadata import version
from pathlib import Path
from random import Random

import django

CHANGES_AT_EACH_TABLE = 12


def main():
    with tempfile.TemporaryDirectory() as data:
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        os.environ |= {"DEDO_DATA": data, "DJANGO_SETTINGS_MODULE": "classroom.settings"}
        django.setup()
        from tests.releases import sample  # noqa: PLC0415 (it imports models)

        folder = Path(__file__).parent / version("dedo")
        folder.mkdir(exist_ok=True)
        sample.build(Random(0), CHANGES_AT_EACH_TABLE)
        (folder / "expected.json").write_text(json.dumps(sample.summary(), indent=1) + "\n")
        sample.store_in(folder)
        print(folder)


if __name__ == "__main__":
    main()
