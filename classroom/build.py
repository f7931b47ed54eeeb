"""A short name for the code and files being served, so that a tablet can tell when they change."""

import hashlib
from pathlib import Path


def build_id(*folders: Path) -> str:
    digest = hashlib.sha256()
    for folder in folders:
        for file in sorted(folder.rglob("*")):
            name = file.relative_to(folder)
            if file.is_file() and "__pycache__" not in name.parts:
                digest.update(name.as_posix().encode() + b"\0" + file.read_bytes())
    return digest.hexdigest()[:10]
