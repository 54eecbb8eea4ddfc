"""A browser draws the caps of a line that has no length, and the converter leaves it out.

This is mended as a face is converted, and not in its SVG. A format-1 kit knows a face by its SVG,
and a few more dots in the art are no reason to print a deck again.
"""

import re

from punchboard.render import css, svg
from punchboard.render.features.table import NUMBER
from punchboard.render.svg import SVG

_ZERO = r"-?(?:0++(?:\.0*+)?+|\.0++)(?![0-9.])"
# A whole path that is one line of no length. Among other lines, one is drawn rightly.
_DOT = (
    rf"\s*+([Mm]\s*+({NUMBER})[\s,]*+({NUMBER}))\s*+"
    rf"(?:[hv]\s*{_ZERO}|l\s*{_ZERO}[\s,]*{_ZERO}|H\s*\2|V\s*\3|L\s*\2[\s,]*\3|(?=[Zz]))[\sZz]*+"
)
_LENGTH = 0.01


def with_dots_lengthened(face_svg: str) -> str:
    if "linecap" not in face_svg or not (
        "<line " in face_svg or re.search(f' d="{_DOT}"', face_svg)
    ):
        return face_svg
    root = svg.parse_face(face_svg)
    for element in root.iter(SVG + "path", SVG + "line"):
        dot = re.fullmatch(_DOT, element.get("d", ""))
        is_line = element.tag == SVG + "line"
        if is_line and any(element.get(f"{n}1", "0") != element.get(f"{n}2", "0") for n in "xy"):
            continue
        if (dot or is_line) and css.inherited(element, "stroke-linecap") in ("round", "square"):
            if dot:
                element.set("d", f"{dot[1]}h{_LENGTH}")
            elif (start := element.get("x1", "0")).endswith("%"):
                element.set("x2", f"{svg.length(start, 100) + _LENGTH}%")
            else:
                element.set("x2", str(svg.length(start) + _LENGTH))
    return svg.written(root)
