"""CSS transforms, with their origin and box, become one matrix."""

import math
from collections.abc import Sequence

from punchboard.model.geometry import Box, Transform
from punchboard.render import css, svg
from punchboard.render.cascade import Context
from punchboard.render.css import Token
from punchboard.render.features import properties, table, values
from punchboard.render.features.bounds import reference_box
from punchboard.render.features.document import Document, local_name, wrap
from punchboard.render.svg import SVG, Element

_SEPARATE = ("translate", "rotate", "scale")
_ALL = ("transform", "transform-origin", "transform-box")
_ATTRIBUTES = {"linearGradient": "gradientTransform", "radialGradient": "gradientTransform"}
_ATTRIBUTES |= {"pattern": "patternTransform"}
GROUP_EFFECTS = ("opacity", "filter", "mask", "clip-path", "mix-blend-mode")


def rewrite_transform(document: Document, element: Element) -> None:
    stated, style = css.stated(element), css.declarations(element.get("style", ""))
    own = {name: stated[name] for name in _ALL if name in stated}
    own |= {name: style[name] for name in _SEPARATE if name in style}
    if all(values.accepted(table.PROPERTIES[name], name, own[name]) for name in own):
        return
    if not (steps := [name for name in (*_SEPARATE, "transform") if name in own]):
        return
    context = document.cascade[element]
    try:
        box = reference_box(document, element, own.get("transform-box", "view-box"))
        x, y = values.position(css.tokens(own.get("transform-origin", "0 0")), box, context)
    except ValueError:
        name = "transform-box" if "transform-box" in own else "transform-origin"
        hint = "Remove it, and give transform-origin in the drawing's own units."
        properties.ignored(document, element, name, hint)
        return
    whole = Transform(e=x, f=y)
    for name in steps:
        try:
            whole = whole.after(_read(name, own[name], box, context))
        except ValueError:
            hint = "Use translate, rotate, scale, skew or matrix, with every number filled in."
            properties.ignored(document, element, name, hint)
            return
    kept = {name: value for name, value in style.items() if name not in own}
    element.set("style", css.joined(kept))
    for name in _ALL:
        element.attrib.pop(name, "")
    attribute = _ATTRIBUTES.get(local_name(element), "transform")
    element.set(attribute, svg.matrix(whole.after(Transform(e=-x, f=-y))))


def unnest_effects(document: Document, element: Element) -> None:
    """The converter applies an inner `<svg>`'s transform and effects twice, so a group takes them.

    The root becomes an inner one when it is set in a face.
    """
    stated = css.stated(element)
    usual = ("none", "normal", "1", "")
    moved = [name for name in GROUP_EFFECTS if stated.get(name, "none") not in usual]
    if stated.get("transform", "none") not in usual:
        if element is not document.root:
            wrap(element, ["transform", "transform-origin", "id"])
        else:  # a browser turns a whole drawing about its centre
            x, y, width, height = document.view
            stated.setdefault("transform-origin", f"{x + width / 2} {y + height / 2}")
            moved += ["transform", "transform-origin"]
    if moved:
        group = element.makeelement(SVG + "g", style=css.joined({n: stated[n] for n in moved}))
        group.extend(list(element))
        element.append(group)
        for name in moved:
            css.set_attribute(element, name, None)


def _read(name: str, value: str, box: Box, context: Context) -> Transform:
    if value == "none":
        return Transform()
    if name == "transform" and table.DRAWN[name].takes(value):
        return svg.transform(value)
    parts = [part for part in css.tokens(value) if part != ","]
    if name == "rotate" and len(parts) == 2 and parts[0].type == "ident":
        return _step(name + parts[0].lower_value, parts[1:], box, context)
    if name != "transform":
        return _step(name, parts, box, context)
    whole = Transform()
    for part in parts:
        if part.type != "function":
            raise ValueError(part)
        inside = [one for one in css.significant(part.arguments) if one != ","]
        whole = whole.after(_step(part.lower_name, inside, box, context))
    return whole


def _step(name: str, parts: Sequence[Token], box: Box, context: Context) -> Transform:
    """With no perspective, a turn about the x or y axis only foreshortens."""
    wholes = [box.height] if name == "translatey" else box[2:] if "translate" in name else []
    pairs = zip(parts, [*wholes, *[1.0] * len(parts)], strict=False)
    match name, [values.measure(part, whole, context) for part, whole in pairs]:
        case "matrix", [a, b, c, d, e, f]:
            step = Transform(a, b, c, d, e, f)
        case "matrix3d", [a, b, _, 0, c, d, _, 0, _, _, _, _, e, f, _, 1]:
            step = Transform(a, b, c, d, e, f)
        case (("translate" | "translate3d" | "translatex"), [x, *y]):
            step = Transform(e=x, f=y[0] if y else 0)
        case "translatey", [y_only]:
            step = Transform(f=y_only)
        case (("scale" | "scale3d"), [x, *y]):
            step = Transform(a=x, d=y[0] if y else x)
        case (("scalex" | "rotatey"), [x]):
            step = Transform(a=x if name == "scalex" else math.cos(math.radians(x)))
        case (("scaley" | "rotatex"), [x]):
            step = Transform(d=x if name == "scaley" else math.cos(math.radians(x)))
        case (("rotate" | "rotatez"), [angle]) | ("rotate3d", [0, 0, 1, angle]):
            step = Transform.turning(angle)
        case "rotate", [angle, x, y_only]:
            step = Transform.turning(angle, x, y_only)
        case (("skew" | "skewx"), [x, *y]):
            step = Transform(b=math.tan(math.radians(sum(y))), c=math.tan(math.radians(x)))
        case "skewy", [angle]:
            step = Transform(b=math.tan(math.radians(angle)))
        case (("translatez" | "scalez"), [_]):
            step = Transform()
        case _:
            raise ValueError(name)
    return step
