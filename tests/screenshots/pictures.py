"""Capturing pages, laying captures side by side, and saving them small."""

from io import BytesIO
from math import ceil

from PIL import Image, ImageDraw

from tests.serving import ROOT

README = ROOT / "docs" / "screenshots"
GUIDE = ROOT / "static" / "guide"
GAP = 16
FRAME = 8
INK = "#232a3b"


def capture(page, **options):
    page.wait_for_load_state()
    page.evaluate("Promise.all([document.fonts.ready, ...Array.from(document.images, (it) => it.decode())])")
    return Image.open(BytesIO(page.screenshot(animations="disabled", **options))).convert("RGB")


def scaled(picture, width):
    return picture.resize((width, round(picture.height * width / picture.width)), Image.Resampling.LANCZOS)


def montage(screens, columns, width):
    """Each screen at that width, in a tablet's frame."""
    screens = [scaled(screen, width) for screen in screens]
    across, down = (side + 2 * FRAME + GAP for side in screens[0].size)
    sheet = Image.new("RGB", (columns * across + GAP, ceil(len(screens) / columns) * down + GAP), "white")
    for index, screen in enumerate(screens):
        x, y = index % columns * across + GAP, index // columns * down + GAP
        frame = (x, y, x + across - GAP - 1, y + down - GAP - 1)
        ImageDraw.Draw(sheet).rounded_rectangle(frame, radius=2 * FRAME, fill=INK)
        sheet.paste(screen, (x + FRAME, y + FRAME))
    return sheet


def save(picture, path):
    path.parent.mkdir(exist_ok=True)
    picture.save(path, optimize=True, quality=85)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} KB")
