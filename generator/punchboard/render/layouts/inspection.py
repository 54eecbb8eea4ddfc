"""Where each layer of a layout lands on one face, and which layer causes each problem."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from punchboard.model.component import Component, Design, Item, Side
from punchboard.model.geometry import Box, Transform
from punchboard.model.nets import Panel
from punchboard.model.problem import GameError, Problem
from punchboard.model.size import Size
from punchboard.render.drawing import Drawing
from punchboard.render.face import Face
from punchboard.render.finish import finish, fit_to_piece, to_face
from punchboard.render.layouts.arranging import PlacedLayer
from punchboard.render.layouts.keys import GROUP, HOLDERS
from punchboard.render.layouts.library import painted
from punchboard.render.layouts.painting import FLIPS, Painter
from punchboard.render.layouts.reading import Layout, salvage_layout
from punchboard.render.nets import panels
from punchboard.render.renderer import FaceRenderer
from punchboard.render.text.boxes import fitted_size, measure_text
from punchboard.render.themes.kinds import BUILT_INS
from punchboard.render.this import FaceContext
from punchboard.source.edits.changes import KeyPath
from punchboard.source.nodes import Node

_SHARE_BEFORE = {"centre": 0.5, "middle": 0.5, "right": 1.0, "end": 1.0, "bottom": 1.0}


@dataclass(frozen=True, eq=False)
class DrawnLayer:
    """One drawing of a layer: a layer in a loop has several.

    `outer` leads from its box to the piece, through the turns and flips of those that hold it.
    `shape` is its outline as SVG path data, and `words` is where its text lies in its box.
    """

    placed: PlacedLayer
    holder: "DrawnLayer | None"
    outer: Transform
    shape: str = ""
    words: Box | None = None
    text_size: float | None = None

    @property
    def path(self) -> KeyPath:
        return self.placed.layer.source.path

    @cached_property
    def inner(self) -> Transform:
        """As `outer`, with its own turn and flip."""
        keys, (x, y, width, height) = self.placed.layer.keys, self.placed.box
        x, y = x + width / 2, y + height / 2
        across, down = FLIPS.get(keys.get("flip", ""), (1, 1))
        flip = Transform(across, 0, 0, down, x - across * x, y - down * y)
        return self.outer.after(Transform.turning(keys.get("rotate", 0), x, y).after(flip))

    @property
    def is_badges(self) -> bool:
        """Whether it is a bare row or column of a loop's drawings, which seldom fill it."""
        layer = self.placed.layer
        is_bare = layer.kind == GROUP and layer.holder in ("row", "column")
        return is_bare and {"for_each" in one.source.keys for one in layer.layers} == {True}

    @property
    def box(self) -> Box:
        """On the piece, before it is turned about its centre."""
        return self._on_piece(self.placed.box)

    @property
    def seen_box(self) -> Box:
        """As `box`, but close round any badges."""
        corners = [corner for one in self.placed.layers for corner in one.box.corners]
        return self._on_piece(Box.around(corners)) if self.is_badges else self.box

    def _on_piece(self, box: Box) -> Box:
        x, y, width, height = box
        x, y = self.outer.point(x + width / 2, y + height / 2)
        return Box(x - width / 2, y - height / 2, width, height)

    @property
    def holders(self) -> list["DrawnLayer"]:
        """The nearest first."""
        return [self.holder, *self.holder.holders] if self.holder else []


@dataclass(frozen=True)
class Inspection:
    """`drawn` is in the order of painting. A problem of no one layer is under the empty path.

    `hidden` are the names which, in this layout, mean something else than a field.
    """

    layout: Layout
    face: FaceContext
    root: PlacedLayer
    drawn: tuple[DrawnLayer, ...]
    problems: Mapping[KeyPath, tuple[Problem, ...]]
    hidden: frozenset[str]
    panel: Panel | None


def design_of(item: Item, side: Side) -> Design:
    return item.back if side == "back" and item.back else item.front


class Inspector(FaceRenderer):
    """Goes on past a layout's faults, so that an editor can show each at its layer."""

    def font_families(self) -> list[str]:
        return self._assets.fonts.families()

    def inspect(
        self, component: Component, item: Item, side: Side, file: Node, number: int = 0
    ) -> Inspection:
        """Of a folded part, it takes one of that side's panels, by its `number`."""
        layout, faults = _salvaged(file)[0], list(_salvaged(file)[1])
        deck, design = component.deck_of(item), design_of(item, side)

        def panel_of(one: Item) -> tuple[Panel | None, Design, Size]:
            if not deck.folding:
                return None, design_of(one, side), deck.size
            every = panels(deck.folding, one)
            own = [found for found in every if found[0].side == side] or every
            return own[number % len(own)]

        def context(one: Item) -> FaceContext:
            panel, its_design, size = panel_of(one)
            bleed = 0.0 if panel else self._options.bleed
            return self._context(deck, one, its_design, side, size, bleed)

        alike = [
            i for i in deck.items if i.copies and design_of(i, side).template == design.template
        ]
        face = context(item)
        root = self._layouts.arrange(layout, face, lambda: map(context, alike), faults)
        painter = Painter(self._drawing(face, layout.root.place), self._requests, face.bleed)
        drawn = tuple(self._flattened(root, None, painter))
        found = [(_path_at(file, fault), fault) for fault in faults]
        for one in drawn:
            if one.placed.layer.kind in ("text", "icon", "picture"):
                alone = self._finished(_only(root, one.placed), face, layout)
                found += ((one.path, problem) for problem in alone.problems)
        problems: dict[KeyPath, tuple[Problem, ...]] = {}
        for path, problem in dict.fromkeys(found):
            problems[path] = (*problems.get(path, ()), problem)
        hidden = {*self._layouts.own_names(layout, context(item)), *design.settings, *layout.let}
        return Inspection(layout, face, root, drawn, problems, frozenset(hidden), panel_of(item)[0])

    def part(self, seen: Inspection, wanted: Callable[[KeyPath], bool]) -> Face:
        """The face with only those layers, each where it was. Any with an error is left out."""
        faulty = {
            path for path, each in seen.problems.items() if any(p.severity == "error" for p in each)
        }

        def kept(placed: PlacedLayer) -> PlacedLayer:
            path = placed.layer.source.path
            inner = replace(placed, layers=tuple(map(kept, placed.layers)))
            return inner if wanted(path) and path not in faulty else _unseen(inner)

        drawing = self._finished(kept(seen.root), seen.face, seen.layout)
        return to_face(drawing, seen.face.bleed, carry_edge=False)

    def _finished(self, root: PlacedLayer, face: FaceContext, layout: Layout) -> Drawing:
        self._requests.clear()
        drawing = self._drawing(face, layout.root.place)
        try:
            art = painted(root, face, drawing, self._requests)
            fit_to_piece(drawing, art, is_layout=True)
            finish(drawing, self._requests.asked)
        except GameError as error:
            drawing.problems += error.problems
        return drawing

    def _flattened(
        self, outer: PlacedLayer, holder: DrawnLayer | None, painter: Painter
    ) -> Iterator[DrawnLayer]:
        for placed in outer.layers:
            one = DrawnLayer(placed, holder, holder.inner if holder else Transform())
            if placed.layer.kind in ("shape", "path") or placed.layer.keys.get("clip"):
                one = replace(one, shape=painter.path(placed))
            elif (text := placed.text) and (size := fitted_size(self._assets, text)):
                box, need = placed.box, measure_text(self._assets, text, size)
                x = box.x + (box.width - need.width) * _SHARE_BEFORE.get(text.align, 0)
                y = box.y + (box.height - need.height) * _SHARE_BEFORE.get(text.valign, 0)
                one = replace(one, words=Box(x, y, need.width, need.height), text_size=size)
            yield one
            yield from self._flattened(placed, one, painter)


@lru_cache(maxsize=2)
def _salvaged(file: Node) -> tuple[Layout, list[Problem]]:
    """The same Layout for each face, so that a size kept across the deck is worked out once."""
    return salvage_layout(file, tuple(BUILT_INS))


def _unseen(placed: PlacedLayer) -> PlacedLayer:
    """It draws nothing itself, and still turns its layers."""
    keys = {k: v for k, v in placed.layer.keys.items() if k in ("rotate", "flip", "opacity")}
    return replace(placed, layer=replace(placed.layer, kind=GROUP, keys=keys), text=None)


def _only(placed: PlacedLayer, wanted: PlacedLayer) -> PlacedLayer:
    if placed is wanted:
        return placed
    inner = (_only(one, wanted) for one in placed.layers)
    return replace(_unseen(placed), layers=tuple(i for i in inner if i is wanted or i.layers))


def _path_at(file: Node, problem: Problem) -> KeyPath:
    """That of the innermost layer in which the problem's place stands."""

    def holds(node: Node) -> bool:
        inner = node.content if isinstance(node.content, list) else node.pairs.values()
        return problem.place in (node.place, node.heading) or any(map(holds, inner))

    def innermost(node: Node) -> KeyPath:
        for holder in HOLDERS:
            for index, layer in enumerate(node.pairs[holder].entries if node.get(holder) else ()):
                if holds(layer):
                    return (holder, index, *innermost(layer))
        return ()

    return innermost(file)
