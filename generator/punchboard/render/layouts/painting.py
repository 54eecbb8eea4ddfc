"""Placed layers become SVG. Text and icons leave markers, as they do in any template."""

from dataclasses import replace
from itertools import count

from punchboard.model.geometry import Box, outline
from punchboard.model.value import slug
from punchboard.render import svg
from punchboard.render.drawing import Drawing
from punchboard.render.helpers import MARKER, Icon, Requests, TextBox
from punchboard.render.layouts import shapes
from punchboard.render.layouts.arranging import PlacedLayer
from punchboard.render.layouts.patterns import drawn_pattern
from punchboard.render.layouts.values import Length
from punchboard.render.svg import Element

_INK = "#1d2026"
_LINE, _STEP, _SHADOW_MM = Length(0.3), Length(5), 0.45
_LEAST_SEEN_MM = 0.5
_GRADIENT_ENDS = {"down": (0, 1), "across": (1, 0), "diagonal": (1, 1)}
FLIPS = {"across": (-1, 1), "down": (1, -1), "both": (-1, -1)}


class Painter:
    """For one face."""

    def __init__(self, drawing: Drawing, requests: Requests, bleed: float) -> None:
        self._drawing, self._requests = drawing, requests
        self._cut = Box.of(drawing.size)
        self._whole = self._cut.grown(bleed)
        self._ids = count(1)

    def paint(self, placed: PlacedLayer, parent: Element) -> None:
        kind = placed.layer.kind
        if kind in ("icon", "picture", "pattern") and min(placed.box[2:]) < _LEAST_SEEN_MM:
            if kind != "pattern":
                self._drawing.warn(
                    f'There is no room left for the {kind} "{placed.layer.keys[kind][:40]}".',
                    "Shorten the text, or choose a larger size.",
                )
            return
        group = self._group(placed, parent)
        if placed.text:
            keys = placed.layer.keys
            look = {"colour": keys.get("colour", _INK), "outline": keys.get("outline")}
            self._ask(group, replace(placed.text, **look))
        elif kind == "icon":
            self._icon(placed, group)
        elif kind == "picture":
            self._picture(placed, group)
        elif kind == "pattern":
            self._pattern(placed, group)
        else:
            self._shape_and_layers(placed, group)

    def _group(self, placed: PlacedLayer, parent: Element) -> Element:
        keys, attributes = placed.layer.keys, {}
        turns = f"rotate({keys['rotate']:g})" if keys.get("rotate") else ""
        turns += "scale({} {})".format(*FLIPS[keys["flip"]]) if "flip" in keys else ""
        if turns:
            x, y = _centre(placed.box)
            there, back = shapes.figures(x, y), shapes.figures(-x, -y)
            attributes["transform"] = f"translate({there}){turns}translate({back})"
        if keys.get("opacity", 1) != 1:
            attributes["opacity"] = svg.number(keys["opacity"])
        if "name" in keys:
            attributes["class"] = slug(keys["name"])
        return svg.add(parent, "g", **attributes) if attributes else parent

    def _ask(self, parent: Element, request: TextBox | Icon) -> None:
        if self._requests.add(request):
            svg.add(parent, "g").set(MARKER, str(len(self._requests.asked) - 1))

    def _icon(self, placed: PlacedLayer, group: Element) -> None:
        keys, (x, y, width, height) = placed.layer.keys, placed.box
        side = min(width, height)
        before = {"left": 0, "start": 0, "right": 1, "end": 1}.get(keys.get("align", ""), 0.5)
        icon = Icon(
            keys["icon"],
            Box(x + (width - side) * before, y + (height - side) / 2, side, side),
            placed.layer.source.place,
            keys.get("colour") or keys.get("usual_colour") or _INK,
            outline=keys.get("outline"),
            solid=True,
            own_colour="colour" not in keys,
        )
        if shadow := keys.get("shadow"):
            box, edge = icon.box.moved(side * 0.02, side * 0.035), icon.outline and shadow
            self._ask(group, replace(icon, box=box, colour=shadow, outline=edge, own_colour=False))
        self._ask(group, icon)

    def _picture(self, placed: PlacedLayer, group: Element) -> None:
        keys = placed.layer.keys
        fit = "meet" if keys.get("fit") == "whole" else "slice"
        bleeds = fit == "slice" or keys.get("box") == "whole"
        x, y, width, height = self._into_bleed(placed.box, 0) if bleeds else placed.box
        place = {"x": x, "y": y, "width": width, "height": height}
        svg.add(
            group, "image", href=keys["picture"], preserveAspectRatio=f"xMidYMid {fit}", **place
        )

    def _pattern(self, placed: PlacedLayer, group: Element) -> None:
        keys, area = placed.layer.keys, self._into_bleed(placed.box)
        name, colour = keys["pattern"], keys.get("colour", _INK)
        step = _mm(keys.get("step", _STEP), placed)
        usual = step / 4 if name == "dots" else _mm(_LINE, placed)
        line = _mm(keys["line"], placed) if "line" in keys else usual
        drawn = drawn_pattern(name, area.within(self._whole), _centre(placed.box), step, line)
        inside = self._clipped(group, shapes.rectangle(area))
        path = svg.add(inside, "path", d=drawn.path, fill=colour if drawn.line is None else "none")
        if drawn.line is not None:
            width = svg.number(drawn.line)
            path.attrib.update({"stroke": colour, "stroke-width": width, "stroke-linecap": "round"})
        if drawn.dashes:
            path.set("stroke-dasharray", " ".join(map(svg.number, drawn.dashes)))
        if drawn.below:
            path.set("id", first := f"pattern{next(self._ids)}")
            for distance in drawn.below:
                svg.add(inside, "use", href=f"#{first}", y=distance)

    def _shape_and_layers(self, placed: PlacedLayer, group: Element) -> None:
        """A shape's fill lies under its layers. If it clips them, its outline lies over them."""
        keys, is_shape = placed.layer.keys, placed.layer.kind in ("shape", "path")
        path = self.path(placed) if is_shape or keys.get("clip") else ""
        fills = keys.get("fill", ("none",))
        line = keys.get("outline", "none" if "fill" in keys else _INK) if is_shape else "none"
        if keys.get("shape") == "line" and "outline" not in keys and "fill" in keys:
            fills, line = ("none",), fills[0]
        if "shadow" in keys:
            drop = _SHADOW_MM * placed.scale
            below = f"translate({shapes.figures(drop / 2, drop)})"
            svg.add(group, "path", d=path, fill=keys["shadow"], transform=below)
        if fills != ("none",):
            svg.add(
                group, "path", d=path, fill=self._fill(fills, placed, group), fill_rule="evenodd"
            )
        inside = self._clipped(group, path) if keys.get("clip") else None
        if line != "none":
            width = _mm(keys.get("line", _LINE), placed)
            edge = svg.add(group, "path", d=path, fill="none", stroke=line, stroke_width=width)
            edge.attrib.update({"stroke-linejoin": "round", "stroke-linecap": "round"})
            if "dashes" in keys:
                dash = _mm(keys["dashes"], placed)
                edge.set("stroke-dasharray", shapes.figures(max(dash, 0.001), dash + 2 * width))
        for one in placed.layers:
            self.paint(one, group if inside is None else inside)

    def path(self, placed: PlacedLayer) -> str:
        keys, box, drawing = placed.layer.keys, placed.box, self._drawing
        name = keys.get("shape", "rectangle")
        if name == "piece" and drawing.shape != "rectangle" and not box.holds(self._cut):
            return shapes.polygon(outline(drawing.shape, drawing.size, -box.x))
        if placed.layer.kind != "path" and name in ("rectangle", "piece"):
            corners = [_mm(corner, placed) for corner in keys.get("corner", [Length(0)] * 4)]
            style = keys.get("corner_style", "round")
            return shapes.rectangle(box if any(corners) else self._into_bleed(box), corners, style)
        box = self._whole if keys.get("box") == "whole" else box
        return shapes.stretched(keys["path"], box) if "path" in keys else shapes.SHAPES[name](box)

    def _into_bleed(self, box: Box, spare: float = 1) -> Box:
        """Moves each edge that reaches the cut out to the bleed's edge, and `spare` mm more."""
        cut, whole = self._cut.grown(-0.01), self._whole.grown(spare)
        return Box.between(
            min(box.x, whole.x) if box.x <= cut.x else box.x,
            min(box.y, whole.y) if box.y <= cut.y else box.y,
            max(box.right, whole.right) if box.right >= cut.right else box.right,
            max(box.bottom, whole.bottom) if box.bottom >= cut.bottom else box.bottom,
        )

    def _fill(self, fills: tuple[str, ...], placed: PlacedLayer, parent: Element) -> str:
        if len(fills) == 1:
            return fills[0]
        box, way = placed.box, placed.layer.keys.get("gradient", "down")
        named = {"id": f"fill{next(self._ids)}", "gradientUnits": "userSpaceOnUse"}
        if way == "radial":
            (x, y), reach = _centre(box), max(box.width, box.height) * 0.6
            gradient = svg.add(parent, "radialGradient", cx=x, cy=y, r=reach, **named)
        else:
            across, down = _GRADIENT_ENDS[way]
            ends = {"x2": box.x + across * box.width, "y2": box.y + down * box.height}
            gradient = svg.add(parent, "linearGradient", x1=box.x, y1=box.y, **ends, **named)
        seen = next((colour for colour in fills if colour[7:] != "00"), fills[0])
        for number, colour in enumerate(fills):
            opacity = int(colour[7:] or "ff", 16) / 255
            # "transparent" is a clear black, which would darken the colour that fades into it.
            seen = colour if opacity else seen
            offset = number / (len(fills) - 1)
            svg.add(gradient, "stop", offset=offset, stop_color=seen[:7], stop_opacity=opacity)
        return f"url(#{named['id']})"

    def _clipped(self, parent: Element, path: str) -> Element:
        name = f"clip{next(self._ids)}"
        svg.add(svg.add(parent, "clipPath", id=name), "path", d=path)
        return svg.add(parent, "g", clip_path=f"url(#{name})")


def _mm(length: Length, placed: PlacedLayer) -> float:
    """A share is of the box's shorter side."""
    return length.mm(min(placed.box.width, placed.box.height), placed.scale)


def _centre(box: Box) -> tuple[float, float]:
    return box.x + box.width / 2, box.y + box.height / 2
