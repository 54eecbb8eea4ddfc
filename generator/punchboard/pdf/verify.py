"""Proves that a PDF holds exactly these pieces: each the right number of times, at its size,
on the page, clear of everything else, and with its own back behind it."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from punchboard.model.component import Piece, Side
from punchboard.model.geometry import Box, Transform
from punchboard.model.printing import PrintOptions
from punchboard.model.problem import counted
from punchboard.model.size import POINTS_PER_MM
from punchboard.pdf import record
from punchboard.pdf.reading import SeenPage, Sighting
from punchboard.render.artist import Faces
from punchboard.render.face import Face
from punchboard.sheets.page import GUTTER, Mirror

TOLERANCE = 0.05

Pair = tuple[str | None, str | None]


@dataclass(frozen=True, eq=False)
class _Found:
    face: Face
    side: Side
    cut: Box
    shown: Box
    inked: Box
    to_page: Transform


def faults(
    pages: Iterator[SeenPage], pieces: Sequence[Piece], faces: Faces, options: PrintOptions
) -> list[str]:
    return _Proof(pieces, faces, options).faults(pages)


class _Proof:
    def __init__(self, pieces: Sequence[Piece], faces: Faces, options: PrintOptions) -> None:
        self._options = options
        self._faces = {face.key: face for face in faces.drawn.values()}
        self._names: dict[str | Pair, str] = {}
        self._wanted: Counter[Pair] = Counter()
        self._windows: dict[Pair, Counter[Box]] = {}
        self._faults: list[str] = []
        for piece in pieces:
            front, back = faces.of(piece, "front"), faces.of(piece, "back")
            pair = (
                front.key if front and options.sides != "backs" else None,
                back.key if back and options.sides != "fronts" else None,
            )
            if any(pair):
                self._wanted[pair] += 1
                name = self._names.setdefault(pair, f"{piece.component}/{piece.item.id}")
                for key in filter(None, pair):
                    self._names.setdefault(key, name)

    def faults(self, pages: Iterator[SeenPage]) -> list[str]:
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

    def _pieces_on(self, number: int, page: SeenPage) -> list[_Found]:
        paper = self._options.page
        if not _same(Box.of(page.size), Box.of(paper)):
            self._fault(number, f"it measures {page.size}, not {paper}")
        if page.foreign:
            self._fault(number, "something was added to it")
        found, others = [], list(page.strokes)
        for sighting in page.sightings:
            if not sighting.name.startswith(("/Front", "/Back")):
                others += [] if sighting.key == record.GUIDE else [sighting.inked]
            elif sighting.key in self._names:
                found.append(self._measured(number, sighting))
            else:
                self._fault(number, "it shows a face that is not among the game's as it is now")
        # Backs may be moved into the margin on purpose, to make up for the printer's drift.
        drift = max(map(abs, self._options.back_offset))
        area = Box.of(page.size).grown(-self._options.margin)
        for one in found:
            if not area.grown(drift * (one.side == "back")).holds(one.inked, TOLERANCE):
                self._fault(number, f"{self._name(one)} is off the printable page")
            near = (other.inked for other in found if other is not one)
            if any(one.shown.overlaps(box, TOLERANCE) for box in (*near, *others)):
                self._fault(number, f"something overlaps {self._name(one)}")
        return found

    def _measured(self, number: int, sighting: Sighting) -> _Found:
        face = self._faces[sighting.key]
        cut = sighting.whole.grown(-face.bleed)
        side: Side = "front" if sighting.name.startswith("/Front") else "back"
        a, b, c, d, _, _ = to_page = sighting.to_page
        one = _Found(face, side, cut, cut.within(sighting.inked), sighting.inked, to_page)
        size = face.size if abs(a) > abs(b) else face.size.turned()
        true_scale = math.isclose(to_page.scale * POINTS_PER_MM, 1, abs_tol=1e-3)
        if not (true_scale and _same(Box.of(size), Box(0, 0, cut.width, cut.height))):
            actual = f"{cut.width:.1f} × {cut.height:.1f} mm"
            self._fault(number, f"{self._name(one)} measures {actual}, not {size}")
        elif a * d - b * c > 0:
            self._fault(number, f"{self._name(one)} is mirrored")
        return one

    def _fold(self, number: int, fronts: list[_Found], backs: list[_Found]) -> Mirror:
        page = self._options.page
        sideways = all(one.cut.x > page.width / 2 for one in backs) and all(
            one.cut.right < page.width / 2 for one in fronts
        )
        for one in backs:
            gutter = one.cut.x - page.width / 2 if sideways else one.cut.y - page.height / 2
            if gutter < GUTTER - TOLERANCE:
                self._fault(number, f"{self._name(one)} is too near the fold")
        return Mirror(page, "x" if sideways else "y")

    def _pair(self, number: int, fronts: list[_Found], backs: list[_Found], mirror: Mirror) -> None:
        spare = list(backs)
        for front in fronts:
            behind = mirror.box(front.cut)
            back = next((one for one in spare if _same(one.cut, behind)), None)
            pair = front.face.key, back.face.key if back else None
            if back:
                spare.remove(back)
                if not _same(back.shown, mirror.box(front.shown)):
                    self._fault(number, f"part of the back of {self._names[pair[0]]} is missing")
                elif not _same_way_up(front, back, mirror):
                    self._fault(number, f"the back of {self._names[pair[0]]} is the wrong way up")
            if pair in self._wanted:
                self._count(pair, front)
            else:
                has = self._name(back) if back else "nothing"
                self._fault(number, f"{self._name(front)} has {has} behind it")
        for back in spare:
            self._fault(number, f"{self._name(back)} is behind no front")

    def _count(self, pair: Pair, one: _Found) -> None:
        """Tiles are counted by the part of the face that they show."""
        a, b, c, d, e, f = one.to_page
        across = a * d - b * c or 1
        undone = Transform(d / across, -b / across, -c / across, a / across)
        points = undone.box(one.shown.moved(-e, -f))
        window = Box(*(round(part / POINTS_PER_MM, 2) for part in points))
        window = window.moved(-one.face.bleed, -one.face.bleed)
        self._windows.setdefault(pair, Counter())[window] += 1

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


def _same(one: Box, other: Box) -> bool:
    return one.holds(other, TOLERANCE) and other.holds(one, TOLERANCE)


def _same_way_up(front: _Found, back: _Found, mirror: Mirror) -> bool:
    """Seen through the paper, the tops of the two faces must point the same way."""
    right, down = front.to_page.c, front.to_page.d
    through = (-right, down) if mirror.axis == "x" else (right, -down)
    return math.dist(through, (back.to_page.c, back.to_page.d)) < 1e-3


def _covered(whole: Box, windows: list[Box]) -> bool:
    if any(window.holds(whole, TOLERANCE) for window in windows):
        return True
    xs = sorted({x for box in (whole, *windows) for x in (box.x, box.right)})
    ys = sorted({y for box in (whole, *windows) for y in (box.y, box.bottom)})
    cells = (Box.between(x, y, r, b) for x, r in pairwise(xs) for y, b in pairwise(ys))
    return all(any(window.holds(cell, TOLERANCE) for window in windows) for cell in cells)
