"""The USB keys and network drives that this computer sees, as its file manager would list them."""

import ctypes
import os
import string
import sys
from dataclasses import dataclass
from pathlib import Path

MOUNTS = ("Volumes/*", "media/*", "media/*/*", "run/media/*/*", "mnt/*")


@dataclass(frozen=True)
class Drive:
    path: Path
    name: str


def plugged_in() -> list[Drive]:
    """Return the drives, apart from the system's own disk."""
    if sys.platform == "win32":
        system = os.environ.get("SYSTEMDRIVE", "C:").upper()
        letters = (f"{letter}:" for letter in string.ascii_uppercase if f"{letter}:" != system)
        return [drive for letter in letters if (drive := _lettered(letter))]
    found = (path for pattern in MOUNTS for path in sorted(Path("/").glob(pattern)))
    return [Drive(path, path.name) for path in found if os.path.ismount(path)]


def _lettered(letter: str) -> Drive | None:
    if sys.platform == "win32":
        kernel, label = ctypes.windll.kernel32, ctypes.create_unicode_buffer(261)
        # Or an empty card reader would open a dialog that asks for a disk.
        kernel.SetThreadErrorMode(1, None)
        if kernel.GetVolumeInformationW(f"{letter}\\", label, len(label), None, None, None, None, 0):
            return Drive(Path(f"{letter}\\"), f"{label.value} ({letter})" if label.value else letter)
    return None
