#!/usr/bin/env python
"""Copy Preact, the pictures and the font into static/, each with its licence.

Needs npm and Debian's fonts-sil-andika. Its output is committed, so only a change of asset needs it.
"""

import json
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from classroom.classes.pictures import PICTURES

ROOT = Path(__file__).resolve().parent.parent
STATIC = ROOT / "static"

HTM = "htm@3.1.1"
PREACT = "preact@10.5.15"  # For its licence alone: htm's bundle holds the code.
EMOJI = "@iconify-json/fluent-emoji-flat@1.2.6"
FONTS = Path("/usr/share/fonts-sil-andika/woff2")
FONT_LICENCE = Path("/usr/share/doc/fonts-sil-andika/copyright")

# The pictures whose emoji goes by another name.
EMOJI_OF_PICTURE = {
    "cat": "cat-face",
    "rabbit": "rabbit-face",
    "pig": "pig-face",
    "bee": "honeybee",
    "monkey": "monkey-face",
    "fish": "tropical-fish",
    "dog": "dog-face",
    "chick": "front-facing-baby-chick",
    "cow": "cow-face",
    "apple": "red-apple",
    "car": "automobile",
    "boat": "sailboat",
    "train": "locomotive",
    "tree": "deciduous-tree",
}
ICONS = {
    "bank": "bank",
    "bell": "bell",
    "crown": "crown",
    "eyes": "eyes",
    "flag": "chequered-flag",
    "gear": "gear",
    "gift": "wrapped-gift",
    "hand": "backhand-index-pointing-up",
    "hourglass": "hourglass-not-done",
    "house": "house",
    "lock": "locked",
    "muted": "muted-speaker",
    "party": "party-popper",
    "plug": "electric-plug",
    "purse": "purse",
    "quiet": "shushing-face",
    "scales": "balance-scale",
    "skull": "skull",
    "sleep": "sleeping-face",
    "speaker": "speaker-high-volume",
    "star": "star",
    "stop": "raised-hand",
    "thumb": "thumbs-up",
    "trophy": "trophy",
}
# The characters that are not Dédo's own drawings. Each is a whole body, where a pupil's picture is a face.
CHARACTERS = {
    "bull": "ox",
    "camel": "camel",
    "crab": "crab",
    "donkey": "donkey",
    "duck": "duck",
    "ghost": "ghost",
    "goat": "goat",
    "horse": "horse",
    "kangaroo": "kangaroo",
    "llama": "llama",
    "otter": "otter",
    "parrot": "parrot",
    "seal": "seal",
    "sheep": "ewe",
    "sloth": "sloth",
    "snowman": "snowman-without-snow",
    "squirrel": "chipmunk",
    "swan": "swan",
    "teddy": "teddy-bear",
}


def from_npm(package: str, *names: str) -> list[bytes]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True, stdout=subprocess.PIPE)
        with tarfile.open(next(Path(folder).iterdir())) as archive:
            files = [archive.extractfile(f"package/{name}") for name in names]
            return [file.read() for file in files if file]


def write(name: str, content: bytes) -> None:
    (STATIC / name).parent.mkdir(parents=True, exist_ok=True)
    (STATIC / name).write_bytes(content)


def vendor_preact() -> None:
    bundle, htm_licence = from_npm(HTM, "preact/standalone.module.js", "LICENSE")
    write("vendor/preact-htm.js", bundle)
    write("vendor/LICENSE-htm.txt", htm_licence)
    write("vendor/LICENSE-preact.txt", from_npm(PREACT, "LICENSE")[0])


def vendor_emoji() -> None:
    emoji, info = map(json.loads, from_npm(EMOJI, "icons.json", "info.json"))
    pictures = {key: EMOJI_OF_PICTURE.get(key, key) for key in [*PICTURES, "robot"]}
    # The package names its licence and its author, but does not carry the text.
    terms = (ROOT / "LICENSE").read_text(encoding="utf-8").split("\n\n", 2)[2]
    author = info["author"]
    licence = f"{info['name']}, {author['url']}\n\nMIT License\n\nCopyright (c) {author['name']}.\n\n{terms}"
    for folder, names in (("pictures", pictures), ("icons", ICONS), ("scenes/characters", CHARACTERS)):
        write(f"{folder}/LICENSE.txt", licence.encode())
        for name, source in names.items():
            icon = {**emoji, **emoji["icons"][source]}
            box = f"0 0 {icon['width']} {icon['height']}"
            body = icon["body"]
            if names is CHARACTERS:
                # They look left, and the board is on their right.
                body = f'<g transform="matrix(-1 0 0 1 {icon["width"]} 0)">{body}</g>'
            svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{body}</svg>\n'
            write(f"{folder}/{name}.svg", svg.encode())


def vendor_font() -> None:
    write("fonts/LICENSE.txt", FONT_LICENCE.read_bytes())
    for weight in ("Regular", "Bold"):
        shutil.copy(FONTS / f"Andika-{weight}.woff2", STATIC / "fonts")


if __name__ == "__main__":
    vendor_preact()
    vendor_emoji()
    vendor_font()
