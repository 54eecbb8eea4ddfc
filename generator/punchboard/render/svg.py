"""Reading SVG safely, and its numbers, lengths and transforms."""

import math
import re
import threading
from functools import lru_cache
from typing import TypeAlias

from lxml import etree

from punchboard.model.geometry import Box, Transform

Element: TypeAlias = etree._Element

NAMESPACE = "http://www.w3.org/2000/svg"
SVG = f"{{{NAMESPACE}}}"
XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"

PIXELS_PER = {"": 1.0, "px": 1.0, "pt": 96 / 72, "pc": 16.0, "in": 96.0}
PIXELS_PER |= {"mm": 96 / 25.4, "cm": 96 / 2.54}
_NUMBER = r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?"
_LENGTH = re.compile(rf"\s*({_NUMBER})([a-z%]*)")
_OPENING = re.compile(r"<svg(?=[\s>/])[^>]*")
_THREAD = threading.local()


def parse(source: str | bytes) -> Element:
    """Entities that a file declares itself work (Illustrator writes some); outside ones fail."""
    if isinstance(source, str):
        source = without_declaration(source.lstrip())
        source = _OPENING.sub(_with_namespaces, source, count=1).encode()
    if not hasattr(_THREAD, "parser"):
        _THREAD.parser = etree.XMLParser(
            resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True
        )
    root: Element = etree.fromstring(source, _THREAD.parser)
    return root


def parse_face(face_svg: str) -> Element:
    """A finished face has no entities, and linked art can make it deeper than any one file."""
    return etree.fromstring(face_svg.encode(), etree.XMLParser(huge_tree=True))


def without_declaration(text: str) -> str:
    """Decoded text must not name an encoding. Its lines keep their numbers."""
    return re.sub(r"^\s*<\?xml\s[^>]*\?>", lambda found: "\n" * found[0].count("\n"), text)


def written(root: Element) -> str:
    return etree.tostring(root, encoding="unicode")


def _with_namespaces(opening: re.Match[str]) -> str:
    """Add the SVG and XLink namespaces, which hand-typed SVG often leaves out."""
    wanted = {"xmlns": NAMESPACE, "xmlns:xlink": "http://www.w3.org/1999/xlink"}
    added = "".join(
        f' {name}="{uri}"'
        for name, uri in wanted.items()
        if not re.search(name + r"\s*=", opening[0])
    )
    return "<svg" + added + opening[0][4:]


def add(parent: Element, tag: str, **attributes: str | float) -> Element:
    element = etree.SubElement(parent, SVG + tag)
    for name, value in attributes.items():
        element.set(name.replace("_", "-"), value if isinstance(value, str) else number(value))
    return element


def remove(element: Element) -> None:
    """Take an element out, and leave the text that follows it."""
    parent, before = element.getparent(), element.getprevious()
    if parent is None:
        return
    if before is not None:
        before.tail = (before.tail or "") + (element.tail or "")
    else:
        parent.text = (parent.text or "") + (element.tail or "")
    element.tail = None
    parent.remove(element)


@lru_cache(maxsize=4096)
def number(value: float) -> str:
    return f"{value + 0:.6g}"


def numbers(text: str) -> list[float]:
    return [_bounded(float(found)) for found in re.findall(_NUMBER, text)]


def _bounded(value: float) -> float:
    """Clamp a number, so that no later calculation meets infinity or divides by nearly zero."""
    return 0.0 if abs(value) < 1e-9 else min(max(value, -1e9), 1e9)


@lru_cache(maxsize=4096)
def length(text: str | None, whole: float = 0, em: float = 16, default: float = 0) -> float:
    """The first length in an attribute, in user units. Percentages are of `whole`."""
    found = _LENGTH.match(text or "")
    if not found:
        return default
    relative = {"%": whole / 100, "em": em, "ex": em / 2, "rem": 16}
    unit = PIXELS_PER.get(found[2]) or relative.get(found[2], 1)
    return _bounded(_bounded(float(found[1])) * unit)


def view_box(root: Element) -> Box | None:
    """The viewBox, or else the area that the width and height imply."""
    parts = numbers(root.get("viewBox", ""))
    if len(parts) != 4:
        parts = [0, 0, length(root.get("width")), length(root.get("height"))]
    return Box(*parts) if min(parts[2:]) > 0 else None


def fitted(view: Box, port: Box, aspect: str = "") -> Transform:
    """How a viewBox lands in its viewport, given a preserveAspectRatio."""
    across, down = port.width / view.width, port.height / view.height
    if "none" not in aspect:
        across = down = max(across, down) if "slice" in aspect else min(across, down)
    x = 0 if "xMin" in aspect else 1 if "xMax" in aspect else 0.5
    y = 0 if "YMin" in aspect else 1 if "YMax" in aspect else 0.5
    left = port.x + x * (port.width - view.width * across) - view.x * across
    top = port.y + y * (port.height - view.height * down) - view.y * down
    return Transform(across, 0, 0, down, left, top)


@lru_cache(maxsize=4096)
def transform(text: str) -> Transform:
    whole = Transform()
    for name, inside in re.findall(r"([a-zA-Z]+)\s*\(([^)]*)\)", text):
        match name, numbers(inside):
            case "matrix", [a, b, c, d, e, f]:
                step = Transform(a, b, c, d, e, f)
            case "translate", [x, *y]:
                step = Transform(e=x, f=y[0] if y else 0)
            case "scale", [x, *y]:
                step = Transform(a=x, d=y[0] if y else x)
            case "rotate", [angle, *centre]:
                step = Transform.turning(angle, *centre[:2])
            case "skewX", [angle]:
                step = Transform(c=math.tan(math.radians(angle)))
            case "skewY", [angle]:
                step = Transform(b=math.tan(math.radians(angle)))
            case _:
                continue
        whole = whole.after(step)
    return whole


def origin(text: str, view: Box) -> tuple[float, float]:
    """The point that a `transform-origin` names."""
    x, y = [*text.split(), "center", "center"][:2]
    if x in ("top", "bottom") or y in ("left", "right"):
        x, y = y, x
    sides = {"left": "0", "top": "0", "center": "50%", "right": "100%", "bottom": "100%"}
    return length(sides.get(x, x), view.width), length(sides.get(y, y), view.height)


def matrix(steps: Transform) -> str:
    return f"matrix({' '.join(number(_bounded(part)) for part in steps)})"


def restyle(element: Element, declarations: str) -> None:
    """Add declarations that outrank all that the element has."""
    own = element.get("style", "").strip().rstrip(";")
    element.set("style", f"{own};{declarations}" if own else declarations)
