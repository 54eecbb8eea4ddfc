"""Gives each layer its box, and each text its size. Rows and columns work like CSS flexbox."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from punchboard.model.geometry import Box
from punchboard.model.size import POINTS_PER_MM, Size
from punchboard.render.drawing import Assets
from punchboard.render.helpers import TextBox
from punchboard.render.layouts.evaluation import FaceLayer
from punchboard.render.layouts.reading import Layer
from punchboard.render.layouts.values import Anchors, Length
from punchboard.render.text.boxes import measure_text
from punchboard.render.text.fonts import DEFAULT

ACROSS, DOWN = 0, 1
_EXTENT, _LEAST, _ALIGN = ("width", "height"), ("min_width", "min_height"), ("align", "valign")
_SHARE_BEFORE = {"centre": 0.5, "middle": 0.5, "right": 1.0, "end": 1.0, "bottom": 1.0}
_USUAL_SIZE, _LEAST_SIZE, _LEAST_SCALED = (points / POINTS_PER_MM for points in (10, 6, 7.5))
# Below this much of their size, texts begin to take room from the layers' least heights.
_CROWDED = 0.8
_SLACK = 1e-4


class Scale(NamedTuple):
    """`lengths` multiplies every length. `text` is how far a full column has shrunk its texts."""

    lengths: float = 1.0
    text: float = 1.0


@dataclass(frozen=True)
class PlacedLayer:
    layer: FaceLayer
    box: Box
    scale: float
    text: TextBox | None = None
    layers: tuple["PlacedLayer", ...] = ()


@dataclass(frozen=True)
class Arranger:
    """For one face. `most_sizes` holds the size of each text that keeps one across its deck."""

    assets: Assets
    cut: Box
    safe: Box
    most_sizes: Mapping[Layer, float]

    def place(self, layer: FaceLayer, box: Box, scale: Scale) -> PlacedLayer:
        if layer.keys.get("square"):
            side = min(box.width, box.height)
            box = Box(box.x + (box.width - side) / 2, box.y + (box.height - side) / 2, side, side)
        if "offset" in layer.keys:
            right, down, wider, taller = (mm * scale.lengths for mm in layer.keys["offset"])
            width, height = max(0.0, box.width + wider), max(0.0, box.height + taller)
            box = Box(box.x + right, box.y + down, width, height)
        if layer.kind == "text":
            return PlacedLayer(layer, box, scale.lengths, self._text_box(layer, box, scale))
        inner = _padded(layer, box, scale)
        if layer.holder == "repeats":
            layer = replace(layer, holder="row" if box.width >= box.height else "column")
            layers = self._line(_squared(layer, min(box[2:]) / scale.lengths), inner, scale)
        elif layer.holder in ("row", "column"):
            layers = self._line(layer, inner, scale)
        else:
            layers = [self.place(one, self._box(one, inner, scale), scale) for one in layer.layers]
        return PlacedLayer(layer, box, scale.lengths, None, tuple(layers))

    def _box(self, layer: FaceLayer, room: Box, scale: Scale) -> Box:
        given = layer.keys.get("box")
        if not isinstance(given, Anchors):
            return {"whole": self.cut, "cut": self.cut, "safe": self.safe, None: room}[given]
        sides = zip(given, (room.width, room.height) * 3, strict=True)
        left, top, width, height, right, bottom = (
            None if side is None else side.mm(whole, scale.lengths) for side, whole in sides
        )
        # Held by one edge alone, a layer is as large as what it holds.
        wide, tall = (
            _extent(room.width, left, width, right),
            _extent(room.height, top, height, bottom),
        )
        if width is None and (left is None) != (right is None):
            wide = min(wide, self._natural(layer, ACROSS, Size(wide, tall), scale) or wide)
        if height is None and (top is None) != (bottom is None):
            tall = min(tall, self._natural(layer, DOWN, Size(wide, tall), scale) or tall)
        x, y = _start(room.width, left, wide, right), _start(room.height, top, tall, bottom)
        return Box(room.x + x, room.y + y, wide, tall)

    def _natural(self, layer: FaceLayer, axis: int, room: Size, scale: Scale) -> float:
        """The width or height that a layer asks for in this room. Zero if any will do."""
        whole = _along(room, axis)
        if isinstance(stated := layer.keys.get(_EXTENT[axis]), Length):
            return stated.mm(whole, scale.lengths)
        if isinstance(stated := layer.keys.get(_EXTENT[1 - axis]), Length):
            room = _with(room, 1 - axis, stated.mm(_along(room, 1 - axis), scale.lengths))
        if axis == DOWN and "offset" in layer.keys:
            # Text that is made narrower wraps, and needs more height.
            wider = layer.keys["offset"][2] * scale.lengths
            room = Size(max(0.0, room.width + min(0.0, wider)), room.height)
        least = layer.keys.get(_LEAST[axis], Length(0)).mm(whole, scale.lengths)
        least *= min(1, scale.text / _CROWDED) if axis == DOWN else 1
        return float(max(least, self._content(layer, axis, room, scale)))

    def _content(self, layer: FaceLayer, axis: int, room: Size, scale: Scale) -> float:
        if layer.kind == "text":
            asked = self._text_box(layer, Box.of(room), scale)
            assert isinstance(asked.size, float)
            taken = measure_text(self.assets, asked, asked.size, final=axis == ACROSS)
            return _along(taken, axis) + _SLACK
        if axis == ACROSS and (layer.kind == "icon" or layer.keys.get("square")):
            return room.height
        if not layer.layers:
            return 0.0
        inner = _padded(layer, Box.of(room), scale)
        inside = Size(inner.width, inner.height)
        if layer.holder == ("row", "column")[axis]:
            asked_for = self._asked(layer, axis, inside, scale)
            content = sum(asked_for) + _gaps(layer, _along(inside, axis), scale)
        elif layer.holder == "row":
            widths, inner_scale = self._shares(layer, ACROSS, inside, scale)
            rooms = (Size(width, inner.height) for width in widths)
            pairs = zip(layer.layers, rooms, strict=True)
            content = max(self._natural(one, DOWN, its, inner_scale) for one, its in pairs)
        else:
            unboxed = (one for one in layer.layers if "box" not in one.keys)
            content = max((self._natural(one, axis, inside, scale) for one in unboxed), default=0)
        return content and content + _along(room, axis) - _along(inside, axis)

    def _asked(self, line: FaceLayer, axis: int, room: Size, scale: Scale) -> list[float]:
        return [self._natural(one, axis, room, _scale_of(one, scale)) for one in line.layers]

    def _shares(
        self, line: FaceLayer, axis: int, room: Size, scale: Scale
    ) -> tuple[list[float], Scale]:
        """Each layer's extent along a row or column, and the scale at which they all fit."""
        whole = _along(room, axis)
        asked = self._asked(line, axis, room, scale)
        free = whole - _gaps(line, whole, scale)
        grows = [
            one.keys.get("grow", float(not size and _EXTENT[axis] not in one.keys))
            for one, size in zip(line.layers, asked, strict=True)
        ]
        if axis == ACROSS:
            # Text wraps, so in a row what grows starts from its least width.
            least = (one.keys.get("min_width", Length(0)) for one in line.layers)
            asked = [
                length.mm(whole, scale.lengths) if grow else size
                for size, grow, length in zip(asked, grows, least, strict=True)
            ]
        elif sum(asked) > free + _SLACK:
            asked, scale = self._shrunk(line, room, scale)
            free = whole - _gaps(line, whole, scale)
        spare = free - sum(asked)
        if spare >= -_SLACK:
            each = max(0.0, spare) / (sum(grows) or 1)
            return [size + each * grow for size, grow in zip(asked, grows, strict=True)], scale
        # The longest text gives way, and is reported if it then cannot fit.
        texts = [
            size * _holds_text(one, axis) for one, size in zip(line.layers, asked, strict=True)
        ]
        if max(texts) > -spare * (1 if axis == DOWN else 4):
            asked[texts.index(max(texts))] += spare
            return asked, scale
        factor = max(whole, 1e-3) / (whole - spare)
        return [size * factor for size in asked], scale._replace(lengths=scale.lengths * factor)

    def _shrunk(self, column: FaceLayer, room: Size, scale: Scale) -> tuple[list[float], Scale]:
        """Shrinks a column's texts together until it fits; failing that, its other lengths too."""
        for smaller in _smaller_scales(scale):
            asked = self._asked(column, DOWN, room, smaller)
            if sum(asked) + _gaps(column, room.height, smaller) <= room.height:
                break
        return asked, smaller

    def _line(self, line: FaceLayer, box: Box, scale: Scale) -> list[PlacedLayer]:
        axis, room = ("row", "column").index(line.holder), Size(box.width, box.height)
        sizes, scale = self._shares(line, axis, room, scale)
        gaps = _gaps(line, _along(room, axis), scale)
        spare = max(0.0, _along(room, axis) - gaps - sum(sizes))
        alignment = line.keys.get(_ALIGN[axis], "")
        gap = (gaps + spare * (alignment == "justify")) / max(1, len(sizes) - 1)
        at, placed = spare * _SHARE_BEFORE.get(alignment, 0.0), []
        for layer, size in zip(line.layers, sizes, strict=True):
            its_scale, cross = _scale_of(layer, scale), _along(room, 1 - axis)
            if _EXTENT[1 - axis] in layer.keys:
                asked = self._natural(layer, 1 - axis, _with(room, axis, size), its_scale)
                cross = min(cross, asked) if layer.keys[_EXTENT[1 - axis]] == "fit" else asked
            aside = _along(room, 1 - axis) - cross
            aside *= _SHARE_BEFORE.get(line.keys.get(_ALIGN[1 - axis], "middle"), 0.0)
            own = Box(at, aside, size, cross) if axis == ACROSS else Box(aside, at, cross, size)
            placed.append(self.place(layer, own.moved(box.x, box.y), its_scale))
            at += size + gap
        return placed

    def _text_box(self, layer: FaceLayer, box: Box, scale: Scale) -> TextBox:
        keys = layer.keys
        stated = keys.get("size", _USUAL_SIZE)
        # A small piece is held as near as a large one, so its text is scaled down less.
        size = max(stated * scale.lengths, min(stated, _LEAST_SCALED))
        least = keys.get("min_size", _LEAST_SIZE)
        # What may already be smaller than reading size is fine print, and scales with its box.
        least = min(size, least * min(1, scale.lengths) if least < _LEAST_SIZE else least)
        size = max(least, min(size * scale.text, self.most_sizes.get(layer.source, size)))
        markup = keys.get("markup", "full")
        return TextBox(
            keys["text"].upper() if keys.get("capitals") else keys["text"],
            box,
            layer.source.place,
            size=float(size),
            min_size=least,
            align=keys.get("align", "start"),
            valign=keys.get("valign", "top"),
            font=keys.get("font", DEFAULT),
            weight=keys.get("weight", 400),
            italic=keys.get("italic", False),
            line_height=keys.get("line_height", 1.2),
            spacing=keys.get("spacing", 0.0),
            wrap=keys.get("wrap", True),
            markup="full" if markup == "full" else markup == "simple",
            keywords=markup == "full",
        )


def _smaller_scales(scale: Scale) -> Iterator[Scale]:
    while scale.text > 0.4:
        yield (scale := scale._replace(text=scale.text * 0.96))
    for _ in range(6):
        yield (scale := scale._replace(lengths=scale.lengths * 0.92))


def _along(size: Size, axis: int) -> float:
    return size.height if axis == DOWN else size.width


def _with(size: Size, axis: int, length: float) -> Size:
    return Size(size.width, length) if axis == DOWN else Size(length, size.height)


def _extent(whole: float, before: float | None, stated: float | None, after: float | None) -> float:
    return max(0.0, whole - (before or 0) - (after or 0)) if stated is None else stated


def _start(whole: float, before: float | None, extent: float, after: float | None) -> float:
    if before is not None:
        return before
    return (whole - extent) / 2 if after is None else whole - after - extent


def _padded(layer: FaceLayer, box: Box, scale: Scale) -> Box:
    padding: Sequence[Length] = layer.keys.get("padding", ())
    if not padding:
        return box
    sides = zip(padding, (box.height, box.width) * 2, strict=True)
    top, right, bottom, left = (side.mm(whole, scale.lengths) for side, whole in sides)
    width, height = max(0.0, box.width - left - right), max(0.0, box.height - top - bottom)
    return Box(box.x + left, box.y + top, width, height)


def _gaps(line: FaceLayer, whole: float, scale: Scale) -> float:
    gap: Length = line.keys.get("gap", Length(0))
    return gap.mm(whole, scale.lengths) * (len(line.layers) - 1)


def _scale_of(layer: FaceLayer, scale: Scale) -> Scale:
    """Shrinking the text in a layer of a fixed height would make no room."""
    return scale._replace(text=1.0) if isinstance(layer.keys.get("height"), Length) else scale


def _holds_text(layer: FaceLayer, axis: int) -> bool:
    if isinstance(layer.keys.get(_EXTENT[axis]), Length):
        return False
    if axis == ACROSS:
        return layer.kind == "text"
    return layer.kind == "text" or any(_holds_text(one, axis) for one in layer.layers)


def _squared(line: FaceLayer, side: float) -> FaceLayer:
    """Repeats are as wide as they are tall."""
    square = {"width": Length(side), "height": Length(side)}
    return replace(
        line, layers=tuple(replace(one, keys={**one.keys, **square}) for one in line.layers)
    )
