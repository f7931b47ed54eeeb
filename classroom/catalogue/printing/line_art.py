"""The tablets' coloured drawings, as outlines and light greys that spare a printer's ink."""

from collections.abc import Iterable
from functools import cache
from xml.etree import ElementTree

from django.conf import settings
from django.utils.safestring import SafeString, mark_safe

_INK = "#222"
_SHAPES = {"circle", "ellipse", "path", "rect"}
_INHERITED = ("fill", "stroke", "stroke-width")
# From dark to light: a colour that is darker than the limit is printed in that grey.
_FIGURE_GREYS = ((0.2, "#333"), (0.45, "#cfcfcf"), (0.7, "#ececec"))
_PLACE_GREYS = ((0.4, "#e6e6e6"), (0.62, "#f3f3f3"))
_PLACE_INK = "#666"


def symbol_id(name: str) -> str:
    return "art-" + name.replace("/", "-")


@cache
def symbol(name: str) -> str:
    """The SVG `<symbol>` of a file under `static/`, such as "icons/flag"."""
    root = ElementTree.parse(settings.ASSETS / "static" / f"{name}.svg").getroot()
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    box = root.get("viewBox")
    # A place has no size of its own: it stretches, so its lines must not.
    _outline(root, {"fill": "#000"}, float(box.split()[2]) / 90 if box else None)
    root.tag, root.attrib = "symbol", {"id": symbol_id(name), "stroke-linejoin": "round"}
    root.attrib |= {"viewBox": box, "overflow": "visible"} if box else {}
    return ElementTree.tostring(root, encoding="unicode")


def _outline(parent: ElementTree.Element, inherited: dict[str, str], pen: float | None) -> None:
    for element in list(parent):
        paint = inherited | {key: element.attrib.pop(key) for key in _INHERITED if key in element.attrib}
        # What is see-through is a blush, a shadow or a glow, which has no edge to draw.
        if element.tag == "linearGradient" or "opacity" in element.attrib:
            parent.remove(element)
        elif element.tag not in _SHAPES:
            _outline(element, paint, pen)
        elif pen is None:
            element.attrib |= _in_a_place(paint)
        else:
            element.attrib |= _in_a_figure(paint, pen)


def _in_a_place(paint: dict[str, str]) -> dict[str, str]:
    sky = paint["fill"].startswith("url(")
    fill = "none" if sky else _grey(paint["fill"], _PLACE_GREYS)
    stroke = "none" if sky else _PLACE_INK
    return {"fill": fill, "stroke": stroke, "stroke-width": "0.8", "vector-effect": "non-scaling-stroke"}


def _in_a_figure(paint: dict[str, str], pen: float) -> dict[str, str]:
    fill = _grey(paint["fill"], _FIGURE_GREYS)
    width = float(paint.get("stroke-width", 0)) if paint.get("stroke", "none") != "none" else 0
    if width > 2 * pen:
        return {"fill": fill, "stroke": "#999", "stroke-width": f"{width:.3g}"}
    return {"fill": fill, "stroke": _INK, "stroke-width": f"{max(width, pen):.3g}"}


def _grey(colour: str, greys: tuple[tuple[float, str], ...]) -> str:
    if not colour.startswith("#"):
        return colour
    digits = colour[1:] if len(colour) > len("#rgb") else "".join(2 * digit for digit in colour[1:])
    red, green, blue = bytes.fromhex(digits[:6])
    lightness = (0.3 * red + 0.59 * green + 0.11 * blue) / 255
    return next((grey for limit, grey in greys if lightness < limit), "#fff")


def symbols(names: Iterable[str]) -> SafeString:
    """Return the symbols that a page's drawings use, each once."""
    return mark_safe("".join(map(symbol, sorted({*names}))))
