"""What an element inherits from those around it: its lettering style and its place."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from punchboard.model.geometry import Box, Transform
from punchboard.render import svg
from punchboard.render.svg import SVG, Element

_INHERITED = frozenset(
    {"font-family", "font-size", "font-weight", "font-style", "font-stretch", "letter-spacing"}
    | {"fill", "color", "stroke", "text-anchor", "text-align", "direction", "line-height"}
    | {"dominant-baseline", "writing-mode", "visibility", "display"}
)
_NOT_IN_PLACE = frozenset(
    SVG + tag for tag in ("defs", "symbol", "pattern", "mask", "clipPath", "marker", "filter")
)
_FONT = re.compile(r"(.*?)([0-9.]+(?:px|pt|mm|em|%))(?:\s*/\s*\S+)?\s+(.+)")


class Context(NamedTuple):
    """`to_mm` leads from the element's own units to the piece. `in_place` is false in defs."""

    style: Mapping[str, str]
    font_size: float
    to_mm: Transform
    view: Box
    in_place: bool = True

    @property
    def hidden(self) -> bool:
        return self.style.get("display") == "none" or self.style.get("visibility") == "hidden"

    def box(self, element: Element) -> Box:
        """An element's x, y, width and height."""
        across, down = self.view.width, self.view.height
        whole = (across, down) if element.tag == SVG + "svg" else (0, 0)
        return Box(
            svg.length(element.get("x"), across),
            svg.length(element.get("y"), down),
            svg.length(element.get("width"), across, default=whole[0]),
            svg.length(element.get("height"), down, default=whole[1]),
        )


class Cascade:
    """Works out each element's Context once. The root's own units are mm."""

    def __init__(self, root: Element, view: Box) -> None:
        self._known = {root: Context({}, 16.0, Transform(), view)}

    def __getitem__(self, element: Element) -> Context:
        if element not in self._known:
            parent = element.getparent()
            assert parent is not None
            self._known[element] = _inside(self[parent], element)
        return self._known[element]


@lru_cache(maxsize=4096)
def declarations(style: str) -> Mapping[str, str]:
    found = {}
    for declaration in style.split(";"):
        name, _, value = declaration.partition(":")
        name, value = name.strip(), value.replace("!important", "").strip()
        if name == "font" and (parts := _FONT.fullmatch(value)):
            words = parts[1].split()
            weights = [word for word in words if word == "bold" or word.isdigit()]
            found["font-style"] = "italic" if "italic" in words else "normal"
            found["font-weight"] = weights[0] if weights else "normal"
            found["font-size"], found["font-family"] = parts[2], parts[3]
        elif value:
            found[name] = value
    return found


def _inside(outer: Context, element: Element) -> Context:
    style, font_size, to_mm, view, in_place = outer
    stated = dict(element.items())
    if not stated and element.tag not in _NOT_IN_PLACE:
        return outer
    if "style" in stated:
        stated |= declarations(stated["style"])
    own = {name: stated[name] for name in _INHERITED & stated.keys() if stated[name] != "inherit"}
    if style.get("display") == "none":
        own.pop("display", None)
    if "font-size" in own:
        font_size = svg.length(own["font-size"], font_size, font_size, font_size)
    if "transform" in stated:
        to_mm = to_mm.after(svg.transform(stated["transform"]))
    if element.tag == SVG + "svg":
        port = outer.box(element)
        inner = svg.view_box(element) if "viewBox" in stated else None
        view = inner or Box(0, 0, port.width or 1, port.height or 1)
        to_mm = to_mm.after(svg.fitted(view, port, stated.get("preserveAspectRatio", "")))
    in_place = in_place and element.tag not in _NOT_IN_PLACE
    return Context({**style, **own} if own else style, font_size, to_mm, view, in_place)
