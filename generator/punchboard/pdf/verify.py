"""Proves that a PDF holds exactly these pieces: each the right number of times, at its size,
on the page, clear of everything else, and with its own back behind it."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from punchboard.model.component import Piece, Side
from punchboard.model.geometry import Box, Transform
from punchboard.model.printing import PrintOptions
from punchboard.model.problem import counted
from punchboard.model.size import POINTS_PER_MM, Size
from punchboard.pdf import record
from punchboard.pdf.mark_styles import has_outline
from punchboard.pdf.reading import ReadPage
from punchboard.pdf.verify_cutting import (
    TOLERANCE,
    registration_faults,
    same,
    too_close,
    without_guides,
)
from punchboard.render.face import Face
from punchboard.render.renderer import Faces
from punchboard.sheets.page import GUTTER, Mirror
from punchboard.sheets.registration import Registration

_OVERLAP = "something overlaps {}"

Pair = tuple[str | None, str | None]


class _Position(NamedTuple):
    """Where a face lies. `window` is the part of the face that shows, in its own mm."""

    cut: Box
    shown: Box
    inked: Box
    to_page: Transform
    window: Box
    fault: str


class _Found(NamedTuple):
    face: Face
    side: Side
    position: _Position


def faults(
    pages: Iterator[ReadPage], pieces: Sequence[Piece], faces: Faces, options: PrintOptions
) -> list[str]:
    return _Verifier(pieces, faces, options).faults(pages)


class _Verifier:
    def __init__(self, pieces: Sequence[Piece], faces: Faces, options: PrintOptions) -> None:
        self._options = options
        self._faces: dict[str, Face] = {}
        self._names: dict[str | Pair, str] = {}
        self._wanted: Counter[Pair] = Counter()
        self._windows: dict[Pair, Counter[Box]] = defaultdict(Counter)
        self._faults: list[str] = []
        self._with_unknown_fronts: set[int] = set()
        for (deck, item), copies in Counter((p.component, p.item) for p in pieces).items():
            front, back = faces.drawn[item, "front"], faces.drawn.get((item, "back"))
            pair = (
                front.key if options.sides != "backs" else None,
                back.key if back and options.sides != "fronts" else None,
            )
            if any(pair):
                self._wanted[pair] += copies
                name = self._names.setdefault(pair, f"{deck}/{item.id}")
                for face in (face for face in (front, back) if face and face.key in pair):
                    self._faces[face.key] = face
                    self._names.setdefault(face.key, name)

    def faults(self, pages: Iterator[ReadPage]) -> list[str]:
        sides = self._options.sides
        duplex = sides.endswith("edge") and any(back for _, back in self._wanted)
        numbered = ((n, self._pieces_on(n, page)) for n, page in enumerate(pages, 1))
        for number, found in numbered:
            fronts = [one for one in found if one.side == "front"]
            backs = [one for one in found if one.side == "back"]
            if duplex:
                _, behind = next(numbered, (0, []))
                if backs or any(one.side == "front" for one in behind):
                    self._fault(number, "fronts and backs do not take turns from here")
                    break
                self._pair(number, fronts, behind, Mirror.for_duplex(self._options))
            elif sides == "backs":
                for one in found:
                    self._count((None, one.face.key), one)
            else:
                self._pair(number, fronts, backs, self._fold(number, fronts, backs))
        self._compare_counts()
        return self._faults

    def _fault(self, page: int, what: str) -> None:
        self._faults.append(f"Page {page}: {what}.")

    def _name(self, one: _Found) -> str:
        return f"the {one.side} of {self._names[one.face.key]}"

    def _pieces_on(self, number: int, page: ReadPage) -> list[_Found]:
        paper = self._options.page
        if not same(Box.of(page.size), Box.of(paper)):
            self._fault(number, f"it measures {page.size}, not {paper}")
        if page.foreign:
            self._fault(number, "something was added to it")
        found: list[_Found] = []
        labels, outlined = [], set()
        for name, key, to_page, whole, inked in page.forms_placed:
            if key == record.OUTLINE and found and to_page == found[-1].position.to_page:
                outlined.add(len(found) - 1)
            elif not name.startswith(("/Front", "/Back")):
                labels.append(inked)
            elif face := self._faces.get(key):
                position = _measured(face.size, face.bleed, to_page, whole, inked)
                found.append(_Found(face, "front" if name[1] == "F" else "back", position))
            else:
                self._fault(number, "it shows a face that is not among the game's as it is now")
                if name.startswith("/Front"):
                    self._with_unknown_fronts.add(number)
        options, positions = self._options, tuple((one.side, one.position) for one in found)
        block, wrong = _misplaced(positions, page.size, options)
        other_ink = (*page.strokes, *(box for box in labels if box.overlaps(block, TOLERANCE)))
        wrong = wrong + _overlapped(positions, other_ink)
        for index, fault in wrong:
            self._fault(number, fault.format(self._name(found[index])))
        self._check_cutting(number, page, found, outlined)
        return found

    def _check_cutting(
        self, number: int, page: ReadPage, found: list[_Found], outlined: set[int]
    ) -> None:
        options, strokes = self._options, tuple(page.strokes)
        fronts = [one for one in found if one.side == "front"]
        for index, one in enumerate(found):
            if one.side == "front" and has_outline(one.face, options) and index not in outlined:
                self._fault(number, f"{self._name(one)} has no outline")
        # Each back is checked against its front, so measuring the fronts is enough.
        if options.gap:
            spaced = fronts or found
            for index in too_close(tuple(one.position.inked for one in spaced), options.gap):
                near = f"is less than {options.gap:g} mm from the next piece"
                self._fault(number, f"{self._name(spaced[index])} {near}")
        if options.guides != "none":
            guided = list(filter(self._has_guides, fronts))
            for index in without_guides(tuple(one.position.cut for one in guided), strokes):
                self._fault(number, f"{self._name(guided[index])} lacks a guide to cut by")
        if options.cutter and fronts:
            forms = tuple(form.inked for form in page.forms_placed)
            for fault in registration_faults(Registration.of(options), strokes, forms):
                self._fault(number, fault)

    @staticmethod
    def _has_guides(one: _Found) -> bool:
        """Whether it is a whole rectangle. A net, whose edge is not carried, has its own lines."""
        is_whole = same(one.position.cut, one.position.shown)
        return is_whole and one.face.shape == "rectangle" and one.face.carry_edge

    def _fold(self, number: int, fronts: list[_Found], backs: list[_Found]) -> Mirror:
        page = self._options.page
        sideways = all(one.position.cut.x > page.width / 2 for one in backs) and all(
            one.position.cut.right < page.width / 2 for one in fronts
        )
        for one in backs:
            gutter = (
                one.position.cut.x - page.width / 2
                if sideways
                else one.position.cut.y - page.height / 2
            )
            if gutter < GUTTER - TOLERANCE:
                self._fault(number, f"{self._name(one)} is too near the fold")
        return Mirror(page, "x" if sideways else "y")

    def _pair(self, number: int, fronts: list[_Found], backs: list[_Found], mirror: Mirror) -> None:
        spare = list(backs)
        for front in fronts:
            behind = (one for one in spare if _behind(mirror, front.position.cut, one.position.cut))
            back = next(behind, None)
            pair = front.face.key, back.face.key if back else None
            if back:
                spare.remove(back)
                if not _behind(mirror, front.position.shown, back.position.shown):
                    self._fault(number, f"part of the back of {self._names[pair[0]]} is missing")
                elif not _same_way_up(front, back, mirror):
                    self._fault(number, f"the back of {self._names[pair[0]]} is the wrong way up")
            if pair in self._wanted:
                self._count(pair, front)
            else:
                has = self._name(back) if back else "nothing"
                self._fault(number, f"{self._name(front)} has {has} behind it")
        # A back is named after the first item that has it, which is not the one that changed.
        for back in () if number in self._with_unknown_fronts else spare:
            self._fault(number, f"{self._name(back)} is behind no front")

    def _count(self, pair: Pair, one: _Found) -> None:
        """Tiles are counted by the part of the face that they show."""
        self._windows[pair][one.position.window] += 1

    def _compare_counts(self) -> None:
        for pair in {**self._wanted, **self._windows}:
            windows, wanted = self._windows.get(pair, Counter()), self._wanted[pair]
            key = pair[0] or pair[1] or ""
            name = self._names.get(pair) or self._names[key]
            if windows and not _covered(Box.of(self._faces[key].size), list(windows)):
                self._faults.append(f"Part of {name} is missing.")
            elif wrong := [count for count in windows.values() or [0] if count != wanted]:
                there = counted(wrong[0], "time")
                self._faults.append(f"{name} is there {there}, and should be {wanted:,}.")


# Most pages of a deck are laid out alike, so what follows from geometry alone is worked out once.
@lru_cache(maxsize=1024)
def _measured(size: Size, bleed: float, to_page: Transform, whole: Box, inked: Box) -> _Position:
    cut, fault = whole.grown(-bleed), ""
    shown = cut.within(inked)
    a, b, c, d, e, f = to_page
    size = size if abs(a) > abs(b) else size.turned()
    true_scale = math.isclose(to_page.scale * POINTS_PER_MM, 1, abs_tol=1e-3)
    area = a * d - b * c or 1
    if not (true_scale and same(Box.of(size), Box(0, 0, cut.width, cut.height))):
        fault = f"{{}} measures {cut.width:.1f} × {cut.height:.1f} mm, not {size}"
    elif area > 0:
        fault = "{} is mirrored"
    points = Transform(d / area, -b / area, -c / area, a / area).box(shown.moved(-e, -f))
    window = Box(*(round(part / POINTS_PER_MM, 2) for part in points)).moved(-bleed, -bleed)
    return _Position(cut, shown, inked, to_page, window, fault)


_Positions = tuple[tuple[Side, _Position], ...]


@lru_cache(maxsize=16)
def _misplaced(
    positions: _Positions, page: Size, options: PrintOptions
) -> tuple[Box, list[tuple[int, str]]]:
    """The box round all the pieces, and what is wrong with any of them, by number."""
    # Backs may be moved into the margin on purpose, to make up for the printer's drift.
    drift = max(map(abs, options.back_offset))
    area, wrong = Box.of(page).grown(-options.margin), []
    for index, (side, position) in enumerate(positions):
        if position.fault:
            wrong.append((index, position.fault))
        if not area.grown(drift * (side == "back")).holds(position.inked, TOLERANCE):
            wrong.append((index, "{} is off the printable page"))
        others = (other.inked for at, (_, other) in enumerate(positions) if at != index)
        if any(position.shown.overlaps(box, TOLERANCE) for box in others):
            wrong.append((index, _OVERLAP))
    corners = [corner for _, position in positions for corner in position.shown.corners]
    return Box.around(corners or [(0, 0)]), wrong


@lru_cache(maxsize=16)
def _overlapped(positions: _Positions, boxes: tuple[Box, ...]) -> list[tuple[int, str]]:
    return [
        (index, _OVERLAP)
        for index, (_, position) in enumerate(positions)
        if any(position.shown.overlaps(box, TOLERANCE) for box in boxes)
    ]


@lru_cache(maxsize=1024)
def _behind(mirror: Mirror, front: Box, back: Box) -> bool:
    return same(mirror.box(front), back)


def _same_way_up(front: _Found, back: _Found, mirror: Mirror) -> bool:
    """Seen through the paper, the tops of the two faces must point the same way."""
    right, down = front.position.to_page.c, front.position.to_page.d
    through = (-right, down) if mirror.axis == "x" else (right, -down)
    return math.dist(through, (back.position.to_page.c, back.position.to_page.d)) < 1e-3


def _covered(whole: Box, windows: list[Box]) -> bool:
    if any(window.holds(whole, TOLERANCE) for window in windows):
        return True
    xs = sorted({x for box in (whole, *windows) for x in (box.x, box.right)})
    ys = sorted({y for box in (whole, *windows) for y in (box.y, box.bottom)})
    cells = (Box.between(x, y, r, b) for x, r in pairwise(xs) for y, b in pairwise(ys))
    return all(any(window.holds(cell, TOLERANCE) for window in windows) for cell in cells)
