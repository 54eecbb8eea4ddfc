"""The three marks by which a Silhouette cutter finds a sheet, and the zones kept blank for them.

These are its "Type 1" marks. docs/exports.md gives the sources of the measurements.
"""

import math
from dataclasses import dataclass

from punchboard.model.geometry import Box, Polyline
from punchboard.model.printing import PrintOptions
from punchboard.model.size import Size

LENGTH = 20.0
THICKNESS = 0.5
_SQUARE = 5.0
_LEAST_INSET = 10
_CLEARANCE = 1.5


@dataclass(frozen=True)
class Registration:
    """`inset` is from the paper's edge to the square, and to the middle of each bracket's line."""

    page: Size
    inset: float

    @classmethod
    def of(cls, options: PrintOptions) -> "Registration":
        return cls(options.page, max(_LEAST_INSET, math.ceil(options.margin + THICKNESS / 2)))

    @property
    def frame(self) -> Box:
        """The rectangle whose corners are marked. Every cut stays inside it."""
        return Box.of(self.page).grown(-self.inset)

    @property
    def square(self) -> Box:
        return Box(self.inset, self.inset, _SQUARE, _SQUARE)

    @property
    def brackets(self) -> tuple[Polyline, ...]:
        """At the top right and the bottom left."""
        (left, top), _, (right, bottom), _ = self.frame.corners
        return (
            ((right - LENGTH, top), (right, top), (right, top + LENGTH)),
            ((left, bottom - LENGTH), (left, bottom), (left + LENGTH, bottom)),
        )

    @property
    def zones(self) -> tuple[Box, ...]:
        """The corners of the page that the sensor searches, where nothing else may be printed."""
        zone = Box(0, 0, self._zone_side, self._zone_side)
        right, down = self.page.width - zone.width, self.page.height - zone.height
        return zone, zone.moved(right, 0), zone.moved(0, down)

    @property
    def clear_bands(self) -> tuple[Box, Box]:
        """The two largest boxes between the zones: one the page's height, and one its width."""
        side, width, height = self._zone_side, self.page.width, self.page.height
        return Box(side, 0, width - 2 * side, height), Box(0, side, width, height - 2 * side)

    @property
    def _zone_side(self) -> float:
        return self.inset + LENGTH + _CLEARANCE
