"""Follows a PDF's drawing operations, to find what is really drawn where.

It reads with pypdf, which has no part in writing the sheets.
"""

import io
import logging
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import pypdf

from punchboard.model.geometry import Box, Point, Transform
from punchboard.model.printing import PrintOptions
from punchboard.model.size import POINTS_PER_MM, Size
from punchboard.pdf import record

_PAINTS = {b"S", b"s", b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*"}
_FOREIGN = {b"Tj", b"TJ", b"'", b'"', b"sh", b"INLINE IMAGE", b"gs"}

logging.getLogger("pypdf").addHandler(logging.NullHandler())


@dataclass(frozen=True)
class Sighting:
    """A form on a page. `key` is empty unless it is a face that draws what was sealed.

    `to_page` leads from the form's own points to mm from the page's top left corner.
    """

    name: str
    key: str
    to_page: Transform
    whole: Box
    inked: Box


@dataclass
class SeenPage:
    """`strokes` holds the box round each piece of line or fill drawn outside any form."""

    size: Size
    sightings: list[Sighting] = field(default_factory=list)
    strokes: list[Box] = field(default_factory=list)
    foreign: bool = False


class Reading:
    def __init__(self, pdf: bytes) -> None:
        self._reader = pypdf.PdfReader(io.BytesIO(pdf))
        self._forms: dict[int, tuple[str, Transform, Box]] = {}

    def options(self) -> PrintOptions:
        """The print choices that the PDF was made with."""
        pages = (page for page in self._reader.pages if record.KEY in page)
        return record.read_options(str(next(pages)[record.KEY]))

    def pages(self) -> Iterator[SeenPage]:
        return map(self._page, self._reader.pages)

    def _page(self, page: pypdf.PageObject) -> SeenPage:
        scale = float(page.user_unit) / POINTS_PER_MM
        media, crop = (Box.between(*map(float, box)) for box in (page.mediabox, page.cropbox))
        box = media.within(crop)
        current = Transform.turning(page.rotation).after(Transform(scale, 0, 0, -scale))
        shown = current.box(box)
        current = Transform(e=-shown.x, f=-shown.y).after(current)
        seen = SeenPage(Size(shown.width, shown.height))
        clip = Box(-1e6, -1e6, 2e6, 2e6)
        saved: list[tuple[Transform, Box]] = []
        outlines: list[list[Point]] = []
        contents = page.get_contents()
        for operands, operator in contents.operations if contents is not None else ():
            if operator == b"q":
                saved.append((current, clip))
            elif operator == b"Q":
                current, clip = saved.pop()
            elif operator == b"cm":
                current = current.after(Transform(*map(float, operands)))
            elif operator == b"re":
                outlines.append(list(current.box(Box(*map(float, operands))).corners))
            elif operator in (b"m", b"l", b"c", b"v", b"y"):
                if operator == b"m":
                    outlines.append([])
                outlines[-1] += map(current.point, operands[::2], operands[1::2])
            elif operator in (b"W", b"W*"):
                clip = clip.within(Box.around(point for points in outlines for point in points))
            elif operator in _PAINTS or operator == b"n":
                seen.strokes += map(Box.around, outlines if operator != b"n" else ())
                outlines = []
            elif operator == b"Do":
                resources: Any = page["/Resources"]
                key, own, bounds = self._form(resources["/XObject"].raw_get(operands[0]))
                to_page = current.after(own)
                whole = to_page.box(bounds)
                seen.sightings.append(
                    Sighting(operands[0], key, to_page, whole, whole.within(clip))
                )
            elif operator in _FOREIGN:
                seen.foreign = True
        return seen

    def _form(self, reference: Any) -> tuple[str, Transform, Box]:
        if reference.idnum not in self._forms:
            form = reference.get_object()
            stated = str(form.get(record.KEY, ""))
            key = stated.partition(" ")[0]
            intact = stated and stated == record.sealed(key, form.get_data())
            own = Transform(*map(float, form.get("/Matrix", ())))
            bounds = Box.between(*map(float, form.get("/BBox", (0, 0, 1, 1))))
            self._forms[reference.idnum] = key if intact else "", own, bounds
            # A large deck's faces would otherwise all stay in memory.
            self._reader.resolved_objects.pop((reference.generation, reference.idnum), None)
        return self._forms[reference.idnum]
