"""Cut marks: short lines outside a block of pieces, pointing along each cut."""

from collections.abc import Iterable
from typing import Literal

from punchboard.model.geometry import Box
from punchboard.sheets.page import MARK_ROOM, Mark

LENGTH = 3.0
_CLEARANCE = 0.4


def marks_round(
    block: Box,
    bleed: float,
    limit: Box,
    xs: Iterable[float],
    ys: Iterable[float],
    kind: Literal["cut", "align"] = "cut",
) -> list[Mark]:
    """Marks start beyond the block's bleed, or on it where the limit leaves no other room."""

    def reach(room: float) -> tuple[float, float]:
        near = max(0.15, min(bleed + _CLEARANCE, room - MARK_ROOM))
        return near, min(room, near + LENGTH)

    top, bottom = reach(block.y - limit.y), reach(limit.bottom - block.bottom)
    left, right = reach(block.x - limit.x), reach(limit.right - block.right)
    marks = []
    for x in _distinct(xs):
        marks.append(Mark((x, block.y - top[0]), (x, block.y - top[1]), kind, block))
        marks.append(
            Mark((x, block.bottom + bottom[0]), (x, block.bottom + bottom[1]), kind, block)
        )
    for y in _distinct(ys):
        marks.append(Mark((block.x - left[0], y), (block.x - left[1], y), kind, block))
        marks.append(Mark((block.right + right[0], y), (block.right + right[1], y), kind, block))
    return marks


def _distinct(places: Iterable[float]) -> list[float]:
    return sorted({round(place, 6) for place in places})
