"""Paints a folded part's net: its panels, grey glue tabs, solid cuts and dashed folds."""

from collections.abc import Callable
from dataclasses import replace

from punchboard.model.component import Component, Design, Item
from punchboard.model.folding import Folding
from punchboard.model.geometry import Box, Polyline, Transform
from punchboard.model.nets import Net, Panel, net_of
from punchboard.model.size import Size
from punchboard.render import svg
from punchboard.render.drawing import Drawing
from punchboard.render.finish import canvas
from punchboard.render.images import prefix_ids

Painter = Callable[[Design, str, Size, float], Drawing]
_LINE = 0.2


def draw_net(component: Component, item: Item, bleed: float, paint: Painter) -> Drawing:
    folding = component.folding
    assert folding
    net = net_of(folding)
    parts = [paint(design, panel.side, size, 0.0) for panel, design, size in panels(folding, item)]
    root = canvas(component.size, bleed)
    whole = Drawing(parts[0].assets, root, component.size, "rectangle", 0, parts[0].place)
    for tab in net.glue_tabs:
        svg.add(root, "polygon", points=_points(tab), fill="#e4e4e4")
    for number, (panel, part) in enumerate(zip(net.panels, parts, strict=True)):
        size = part.size
        placing = Transform.onto(Box.of(size), panel.box, panel.turn)
        matrix = " ".join(svg.number(round(value, 6)) for value in placing)
        part.root.set("width", svg.number(size.width))
        part.root.set("height", svg.number(size.height))
        prefix_ids(part.root, f"p{number}-")
        svg.add(root, "g", transform=f"matrix({matrix})").append(part.root)
        whole.fonts |= part.fonts
        whole.pictures |= part.pictures
        whole.problems += part.problems
        whole.texts += (replace(text, box=placing.box(text.box)) for text in part.texts)
    lines = svg.add(root, "g", fill="none", stroke_width=_LINE, stroke_linejoin="round")
    for fold in net.folds:
        # White under the dashes keeps them visible on dark art.
        svg.add(lines, "polyline", points=_points(fold), stroke="white", stroke_opacity=0.7)
        svg.add(lines, "polyline", points=_points(fold), stroke="#333", stroke_dasharray="1.4 1.1")
    svg.add(lines, "polyline", points=_points(net.cut), stroke="black", stroke_width=_LINE * 1.5)
    return whole


def panels(folding: Folding, item: Item) -> list[tuple[Panel, Design, Size]]:
    """Each with what draws it, and its size when it is upright."""
    net = net_of(folding)
    designs = zip(net.panels, _designs(folding, net, item), strict=True)
    return [(panel, design, _upright(panel)) for panel, design in designs]


def _designs(folding: Folding, net: Net, item: Item) -> list[Design]:
    """One for each panel."""
    front = item.front
    if folding.faces:
        return [replace(front, settings={**front.settings, "face": face}) for face in folding.faces]
    shared = {name: value for name, value in front.settings.items() if name in ("title", "colour")}
    edge = Design("box", front.place, shared)
    by_side = {"front": front, "back": item.back or front, "edge": edge}
    return [by_side[panel.side] for panel in net.panels]


def _upright(panel: Panel) -> Size:
    size = Size(panel.box.width, panel.box.height)
    return size.turned() if panel.turn % 180 else size


def _points(points: Polyline) -> str:
    return " ".join(f"{svg.number(x)},{svg.number(y)}" for x, y in points)
