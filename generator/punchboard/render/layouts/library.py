"""Finds the layout that a design names, and turns it into SVG for one face."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path

from lxml import etree

from punchboard import files
from punchboard.model.component import Component, Design, Shape
from punchboard.model.geometry import Box
from punchboard.model.problem import GameError, Problem
from punchboard.model.size import Size
from punchboard.model.value import as_text
from punchboard.render import svg
from punchboard.render.drawing import Assets, Drawing
from punchboard.render.helpers import Requests
from punchboard.render.layouts.arranging import Arranger, PlacedLayer, Scale
from punchboard.render.layouts.evaluation import Known, evaluate
from punchboard.render.layouts.formulas import Formulas, Names
from punchboard.render.layouts.low_ink import in_low_ink
from punchboard.render.layouts.painting import Painter
from punchboard.render.layouts.reading import Layer, Layout, read_layout
from punchboard.render.templates import Templates, placed
from punchboard.render.text.boxes import fitted_size
from punchboard.render.themes.kinds import BUILT_INS
from punchboard.render.themes.subject import Subject
from punchboard.render.themes.tags import tag_words
from punchboard.render.themes.theme import built_in_layout, deck_colours, read_theme, tag_colours
from punchboard.render.this import FaceContext

_THEME_FONTS = ("font", "title_font")
# Gives the context of every face of the deck that the same layout draws.
Neighbours = Callable[[], Iterator[FaceContext]]


class Layouts:
    """The layouts of one game, each read once."""

    def __init__(self, assets: Assets, templates: Templates) -> None:
        assert assets.game
        self._assets, self._templates, self._game = assets, templates, assets.game
        self._theme = read_theme(self._game.theme)
        self._formulas = Formulas(templates.jinja)
        self._known: Known = {}
        self._read = cache(lambda path: read_layout(path, tuple(BUILT_INS)))
        self._path = cache(self._find)
        self._same_sizes: dict[tuple[str, bool, Layout, str], Mapping[Layer, float]] = {}

    def find(self, design: Design) -> tuple[Layout, tuple[Problem, ...]]:
        """The layout and its warnings. Raises GameError if it cannot be read."""
        try:
            path = self._path(design.template)
        except GameError as error:
            raise placed(error, design.place) from None
        self._templates.files_read.add(path)
        layout, problems = self._read(path)
        if layout is None:
            raise GameError(*problems)
        return layout, problems

    def settings_of(self, layout: Layout) -> list[str] | None:
        """Those that a layout of a built-in's kind takes. Any other layout takes any."""
        return [*BUILT_INS[layout.kind].settings, *layout.words] if layout.kind else None

    def draw(
        self,
        layout: Layout,
        face: FaceContext,
        neighbours: Neighbours,
        drawing: Drawing,
        requests: Requests,
    ) -> svg.Element:
        return painted(self.arrange(layout, face, neighbours), face, drawing, requests)

    def arrange(
        self,
        layout: Layout,
        face: FaceContext,
        neighbours: Neighbours,
        faults: list[Problem] | None = None,
    ) -> PlacedLayer:
        """`faults` is as for `evaluate`."""
        sizes = self._sizes_across(face.component, layout, face.this.side, neighbours)
        return self._arranged(layout, face, sizes, faults)

    def _find(self, name: str) -> Path:
        if name.casefold().endswith((".yaml", ".yml")):
            return files.find_inside(self._game.folder, name, None)
        path = built_in_layout(self._game.theme, name.casefold())
        assert path
        return path

    def _arranged(
        self,
        layout: Layout,
        face: FaceContext,
        most_sizes: Mapping[Layer, float],
        faults: list[Problem] | None = None,
    ) -> PlacedLayer:
        this, size, scale = face.this, face.size, 1.0
        if suits := layout.designed_for:
            scale = min(size.width, size.height) / min(suits.width, suits.height)
        names, low = self._names(layout, face), this.ink == "low"
        root = evaluate(
            layout, names, self._templates, self._formulas, self._known, low_ink=low, faults=faults
        )
        cut, safe = Box.of(size), _safe_box(this.shape, size, this.safe)
        return Arranger(self._assets, cut, safe, most_sizes).place(root, cut, Scale(scale))

    def _names(self, layout: Layout, face: FaceContext) -> Names:
        own = self.own_names(layout, face)
        return own | face.names | (own if layout.kind else {})

    def own_names(self, layout: Layout, face: FaceContext) -> Names:
        """What a layout sees, and an SVG template does not."""
        settings = face.design.settings
        fonts = {key: as_text(settings[key]) for key in _THEME_FONTS if settings.get(key)}
        theme = {**self._theme, **fonts}
        landscape = face.names.get("landscape", face.size.width > face.size.height)
        names = {"theme": theme, "landscape": landscape}
        if not layout.kind:
            return names
        colour = self._deck_colours[face.component.name]
        subject = Subject(self._game, face, theme, colour, self._tag_colours, self._assets.images)
        fit = "whole" if settings.get("fit") == "whole" else "fill"
        return names | {"fit": fit} | BUILT_INS[layout.kind].show(subject)

    @cached_property
    def _deck_colours(self) -> dict[str, str]:
        return deck_colours(self._theme, self._game.components)

    @cached_property
    def _tag_colours(self) -> dict[str, str]:
        return tag_colours(self._theme, tag_words(self._game))

    def _sizes_across(
        self, deck: Component, layout: Layout, side: str, neighbours: Neighbours
    ) -> Mapping[Layer, float]:
        """For each text that keeps one size, the largest at which all of the deck's fit."""
        if not layout.keeps_sizes:
            return {}
        if (key := (deck.name, deck.base is None, layout, side)) not in self._same_sizes:
            sizes: dict[Layer, float] = {}
            for face in neighbours():
                try:
                    for layer, size in self._fitted(self._arranged(layout, face, {})):
                        sizes[layer] = min(size, sizes.get(layer, size))
                except GameError:
                    continue  # it is reported when that face is drawn
            self._same_sizes[key] = sizes
        return self._same_sizes[key]

    def _fitted(self, placed_layer: PlacedLayer) -> Iterator[tuple[Layer, float]]:
        layer, text = placed_layer.layer, placed_layer.text
        if text and layer.keys.get("same_size") and (size := fitted_size(self._assets, text)):
            yield layer.source, size
        for inner in placed_layer.layers:
            yield from self._fitted(inner)


def painted(
    placed_layer: PlacedLayer, face: FaceContext, drawing: Drawing, requests: Requests
) -> svg.Element:
    is_low = face.this.ink == "low"
    art = etree.Element(svg.SVG + "svg", nsmap={None: svg.NAMESPACE})
    art.set("viewBox", " ".join(map(svg.number, Box.of(face.size))))
    if root := in_low_ink(placed_layer, Box.of(face.size)) if is_low else placed_layer:
        Painter(drawing, requests, face.bleed).paint(root, art)
    return art


def _safe_box(shape: Shape, size: Size, inset: float) -> Box:
    """A large box that lies wholly within the safe zone."""
    inner = Box.of(size).grown(-inset)
    across, down = {"rectangle": (1, 1), "circle": (math.sqrt(0.5),) * 2}.get(shape, (0.76, 0.61))
    if shape == "hexagon" and size.width > size.height:
        across, down = down, across
    width, height = inner.width * across, inner.height * down
    return Box((size.width - width) / 2, (size.height - height) / 2, width, height)
