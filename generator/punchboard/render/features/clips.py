"""A CSS basic shape, such as `clip-path: circle(40%)`, becomes a `<clipPath>`."""

from collections.abc import Sequence

from punchboard.model.geometry import Box
from punchboard.render import css, outlines, svg
from punchboard.render.cascade import Context
from punchboard.render.css import Token
from punchboard.render.features import properties, table, values
from punchboard.render.features.bounds import reference_box
from punchboard.render.features.document import Document
from punchboard.render.svg import Element


def rewrite_clip(document: Document, element: Element) -> None:
    value = css.stated(element).get("clip-path", "none")
    if table.DRAWN["clip-path"].takes(value):
        return
    parts = css.tokens(value)
    shapes = [part for part in parts if part.type == "function"]
    named = [css.written([part]) for part in parts if part.type != "function"]
    try:
        box = reference_box(document, element, named[0] if named else "stroke-box")
        own = Box(0, 0, box.width, box.height)
        context = document.cascade[element]
        data = _path_data(shapes[0], own, context) if shapes else outlines.rounded(own, 0, 0)
    except (ValueError, IndexError):
        hint = 'Draw the shape in a <clipPath>, and link to it with clip-path="url(#name)".'
        properties.ignored(document, element, "clip-path", hint)
        return
    clip = document.define("clipPath")
    rule = "evenodd" if "evenodd" in value else "nonzero"
    svg.add(clip, "path", d=data, clip_rule=rule, transform=f"translate({box.x} {box.y})")
    css.set_attribute(element, "clip-path", f"url(#{clip.get('id')})")


def _path_data(shape: Token, box: Box, context: Context) -> str:
    def lengths(parts: Sequence[Token], *wholes: float) -> list[float]:
        return [values.measure(p, whole, context) for p, whole in zip(parts, wholes, strict=True)]

    name, inside = shape.lower_name, css.significant(shape.arguments)
    _, _, width, height = box
    if name == "path" and inside[-1].type == "string":
        return str(inside[-1].value)
    if name == "polygon":
        corners = [lengths(pair, width, height) for pair in css.split(inside, ",") if len(pair) > 1]
        return "M" + " ".join(f"{x} {y}" for x, y in corners) + "z"
    words = [css.written([part]) for part in inside]
    cut = next((at for at, word in enumerate(words) if word in ("at", "round")), len(words))
    first, rest = inside[:cut], inside[cut + 1 :]
    if name in ("circle", "ellipse") and len(rest) <= 2:
        x, y = values.position(rest, box, context)
        across, down = [abs(x), abs(width - x)], [abs(y), abs(height - y)]
        axes = [(across + down, values.diagonal(box))]
        axes = axes if name == "circle" else [(across, width), (down, height)]
        radii = [
            {"closest-side": min, "farthest-side": max}[word](sides)
            if (word := words[at] if first else "closest-side") in ("closest-side", "farthest-side")
            else values.measure(first[at], whole, context)
            for at, (sides, whole) in enumerate(axes)
        ]
        return outlines.ellipse(x, y, radii[0], radii[-1])
    if name == "xywh":
        area = Box(*lengths(first, width, height, width, height))
    elif name in ("inset", "rect"):
        sides = [*first, first[1]] if len(first) == 3 else (first * 4)[:4]
        top, right, bottom, left = lengths(sides, height, width, height, width)
        far = (width - right, height - bottom) if name == "inset" else (right, bottom)
        area = Box.between(left, top, *far)
    else:
        raise ValueError(name)
    return outlines.rounded(area, *(lengths(rest * 2, width, height) if rest else (0, 0)))
