"""Non-scaling strokes, and dashes measured by `pathLength`, become ordinary strokes."""

import copy
import math
from itertools import pairwise

from punchboard.model.geometry import Transform
from punchboard.render import css, outlines, svg
from punchboard.render.features import properties, table
from punchboard.render.features.document import Document, local_name, wrap
from punchboard.render.features.transforms import GROUP_EFFECTS
from punchboard.render.svg import SVG, Element

_DASHES = ("stroke-dasharray", "stroke-dashoffset")


def rewrite_stroke(document: Document, element: Element) -> None:
    effect, tag = css.stated(element).get("vector-effect", "none"), local_name(element)
    if effect == "none" and "pathLength" not in element.attrib:
        return
    context = document.cascade[element]
    if tag not in table.SHAPES | table.TEXTS or context.style.get("stroke", "none") == "none":
        return
    if stated := svg.length(element.get("pathLength")):
        lines = [c.points + c.points[:1] * c.closed for c in outlines.contours(element, context)]
        true = sum(math.dist(*pair) for points in lines for pair in pairwise(points))
        _scale(element, _DASHES, true / stated)
    if effect != "non-scaling-stroke":
        if not table.PROPERTIES["vector-effect"].takes(effect):
            properties.ignored(document, element, "vector-effect", "Remove it.")
        return
    a, b, c, d, e, f = to_pixels = context.to_mm
    if not 1e-6 < (scale := to_pixels.scale) < 1e6:
        return
    if tag in table.SHAPES and math.hypot(a, b) + math.hypot(c, d) > 2.001 * scale:
        # Scaled more one way than the other: the outline is drawn again, in unscaled units.
        wrap(element, ["transform", "transform-origin", "id", *GROUP_EFFECTS])
        outline = copy.copy(element)
        outline.tag = SVG + "path"
        contours = outlines.contours(element, context)
        outline.set("d", "".join(one.moved(to_pixels).path_data for one in contours))
        back = Transform(*(part / (a * d - b * c) for part in (d, -b, -c, a)))
        outline.set("transform", svg.matrix(back.after(Transform(e=-e, f=-f))))
        css.set_attribute(outline, "fill", "none")
        css.set_attribute(element, "stroke", "none")
        element.addnext(outline)
    else:
        _scale(element, ("stroke-width", *_DASHES), 1 / scale)


def _scale(element: Element, names: tuple[str, ...], by: float) -> None:
    for name in names:
        typed = css.inherited(element, name, "1" if name == "stroke-width" else "none")
        if typed != "none":
            lengths = (svg.length(one) * by for one in typed.replace(",", " ").split())
            css.set_attribute(element, name, " ".join(map(svg.number, lengths)))
